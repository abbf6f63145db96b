import { signal } from "@preact/signals";
import type { Pause } from "../../model/breakpoints";
import { END, type Session, STEP_GLIDE_MS } from "../../model/session";
import { stored } from "../../store/local";

/** In commands a second. */
export const SPEEDS = [1, 2, 5, 10, 25, 100, 1000, 10_000, 100_000];
export const speed = stored("speed", 5);

/** Plays a session's run, and jumps about in it. */
export class Playback {
  readonly isPlaying = signal(false);
  /** What came of the last jump, if it needs saying. */
  readonly notice = signal("");
  private frame = 0;

  /** With `hasLines` the program came from a solver, whose end is a moment of its own. */
  constructor(
    private readonly session: Session,
    private readonly hasLines = false,
  ) {}

  toggle(): void {
    if (this.isPlaying.value) {
      this.pause();
      return;
    }
    this.rewindIfOver();
    [this.isPlaying.value, this.notice.value] = [true, ""];
    let [before, owed] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not leap ahead when it is back.
      owed += (Math.min(now - before, 100) * speed.value) / 1000;
      before = now;
      this.frame = requestAnimationFrame(tick);
      if (owed >= 1) this.advance(Math.floor(owed), Math.min(850 / speed.value, 400));
      owed %= 1;
    };
    tick();
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    [this.isPlaying.value, this.notice.value] = [false, ""];
  }

  /** Pauses on a step or, given none, says why not. */
  jump(step: number | null | undefined, otherwise = ""): void {
    this.pause();
    if (step == null) this.notice.value = otherwise;
    else this.session.seek(step, STEP_GLIDE_MS);
  }

  stepBy(steps: number): void {
    const { step, hold } = this.session.shown;
    // A hold lies after its step, so going back from one comes to that step.
    const isBetween = steps < 0 && hold !== null && this.hasLines;
    this.jump(step + steps + (isBetween ? 1 : 0));
  }

  runToBreakpoint(): void {
    this.rewindIfOver();
    this.advance(this.length, 0);
  }

  runBackToBreakpoint(): void {
    const { timeline, breakpoints, shown } = this.session;
    const stop = timeline.value && breakpoints.before(timeline.value, shown);
    if (stop) this.holdAt(stop, 0);
    else this.jump(0);
  }

  private get length(): number {
    return this.session.timeline.value?.length ?? 0;
  }

  private nextBreak(last: number): Pause | null {
    const { timeline, breakpoints, shown } = this.session;
    return timeline.value && breakpoints.after(timeline.value, shown, last);
  }

  private rewindIfOver(): void {
    const { step, hold } = this.session.shown;
    const isHeld = hold !== null && hold in this.session.breakpoints.holds;
    if (step === this.length && !isHeld && !this.nextBreak(step)) this.session.seek(0);
  }

  private holdAt({ step, hold }: Pause, glideMs: number): void {
    this.pause();
    this.session.seek(step, glideMs, hold);
    this.notice.value = "Stopped at a breakpoint";
  }

  private advance(steps: number, glideMs: number): void {
    const target = Math.min(this.session.step.value + steps, this.length);
    const stop = this.nextBreak(target);
    if (stop) {
      this.holdAt(stop, glideMs);
    } else if (target === this.length) {
      this.pause();
      this.session.seek(END, glideMs);
    } else {
      this.session.seek(target, glideMs);
    }
  }
}

/** A run, and the way to move about in it. */
export interface Replay {
  readonly session: Session;
  readonly playback: Playback;
}
