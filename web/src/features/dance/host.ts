import type { ReadonlySignal } from "@preact/signals";
import type { Arrow, DanceOutcome, FinishedDance, SongEntry } from "../../api/types";
import type { Puzzle } from "../../model/maze";
import type { Source } from "../../model/source";
import type { Delivery } from "../../store/outbox";
import type { Library } from "./library";

/** What was chosen in the setup. */
export interface DanceOrder {
  /** One of the host's programs. */
  program: string;
  song: SongEntry;
  /** For each player, the index of their chart. */
  charts: number[];
  team: string;
}

/** All that a dance needs. Once it is here, the song plays without any server. */
export interface Begun {
  puzzle: Puzzle;
  source: Source;
  /** For each player. */
  arrows: Arrow[][];
  seed: string;
  /** Has the finished dance stored. It waits in the browser for as long as that takes. */
  keep(steps: FinishedDance, outcome: DanceOutcome): Keeping;
}

export interface Keeping {
  /** The receipt says where the dance went, in a sentence. */
  delivery: ReadonlySignal<Delivery<{ remark: string }>>;
  /** Shows the commands that ran. It is null while that cannot be done. */
  debug: ReadonlySignal<(() => void) | null>;
}

/** What differs between dancing in the playground and in a contest. */
export interface DanceHost {
  /** Whose best results to show: the id of their store. */
  dancer: string;
  programs: [id: string, text: string][];
  program: string;
  onProgram: (id: string) => void;
  asksTeam: boolean;
  library: Library;
  begin(order: DanceOrder): Promise<Begun>;
}
