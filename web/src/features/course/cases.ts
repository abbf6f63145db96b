// Where the maze of a puzzle or of a task's case comes from.

import type { NamedOrder } from "../../api/types";
import { engine } from "../../engine/engine";
import type { PuzzleFile } from "../../model/maze";
import type { PuzzleStore } from "../../store/store";
import type { Item } from "./outline";

/** A maze to run a solver or a program on. */
export interface Case {
  /** No other case beside it has the same. */
  label: string;
  /** Changes when the maze does. */
  version: string;
  load(): Promise<PuzzleFile>;
}

/** Such a maze's name says all about it. */
const GENERATED = "generated";

export function generated({ name, order }: NamedOrder): Case {
  const load = async () => {
    const { file } = await engine.generate(order);
    return { path: name, version: GENERATED, bytes: new Blob([file]) };
  };
  return { label: name, version: GENERATED, load };
}

/** A rung of a class's ladder is generated if the store does not have it. */
export function caseOf(store: PuzzleStore, { name, entry, rung }: Omit<Item, "title">): Case {
  if (rung && !entry) return generated(rung);
  return { label: name, version: entry?.maze_version ?? "", load: () => store.puzzle(name) };
}
