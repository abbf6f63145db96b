import type { Puzzle } from "../api/types";
import type { DanceHost } from "../dance/Dance";
import { link } from "../ui/route";
import { counted } from "../ui/words";
import { api } from "./api";
import { workspaceFor } from "./workspace";

export function danceHost(folderId: string, puzzles: Puzzle[], current: string): DanceHost {
  const offered = puzzles.filter(({ name, commands }) => commands > 0 || name === current);
  const describe = ({ name, commands, progress }: Puzzle) =>
    `${name}: ${counted(commands, "command")}${progress === "solved" ? "" : ", does not solve it yet"}`;
  return {
    programs: offered.map((puzzle) => [puzzle.name, describe(puzzle)]),
    program: current,
    onProgram: (name) => location.replace(link("dance", name)),
    maze: api.maze,
    onDebug: (name, { program }) => {
      workspaceFor(folderId, name).showGuest("Danced", program);
      location.hash = link("solve", name);
    },
    asksTeam: true,
  };
}
