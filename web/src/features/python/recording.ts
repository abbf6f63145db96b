// A solver's run, put together from the reports of `src/solvers/tracer/eralk_tracer.py`, which
// explains events and places.

import type { Ending, FailureBody } from "../../api/types";
import { firstIndex } from "../../model/search";

/** For each call from the innermost, its variables' names and values. */
export type Variables = [name: string, value: string][][];

export interface Mistake {
  /** As Python words it. */
  technical: string;
  advice: string;
}

export interface Report {
  texts?: string[];
  places?: number[];
  /** The places that are new, which are numbered in order. */
  calls?: [caller: number, line: number, name: string][];
  watched?: [event: number, variables: Variables][];
  warnings?: [line: number, message: string][];
  now?: { place: number; variables: Variables };
  ending?: Ending | null;
  mistake?: Mistake | null;
  /** Why the solver could not be started. */
  failure?: FailureBody;
}

export interface Call {
  line: number;
  name: string;
}

const LOG = -1;
const NOWHERE = -2;
/** More of the log is not read, and would be slow to lay out. */
const LOG_CHARACTERS = 4000;

export class Recording {
  /** All that was printed for the robot. */
  text = "";
  /** Null while it runs, and if it was stopped by hand. */
  ending: Ending | null = null;
  mistake: Mistake | null = null;
  warnings: NonNullable<Report["warnings"]> = [];
  /** Where the solver was last seen. */
  last: NonNullable<Report["now"]> = { place: NOWHERE, variables: [] };
  /** The events that are arrivals at a breakpoint. */
  readonly holds: number[] = [];
  readonly watched = new Map<number, Variables>();
  /** For each event, the length of `text` after it, and its place. */
  private readonly ends: number[] = [];
  private readonly places: number[] = [];
  private readonly calls: NonNullable<Report["calls"]> = [];
  private readonly notes: { event: number; text: string }[] = [];

  /** How many events there are. As an event, it stands for the end. */
  get length(): number {
    return this.ends.length;
  }

  add({ texts = [], places = [], calls = [], watched = [], ...news }: Report): void {
    if (this.ending) return;
    const printed: string[] = [];
    let end = this.text.length;
    texts.forEach((text, index) => {
      const event = this.ends.length;
      if (places[index] === LOG) {
        this.notes.push({ event, text });
      } else if (text === "") {
        this.holds.push(event);
      } else {
        printed.push(text);
        end += text.length;
      }
      this.ends.push(end);
      this.places.push(places[index]);
    });
    // A program's text has no CR, and taking them out would shift every offset.
    this.text += printed.join("").replaceAll("\r", " ");
    for (const call of calls) this.calls.push(call);
    for (const [event, variables] of watched) this.watched.set(event, variables);
    this.warnings = news.warnings ?? this.warnings;
    this.last = news.now ?? this.last;
    this.ending = news.ending ?? null;
    this.mistake = news.mistake ?? null;
  }

  /** How much had been printed by an event. */
  offsetOf(event: number): number {
    return this.ends[event];
  }

  /** The event that printed the character at an offset. */
  eventAt(offset: number): number {
    return firstIndex(this.length, (event) => this.ends[event] > offset);
  }

  /** From the innermost. */
  callsAt(event: number): Call[] {
    const calls: Call[] = [];
    for (let place = this.places[event] ?? this.last.place; place >= 0;) {
      const [caller, line, name] = this.calls[place];
      calls.push({ line, name });
      place = caller;
    }
    return calls;
  }

  variablesAt(event: number): Variables | undefined {
    return event === this.length ? this.last.variables : this.watched.get(event);
  }

  /** The end of what had been printed for debugging by an event. */
  logAt(event: number): string {
    const { notes } = this;
    let index = firstIndex(notes.length, (note) => notes[note].event > event);
    let log = "";
    while (index > 0 && log.length <= LOG_CHARACTERS) log = notes[--index].text + log;
    return log.length > LOG_CHARACTERS ? `…${log.slice(-LOG_CHARACTERS)}` : log;
  }

  /** Takes the variables of a second run, unless that went another way. */
  adopt(again: Recording): void {
    const isSame = (event: number) =>
      again.ends[event] === this.ends[event] &&
      again.callsAt(event)[0]?.line === this.callsAt(event)[0]?.line;
    if (!this.text.startsWith(again.text) && !again.text.startsWith(this.text)) return;
    for (const [event, variables] of again.watched) {
      if (isSame(event)) this.watched.set(event, variables);
    }
  }
}
