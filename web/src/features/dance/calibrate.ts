/** Of the metronome. */
export const BEAT_SECONDS = 0.6;
/** A step may be this early. The rest of the beat counts as late, as wireless speakers are. */
export const EARLIEST = 0.2;
/** Anyone who follows the ticks keeps most steps this near to their usual place. */
const STEADY_WITHIN = 0.06;
const STEADY_SHARE = 0.75;

/**
 * The delay in milliseconds that steps at these times show, counted from the first tick. It is null
 * unless they follow the ticks: one to a beat, and most equally late.
 */
export function delayShownBy(steps: number[]): number | null {
  const beats = new Set(steps.map((step) => Math.floor((step + EARLIEST) / BEAT_SECONDS)));
  const errors = steps.map((step) => ((step + EARLIEST) % BEAT_SECONDS) - EARLIEST);
  const median = errors.toSorted((a, b) => a - b)[errors.length >> 1];
  const steady = errors.filter((error) => Math.abs(error - median) <= STEADY_WITHIN);
  if (Math.min(beats.size, steady.length) < STEADY_SHARE * steps.length) return null;
  return Math.round((median * 1000) / 5) * 5;
}
