import { signal } from "@preact/signals";
import { type Session, STEP_GLIDE_MS } from "../../model/session";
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

  constructor(private readonly session: Session) {}

  toggle(): void {
    if (this.isPlaying.value) {
      this.pause();
      return;
    }
    if (this.session.step.value === this.length) this.session.seek(0);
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
    this.jump(this.session.step.value + steps);
  }

  runToBreakpoint(): void {
    if (this.session.step.value === this.length) this.session.seek(0);
    this.advance(this.length, 0);
  }

  private get length(): number {
    return this.session.timeline.value?.length ?? 0;
  }

  private advance(steps: number, glideMs: number): void {
    const target = Math.min(this.session.step.value + steps, this.length);
    const stop = this.session.nextBreak(target);
    this.session.seek(stop ?? target, glideMs);
    if (stop !== null || target === this.length) this.pause();
    if (stop !== null) this.notice.value = "Stopped at a breakpoint";
  }
}
