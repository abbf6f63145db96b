import { catalog } from "../../engine/catalog";
import { loadEngine } from "../../engine/engine";
import { findItem } from "../../features/course/outline";
import { pause } from "../../model/pause";
import type { Store } from "../../store/store";
import { loadMarkdown } from "../../ui/Markdown";
import { Play } from "./play";
import { whereIn } from "./where";

/** How long a blank page is better than one that says "Loading…". */
const PATIENCE_MS = 250;

/**
 * Makes a page's state, and opens the puzzle that it will show. Most are ready at once, and then
 * the page is laid out once, not at each stage of loading.
 */
export async function openPlay(store: Store, host: "playground" | "site"): Promise<Play> {
  const play = new Play(store, host);
  await loadEngine();
  await play.refresh();
  const opening = Promise.all([openPuzzle(play), play.shelf.value?.course && loadMarkdown()]);
  // The first picture needs it, and the page would otherwise be idle now.
  catalog();
  await Promise.race([opening, pause(PATIENCE_MS)]);
  return play;
}

async function openPuzzle(play: Play): Promise<void> {
  const { screen, name, parts } = whereIn(play);
  const outline = play.shelf.value?.outline ?? [];
  const entry = findItem(outline, name)?.entry;
  if (screen !== "solve" || parts[1] === "python" || !entry) return;
  const workspace = play.workspace(entry.name);
  await workspace.sync(entry);
  await workspace.file.value?.buffer.session.firstRun;
}
