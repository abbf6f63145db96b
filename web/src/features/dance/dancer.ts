// Judging one player's steps. All times are seconds in the song.

import type { Arrow } from "../../api/types";

const WINDOW = 0.18;
const GRADES: [window: number, name: string][] = [
  [0.0225, "Flawless"],
  [0.045, "Great"],
  [0.09, "Good"],
  [0.135, "Okay"],
  [WINDOW, "Barely"],
];
/** An event may reach the page this long after it happened. */
const LATE_EVENT = 0.04;
const HOLD_GRACE = 0.25;
const ROLL_GRACE = 0.5;
/** So many steps on nothing, within a second, are drumming. Fewer are only a stumble. */
const DRUMMING_STRAYS = 4;
const DRUMMING_SECONDS = 1;
/** A worn pad reports one step as several, this close together. */
const BOUNCE = 0.07;

export const TOO_MANY_STEPS = "Too many steps!";

export interface Target extends Arrow {
  state: "coming" | "held" | "done" | "missed";
  /** While held: when it is lost, unless a step comes first. */
  deadline: number;
}

export class Dancer {
  readonly targets: Target[];
  /** By counted note. One still to come counts as hit. */
  readonly hits: boolean[];
  /** By counted note: whether it has been hit or missed. */
  readonly isSettled: boolean[];
  readonly isDown = [false, false, false, false];
  /** By column: when a note was last hit there. */
  readonly hitAt = [-99, -99, -99, -99];
  readonly grades = new Map(
    [...GRADES.map(([, name]) => name), "Held", "Miss"].map((name) => [name, 0]),
  );
  judgement = { name: "", seconds: -99 };
  combo = 0;
  bestCombo = 0;
  /** Every target before this one is settled. */
  first = 0;
  /** When the latest steps on nothing came, and by column when the last step did. */
  private strays: number[] = [];
  private readonly steppedAt = [-99, -99, -99, -99];
  /** By column: when the latest note that was hit was due. */
  private readonly lastTaken = [-99, -99, -99, -99];

  constructor(
    arrows: Arrow[],
    private readonly onMiss: () => void,
  ) {
    this.targets = arrows.map((arrow) => ({
      ...arrow,
      state: "coming",
      deadline: 0,
    }));
    this.hits = new Array(arrows.length + arrows.filter(({ tail }) => tail).length).fill(true);
    this.isSettled = this.hits.map(() => false);
  }

  press(column: number, seconds: number): void {
    this.isDown[column] = true;
    this.advance(seconds);
    const isBounce = Math.abs(seconds - this.steppedAt[column]) < BOUNCE;
    if (!isBounce) this.steppedAt[column] = seconds;
    const own = [...this.open(seconds + WINDOW)].filter((target) => target.column === column);
    const held = own.filter(({ state }) => state === "held");
    for (const target of held) keepAlive(target, seconds);
    // The earliest, and not the nearest: a dancer who is a little late then skips no note.
    const target = own.find((it) => it.state === "coming" && it.seconds >= seconds - WINDOW);
    this.strays = this.strays.filter((time) => Math.abs(seconds - time) < DRUMMING_SECONDS);
    if (!target) {
      // In a quick run on one arrow, an earlier step may have taken this one's note.
      const wasTaken = Math.abs(seconds - this.lastTaken[column]) <= WINDOW;
      if (held.length === 0 && !isBounce && !wasTaken) this.strays.push(seconds);
    } else if (this.strays.length >= DRUMMING_STRAYS) {
      this.miss(target, seconds);
      this.judgement = { name: TOO_MANY_STEPS, seconds };
    } else {
      this.hit(target, seconds);
    }
  }

  release(column: number, seconds: number): void {
    this.isDown[column] = false;
    for (const target of this.open(seconds + WINDOW)) {
      if (target.column === column && target.state === "held" && !target.tail?.is_roll) {
        target.deadline = Math.min(target.deadline, seconds + HOLD_GRACE);
      }
    }
  }

  /** Settles what can no longer change by this time. */
  advance(seconds: number): void {
    for (const target of this.open(seconds)) {
      const { state, tail, deadline } = target;
      if (state === "coming" && seconds > target.seconds + WINDOW + LATE_EVENT) {
        this.miss(target, seconds);
      } else if (
        state === "held" &&
        tail &&
        deadline < tail.seconds &&
        seconds > deadline + LATE_EVENT
      ) {
        this.miss(target, seconds);
      } else if (state === "held" && tail && deadline >= tail.seconds && seconds >= tail.seconds) {
        target.state = "done";
        this.isSettled[tail.index] = true;
        this.judge("Held", seconds);
      }
    }
    while (["done", "missed"].includes(this.targets[this.first]?.state)) this.first++;
  }

  /** After a pause: each hold under way lasts if its arrow is down, or is stepped on in time. */
  resume(seconds: number, isDown: boolean[]): void {
    this.strays = [];
    this.isDown.splice(0, 4, ...isDown);
    for (const target of this.open(seconds + WINDOW)) {
      if (target.state !== "held") continue;
      keepAlive(target, seconds);
      if (!isDown[target.column]) this.release(target.column, seconds);
    }
  }

  /** The targets from the first unsettled one, up to a time. */
  private *open(until: number): Generator<Target> {
    for (let index = this.first; this.targets[index]?.seconds <= until; index++)
      yield this.targets[index];
  }

  private hit(target: Target, seconds: number): void {
    const error = Math.abs(target.seconds - seconds);
    target.state = target.tail ? "held" : "done";
    target.deadline = seconds;
    keepAlive(target, seconds);
    this.isSettled[target.head] = true;
    this.hitAt[target.column] = seconds;
    this.lastTaken[target.column] = target.seconds;
    this.judge(GRADES.find(([window]) => error <= window)?.[1] ?? "Barely", seconds);
  }

  /** Loses what is left of it. */
  private miss(target: Target, seconds: number): void {
    target.state = "missed";
    for (const note of [target.head, target.tail?.index]) {
      if (note === undefined || this.isSettled[note]) continue;
      this.isSettled[note] = true;
      this.hits[note] = false;
      this.judge("Miss", seconds);
    }
    this.onMiss();
  }

  private judge(name: string, seconds: number): void {
    this.judgement = { name, seconds };
    this.grades.set(name, (this.grades.get(name) ?? 0) + 1);
    this.combo = name === "Miss" ? 0 : this.combo + 1;
    this.bestCombo = Math.max(this.bestCombo, this.combo);
  }
}

/** A step does not save a hold that was lost before it, and one in a count-in costs nothing. */
function keepAlive(target: Target, seconds: number): void {
  if (target.deadline < seconds) return;
  target.deadline = target.tail?.is_roll
    ? Math.max(target.deadline, seconds + ROLL_GRACE)
    : Number.POSITIVE_INFINITY;
}
