// What the stage shows an audience beside the arrows: the beat, and how the batch at hand stands.

import type { Arrow, Cue } from "../../api/types";
import { firstIndex } from "../../model/search";
import type { Dancer } from "./dancer";

/** The part of a beat for which the robot bounces. */
const BOUNCE_BEATS = 0.4;

/** From 1 on a beat down to 0. The beats between two arrows are taken to be even. */
export function bounceAt(arrows: Arrow[], seconds: number): number {
  const next = Math.max(
    1,
    firstIndex(arrows.length, (index) => arrows[index].seconds > seconds),
  );
  const [from, to] = [arrows[next - 1], arrows[next]];
  if (!to || to.seconds === from.seconds) return 0;
  const beat =
    from.beat + ((to.beat - from.beat) * (seconds - from.seconds)) / (to.seconds - from.seconds);
  return Math.max(0, 1 - (beat - Math.floor(beat)) / BOUNCE_BEATS);
}

/** The batch whose notes are being danced. */
export interface Batch {
  firstStep: number;
  lastStep: number;
  /** Whether one of its notes has been hit, so that its commands will run as written. */
  isSafe: boolean;
  /** Its notes, and how many of them are still to come. */
  notes: number;
  left: number;
}

export function batchAtHand(cues: Cue[], dancers: Dancer[]): Batch {
  const isOpen = (index: number) =>
    cues[index].notes.some(([, end], player) => !dancers[player].isSettled[end - 1]);
  const index = Math.min(firstIndex(cues.length, isOpen), cues.length - 1);
  const firstStep = (cues[index - 1]?.last_step ?? 0) + 1;
  const batch = { firstStep, lastStep: cues[index].last_step, isSafe: false, notes: 0, left: 0 };
  cues[index].notes.forEach(([first, end], player) => {
    const { isSettled, hits } = dancers[player];
    for (let note = first; note < end; note++) {
      batch.notes++;
      if (isSettled[note]) batch.isSafe ||= hits[note];
      else batch.left++;
    }
  });
  return batch;
}
