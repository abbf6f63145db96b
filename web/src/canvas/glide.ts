import { prefersStill } from "../ui/theme";
import type { Point } from "./camera";

/** A place in the maze, and a heading in quarter turns. Both may be in between whole values. */
export interface Pose extends Point {
  heading: number;
}

/** Moves the robot smoothly from each pose to the next. */
export class Glide {
  private from: Pose | null = null;
  private to: Pose | null = null;
  private began = 0;
  private ends = 0;

  /** Where to draw the robot now, on its way to `target`. */
  towards(target: Pose, milliseconds: number, now: number): Pose {
    const last = this.to;
    if (!last || last.x !== target.x || last.y !== target.y || last.heading !== target.heading) {
      const isStraight = last !== null && (last.x === target.x || last.y === target.y);
      [this.from, this.to, this.began] = [last, target, now];
      this.ends = now + (isStraight && !prefersStill.matches ? milliseconds : 0);
    }
    if (!this.from || !this.isMoving(now)) return target;
    const linear = (now - this.began) / (this.ends - this.began);
    const eased = linear * linear * (3 - 2 * linear);
    const turn = ((target.heading - this.from.heading + 5) % 4) - 1;
    return {
      x: this.from.x + (target.x - this.from.x) * eased,
      y: this.from.y + (target.y - this.from.y) * eased,
      heading: this.from.heading + turn * eased,
    };
  }

  isMoving(now: number): boolean {
    return now < this.ends;
  }
}
