// The page's sound, and the clock on which every hit is judged.

import { SongClock } from "./clock";

const READ_EVERY_MS = 4;
/** Waking a sound device has been seen to take two seconds. */
const START_PATIENCE_MS = 8000;

let shared: AudioContext | undefined;
let clock = new SongClock();
let reading: ReturnType<typeof setInterval> | undefined;

export function audioContext(): AudioContext {
  shared ??= new AudioContext({ latencyHint: "interactive" });
  return shared;
}

function read(): void {
  const context = audioContext();
  const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
  const { currentTime, outputLatency = 0 } = context;
  clock.add({ now: performance.now(), currentTime, outputLatency, contextTime, performanceTime });
}

/** Waits until sound is really coming out. A browser allows that only after a click or a key. */
export async function wakeAudio(): Promise<void> {
  const context = audioContext();
  void context.resume();
  reading ??= setInterval(read, READ_EVERY_MS);
  const giveUp = performance.now() + START_PATIENCE_MS;
  while (context.state !== "running" || !clock.settle(performance.now())) {
    if (performance.now() > giveUp) {
      throw new Error(
        "the browser will not play sound yet: click the page once, and check the speakers",
      );
    }
    await new Promise((resume) => setTimeout(resume, 20));
  }
}

/** Stops reading the clock, until the next `wakeAudio`. */
export function restAudio(): void {
  clearInterval(reading);
  reading = undefined;
  clock = new SongClock();
}

/** What was being heard, on the context's clock, at a moment on the clock of input events. */
export function heardAt(eventTime: number): number {
  return clock.heardAt(eventTime);
}

export function tick(when: number, hertz: number, output: AudioNode): void {
  const context = audioContext();
  const [tone, volume] = [new OscillatorNode(context, { frequency: hertz }), new GainNode(context)];
  volume.gain.setValueAtTime(0.35, when).exponentialRampToValueAtTime(0.001, when + 0.09);
  tone.connect(volume).connect(output);
  tone.start(when);
  tone.stop(when + 0.1);
}

export const COUNT_IN = 3;
export const COUNT_SECONDS = 0.7;

/** A song that is playing, after a count-in. */
export class PlayingSong {
  /** The time in the song at which the count-in ends. */
  readonly countedIn: number;
  private readonly output = new GainNode(audioContext());
  /** The context's time at which the song is at zero. */
  private readonly zero: number;

  constructor(
    audio: AudioBuffer,
    from: number,
    private readonly delaySeconds: number,
  ) {
    const context = audioContext();
    const counting = context.currentTime + 0.1;
    this.zero = counting + COUNT_IN * COUNT_SECONDS - from;
    this.countedIn = from;
    this.output.connect(context.destination);
    for (let count = 0; count < COUNT_IN; count++)
      tick(counting + count * COUNT_SECONDS, 880, this.output);
    // After a pause the music runs up through the count-in, so that the beat can be found again.
    const offset = Math.max(0, counting - this.zero);
    const source = new AudioBufferSourceNode(context, { buffer: audio });
    source.connect(this.output);
    source.start(this.zero + offset, offset);
  }

  /** The time in the song at an input event's time stamp. */
  timeAt(eventTime: number): number {
    return heardAt(eventTime) - this.zero - this.delaySeconds;
  }

  stop(fadeSeconds = 0.05): void {
    this.output.gain.setTargetAtTime(0, audioContext().currentTime, fadeSeconds / 4);
    setTimeout(() => this.output.disconnect(), fadeSeconds * 1000 + 50);
  }
}
