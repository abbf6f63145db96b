import type { ProblemView } from "../api/types";
import type { DanceHost } from "../dance/Dance";
import { link } from "../ui/route";
import { counted } from "../ui/words";
import { api } from "./api";

export function danceHost(problems: ProblemView[], wanted?: string): DanceHost | null {
  const solved = problems.filter(({ solved }) => solved);
  if (solved.length === 0) return null;
  return {
    programs: solved.map(({ id, dance_points }) => [
      id,
      `${id}: your latest solution, for ${counted(dance_points, "point")}`,
    ]),
    program: (solved.find(({ id }) => id === wanted) ?? solved[0]).id,
    onProgram: (id) => location.replace(link("dance", id)),
    // A teammate may have solved a newer input since the list was loaded.
    maze: async (id) =>
      api.maze((await api.problems()).find((problem) => problem.id === id)?.solved?.input ?? 0),
    onDebug: (_, { stored_as }) => {
      location.hash = link("replay", "dance", String(stored_as));
    },
    asksTeam: false,
  };
}
