import { itemsOf, nextAfter, progressOf } from "../../features/course/outline";
import { route } from "../../ui/route";
import type { Play } from "./play";

const SCREENS = ["solve", "course", "print"];
const OWN_SCREENS = ["draw", "dance", "marks", "shared"];

interface Where {
  screen: string;
  /** The puzzle that is open, or was last. */
  name: string;
  /** The address's parts after the screen. */
  parts: string[];
}

/** What the address asks for. One that asks for nothing means the first puzzle still to solve. */
export function whereIn(play: Play): Where {
  const known = play.host === "lesson" ? SCREENS : [...SCREENS, ...OWN_SCREENS];
  const [screen, ...parts] = known.includes(route.value[0]) ? route.value : ["solve"];
  if (screen === "print" || screen === "shared") return { screen, name: "", parts };
  if (screen !== "solve" || parts[0]) return { screen, name: parts[0] ?? "", parts };
  const outline = play.shelf.value?.outline ?? [];
  const first = nextAfter(outline, "") ?? itemsOf(outline).find(progressOf);
  return { screen, name: first?.name ?? "", parts };
}
