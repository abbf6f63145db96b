// What is being heard at each moment, from readings of an audio context.
//
// A context tells its time in two ways, and neither is right everywhere. Its output timestamp allows
// for the output's latency in Chromium, but not in Firefox. Its `currentTime` less its
// `outputLatency` does in both, but in Chromium runs a buffer early. Both errors are ahead of the
// sound, so the clock takes whichever way is behind. Each also moves in jerks, and is true only just
// after one, so of the latest readings the one that is furthest ahead counts.

export interface Reading {
  /** In milliseconds, on the clock of input events. */
  now: number;
  currentTime: number;
  outputLatency: number;
  contextTime: number;
  performanceTime: number;
}

/** Long enough to catch some jerks at their start, and short enough to follow a device that slips. */
const WINDOW_MS = 1000;
/** A device that has just woken may stall, or race to fill its buffers. */
const STEADY_MS = 400;
const STEADY_WITHIN = 0.015;

/** How far each way of telling the context's time was ahead of `now`, in seconds. */
interface Lead {
  now: number;
  stamped: number;
  current: number;
}

export class SongClock {
  private leads: Lead[] = [];
  private lead = 0;

  add({ now, currentTime, outputLatency, contextTime, performanceTime }: Reading): void {
    // While a device wakes, Chromium stamps its readings with 0.
    if (!(contextTime > 0 && performanceTime > 0)) return;
    this.leads = this.leads.filter((lead) => lead.now > now - WINDOW_MS);
    this.leads.push({
      now,
      stamped: contextTime - performanceTime / 1000,
      current: currentTime - outputLatency - now / 1000,
    });
    this.lead = leadOf(this.leads);
  }

  /** Whether it has kept time for a while. What came before that is forgotten. */
  settle(now: number): boolean {
    const recent = this.leads.filter((lead) => lead.now > now - STEADY_MS);
    const half = recent.findIndex((lead) => lead.now > now - STEADY_MS / 2);
    if (half < 1 || recent.length === this.leads.length) return false;
    const [earlier, later] = [recent.slice(0, half), recent.slice(half)].map(leadOf);
    if (Math.abs(earlier - later) > STEADY_WITHIN) return false;
    // The earlier half may hold the last of the waking.
    this.leads = recent.slice(half);
    this.lead = later;
    return true;
  }

  /** What was being heard, on the context's clock, at a moment on the clock of input events. */
  heardAt(time: number): number {
    return time / 1000 + this.lead;
  }
}

function leadOf(leads: Lead[]): number {
  const furthest = (way: "stamped" | "current") => Math.max(...leads.map((lead) => lead[way]));
  return Math.min(furthest("stamped"), furthest("current"));
}
