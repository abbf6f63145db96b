import { signal } from "@preact/signals";
import type { DanceOrder } from "../api/types";
import type { Maze } from "../run/maze";
import { api, type Hits } from "./api";
import { audioContext, Playback, wakeAudio } from "./audio";
import { Dancer } from "./dancer";
import { isDown, PANELS, type Press } from "./input/presses";
import { Robot } from "./robot";
import { audioDelay, songDelays } from "./settings";

/** The first arrow takes about this long to come up the screen. */
const APPROACH_SECONDS = 1;

/** One dance: the music, the dancers and the robot. */
export class Show {
  /** Why the song is paused, if it is. */
  readonly pausedFor = signal<string | null>(null);
  readonly lastNote: number;
  private playback: Playback | null = null;
  /** How far the song has been judged. After a pause the music goes back, but this does not. */
  private reached: number;
  private isCountingIn = true;

  private constructor(
    readonly id: string,
    readonly dancers: Dancer[],
    readonly robot: Robot,
    private readonly audio: AudioBuffer,
    private readonly delaySeconds: number,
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

  static async load(order: DanceOrder, maze: Promise<Maze>): Promise<Show> {
    const decode = (file: ArrayBuffer) =>
      audioContext()
        .decodeAudioData(file)
        .catch(() => {
          throw new Error("this browser cannot play the song's audio file");
        });
    const [started, audio] = await Promise.all([
      api.begin(order),
      api.audio(order.song, order.charts[0]).then(decode),
      maze,
      wakeAudio(),
    ]);
    const dancers = started.arrows.map((arrows) => new Dancer(arrows, () => robot.missed()));
    const robot: Robot = await Robot.load(
      started.id,
      await maze,
      dancers.map(({ hits }) => hits),
    );
    const delay = (audioDelay.value + (songDelays.value[order.song] ?? 0)) / 1000;
    return new Show(started.id, dancers, robot, audio, delay);
  }

  get hits(): Hits {
    return this.dancers.map(({ hits }) => hits);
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
    this.playback ??= new Playback(this.audio, this.reached, this.delaySeconds);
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
  step({ player, action, isPressed, time }: Press): void {
    const [dancer, column] = [this.dancers[player], PANELS.indexOf(action)];
    if (!this.playback || !dancer || column < 0) return;
    const seconds = this.playback.timeAt(time);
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
