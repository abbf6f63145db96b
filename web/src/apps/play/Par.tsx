// How a program stands against par.

import type { JSX } from "preact";
import type { Par } from "../../api/types";
import { engine } from "../../engine/engine";
import { Stars } from "../../features/course/Stars";
import type { Failure } from "../../model/failure";
import type { Puzzle } from "../../model/maze";
import { useLoad } from "../../ui/async";
import { counted } from "../../ui/words";
import type { Play } from "./play";
import type { Shelf } from "./shelf";

export function hasPar(play: Play, shelf: Shelf, name: string, { file }: Puzzle): boolean {
  return shelf.listing.has_solver || play.pars.ifKnown(name, file.version) !== undefined;
}

export function usePar(
  play: Play,
  name: string,
  puzzle: Puzzle,
  isWanted: boolean,
): { value?: Par; failure?: Failure } {
  return useLoad(
    async (stop) => (isWanted ? play.pars.of(name, puzzle.file, stop) : undefined),
    [puzzle, isWanted],
  );
}

interface Props {
  par?: Par;
  failure?: Failure;
  /** Leaves out whether par is known to be the shortest. */
  isSimple?: boolean;
}

export function ParView({ par, failure, isSimple }: Props): JSX.Element {
  const missing = failure ? `unknown, as ${failure.message}` : "working it out…";
  const words = isSimple && par?.commands != null ? counted(par.commands, "command") : par?.summary;
  return (
    <output aria-label="Par" aria-live="off" class="spring quiet">
      Par: {words ?? missing}
    </output>
  );
}

/** What a solution earns, and what would earn more. */
export function Praise({ length, par }: { length: number; par?: Par }): JSX.Element {
  const stars = engine.stars(length, par);
  const target = par?.commands ?? null;
  return (
    <output class="row praise" aria-label="Stars">
      <Stars count={stars} />
      {target !== null && length > target && `Can you do it in ${target}?`}
      {length === target && "Right on par!"}
      {target !== null && length < target && "You have beaten par!"}
    </output>
  );
}
