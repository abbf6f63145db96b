import { signal } from "@preact/signals";
import type { DanceOutcome } from "../../api/types";
import { danceEngine } from "../../engine/dance";
import { audioContext, PlayingSong, wakeAudio } from "./audio";
import { Dancer } from "./dancer";
import type { Begun, DanceHost, DanceOrder, Keeping } from "./host";
import { isDown, PANELS, type Press } from "./input/presses";
import { Robot } from "./robot";
import { audioDelay, songDelays } from "./settings";
import { noteResult, UNPLAYABLE } from "./songs";

/** The first arrow takes about this long to come up the screen. */
const APPROACH_SECONDS = 1;

export interface Finished {
  outcome: DanceOutcome;
  keeping: Keeping;
}

/** One dance: the music, the dancers and the robot. */
export class Show {
  /** Why the song is paused, if it is. */
  readonly pausedFor = signal<string | null>(null);
  readonly lastNote: number;
  private playback: PlayingSong | null = null;
  /** How far the song has been judged. After a pause the music goes back, but this does not. */
  private reached: number;
  private isCountingIn = true;
  private hasUsedKeys = false;
  private hasUsedPad = false;
  private finishing: Promise<Finished> | null = null;

  private constructor(
    private readonly begun: Begun,
    readonly dancers: Dancer[],
    readonly robot: Robot,
    private readonly audio: AudioBuffer,
    private readonly delaySeconds: number,
    private readonly onFinished: (outcome: DanceOutcome) => void,
  ) {
    const times = dancers.flatMap(({ targets }) =>
      targets.map(({ seconds, tail }) => tail?.seconds ?? seconds),
    );
    this.lastNote = times.reduce((a, b) => Math.max(a, b));
    this.reached = Math.min(
      0,
      ...dancers.map(({ targets }) => targets[0].seconds - APPROACH_SECONDS),
    );
  }

  static async load(order: DanceOrder, host: DanceHost): Promise<Show> {
    const decode = (file: ArrayBuffer) =>
      audioContext()
        .decodeAudioData(file)
        .catch(() => {
          throw UNPLAYABLE;
        });
    const [begun, audio] = await Promise.all([
      host.begin(order),
      host.library.audio(order.song.id, order.charts[0]).then(decode),
      wakeAudio(),
    ]);
    const dancers = begun.arrows.map((arrows) => new Dancer(arrows, () => robot.missed()));
    const robot: Robot = await Robot.load(
      begun,
      dancers.map(({ hits }) => hits),
    );
    // Decoding a long song takes time enough for a device to change.
    await wakeAudio();
    const note = (outcome: DanceOutcome) => noteResult(host.dancer, order, outcome);
    const delay = (audioDelay.value + (songDelays.value[order.song.id] ?? 0)) / 1000;
    return new Show(begun, dancers, robot, audio, delay, note);
  }

  /** Judges the dance and has it stored, once. */
  finish(): Promise<Finished> {
    const { puzzle, source, arrows, seed, keep } = this.begun;
    const hits = this.dancers.map(({ hits }) => hits);
    const device = this.hasUsedKeys ? "keyboard" : this.hasUsedPad ? "pad" : undefined;
    this.finishing ??= danceEngine.outcome(puzzle.file, source, { arrows, seed, hits }).then(
      (outcome) => {
        this.onFinished(outcome);
        return { outcome, keeping: keep({ hits, device }, outcome) };
      },
      (error) => {
        this.finishing = null;
        throw error;
      },
    );
    return this.finishing;
  }

  get isOver(): boolean {
    return this.reached > Math.max(this.lastNote + 1, this.robot.endSeconds);
  }

  /** The time in the song now, and how long the count-in still lasts. */
  get now(): { seconds: number; countIn: number } {
    if (!this.playback) return { seconds: this.reached, countIn: 0 };
    const seconds = this.playback.timeAt(performance.now());
    return { seconds, countIn: Math.max(0, this.playback.countedIn - seconds) };
  }

  play(): void {
    this.playback ??= new PlayingSong(this.audio, this.reached, this.delaySeconds);
    [this.isCountingIn, this.pausedFor.value] = [true, null];
  }

  pause(reason: string): void {
    if (!this.playback) return;
    this.advance();
    this.playback.stop();
    [this.playback, this.pausedFor.value] = [null, reason];
  }

  stop(): void {
    this.playback?.stop(1);
    this.playback = null;
    this.robot.stop();
  }

  /** Judges a step at the time of its event. */
  step({ player, action, isPressed, time, event }: Press): void {
    const [dancer, column] = [this.dancers[player], PANELS.indexOf(action)];
    if (!this.playback || !dancer || column < 0) return;
    const seconds = this.playback.timeAt(time);
    if (event) this.hasUsedKeys = true;
    else this.hasUsedPad = true;
    if (isPressed) dancer.press(column, seconds);
    else dancer.release(column, Math.max(seconds, this.playback.countedIn));
  }

  /** Settles misses and holds. A timer calls this, so that it does not wait for frames. */
  advance(): void {
    const { seconds } = this.now;
    if (seconds <= this.reached) return;
    this.dancers.forEach((dancer, player) => {
      if (this.isCountingIn)
        dancer.resume(
          this.reached,
          PANELS.map((panel) => isDown(player, panel)),
        );
      dancer.advance(seconds);
    });
    [this.reached, this.isCountingIn] = [seconds, false];
  }
}
