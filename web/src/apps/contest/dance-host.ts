import { computed } from "@preact/signals";
import type { DanceReceipt, ProblemView } from "../../api/types";
import type { Begun, DanceHost, DanceOrder } from "../../features/dance/host";
import { Library } from "../../features/dance/library";
import { Source } from "../../model/source";
import { Outbox } from "../../store/outbox";
import { link } from "../../ui/route";
import { counted } from "../../ui/words";
import { api } from "./api";

export type Dances = Outbox<boolean[][], DanceReceipt & { remark: string }>;

const library = new Library(true);

/** A team's finished dances, on their way to the server. */
export function dancesOf(storeId: string): Dances {
  const deliver = async (id: string, hits: boolean[][]) => {
    const receipt = await api.finishDance(id, hits);
    const remark = receipt.counts
      ? "It counts: this is a dance station."
      : "It is stored, and counts once an organiser confirms it.";
    return { ...receipt, remark };
  };
  return new Outbox(storeId, deliver);
}

export function danceHost(
  dances: Dances,
  problems: ProblemView[],
  wanted?: string,
): DanceHost | null {
  const solved = problems.filter(({ solved }) => solved);
  if (solved.length === 0) return null;
  return {
    programs: solved.map(({ id, dance_points }) => [
      id,
      `${id}: your latest solution, for ${counted(dance_points, "point")}`,
    ]),
    program: (solved.find(({ id }) => id === wanted) ?? solved[0]).id,
    onProgram: (id) => location.replace(link("dance", id)),
    asksTeam: false,
    library,
    begin: (order) => begin(dances, order),
  };
}

async function begin(dances: Dances, { program, song, charts }: DanceOrder): Promise<Begun> {
  const { id, seed, arrows, submission, input } = await api.beginDance(program, song.id, charts);
  const [puzzle, text] = await Promise.all([api.puzzle(input), api.program(submission)]);
  const keep: Begun["keep"] = (hits) => {
    const delivery = dances.add(id, hits);
    const debug = computed(() => {
      const now = delivery.value;
      if (now.kind !== "stored") return null;
      return () => location.assign(link("replay", "dance", now.receipt.stored_as));
    });
    return { delivery, debug };
  };
  return { puzzle, source: Source.of(text), arrows, seed, keep };
}
