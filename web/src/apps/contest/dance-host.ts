import { computed } from "@preact/signals";
import type { DanceReceipt, FinishedDance, ProblemView } from "../../api/types";
import type { Begun, DanceHost, DanceOrder } from "../../features/dance/host";
import { Library } from "../../features/dance/library";
import { Source } from "../../model/source";
import { Outbox } from "../../store/outbox";
import { link } from "../../ui/route";
import { counted } from "../../ui/words";
import { api } from "./api";
import type { Seat } from "./seat";

export type Dances = Outbox<FinishedDance, DanceReceipt & { remark: string }>;

const library = new Library(true);

/** A team's finished dances, on their way to the server. */
export function dancesOf(storeId: string): Dances {
  const deliver = async (id: string, steps: FinishedDance) => {
    const receipt = await api.finishDance(id, steps);
    const remark = receipt.counts
      ? "It is stored, and needs no confirming: this is a dance station."
      : "It is stored, and an organiser must confirm it.";
    return { ...receipt, remark };
  };
  return new Outbox(storeId, deliver);
}

export function danceHost(
  { dances, store }: Seat,
  problems: ProblemView[],
  wanted?: string,
): DanceHost | null {
  const solved = problems.filter(({ solved }) => solved);
  if (solved.length === 0) return null;
  return {
    programs: solved.map(({ id, title, dance_points }) => [
      id,
      `${title || id}: your latest solution, for ${counted(dance_points, "point")}`,
    ]),
    program: (solved.find(({ id }) => id === wanted) ?? solved[0]).id,
    onProgram: (id) => location.replace(link("dance", id)),
    dancer: store.id,
    asksTeam: false,
    library,
    begin: (order) => begin(dances, order),
  };
}

async function begin(dances: Dances, { program, song, charts }: DanceOrder): Promise<Begun> {
  const { id, seed, arrows, submission, input } = await api.beginDance(program, song.id, charts);
  const [puzzle, text] = await Promise.all([api.puzzle(input), api.program(submission)]);
  const keep: Begun["keep"] = (steps, { verdict }) => {
    const sent = dances.add(id, steps);
    // Where the robot failed, there is nothing to count or to confirm.
    const delivery = computed(() => {
      const now = sent.value;
      if (now.kind !== "stored" || verdict.success) return now;
      return { ...now, receipt: { ...now.receipt, remark: "It is stored, and earns no points." } };
    });
    const debug = computed(() => {
      const now = delivery.value;
      if (now.kind !== "stored") return null;
      return () => location.assign(link("replay", "dance", now.receipt.stored_as));
    });
    return { delivery, debug };
  };
  return { puzzle, source: Source.of(text), arrows, seed, keep };
}
