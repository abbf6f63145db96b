// "Download my work": all that a browser holds, as a zip of a play folder.

import type { DanceResult } from "../../api/types";
import { archive } from "../../engine/archive";
import type { WorkPuzzle } from "../../engine/archive.worker";
import type { Bytes } from "../../model/source";
import { Drafts } from "../drafts";
import { flushAll } from "../program-file";
import { recoverAll } from "../recovery";
import { isSolverName, solverName } from "../store";
import type { Reading } from "./database";
import { currentOf, entryOf, versionsOf } from "./programs";
import type { SiteStore } from "./site";

/** It includes what the browser would not store, since that is when a download matters most. */
export async function packWork(store: SiteStore, waiting: DanceResult[]): Promise<Bytes> {
  const unsaved = await flushAll();
  await recoverAll(store);
  const drafts = new Drafts(store.id);
  const puzzles: WorkPuzzle[] = [];
  const listing = await store.list();
  // A solver that the browser would not store is in no listing.
  const known = [...listing.solvers, ...unsaved].map(({ name }) => name);
  const solvers = [...new Set([...known, ...drafts.names()])].filter(isSolverName);
  for (const { name, best } of [
    ...listing.puzzles,
    ...solvers.map((name) => ({ name, best: null })),
  ]) {
    const look = (moment: Reading) => filesOf(moment, name);
    const puzzle = await store.database.read<WorkPuzzle>({ name, history: [] }, look);
    // Without a connection, a puzzle that was never opened is left out.
    puzzle.maze = (await store.maze(name).catch(() => undefined))?.bytes;
    for (const { source } of await drafts.of(name)) {
      puzzle.history.push(await entryOf(source.bytes(), "set_aside"));
    }
    const edited = unsaved.find((file) => file.name === name);
    if (edited) {
      puzzle.program = edited.buffer.source.bytes();
      puzzle.history.push(await entryOf(puzzle.program, "edit"));
    } else if (best) {
      // What is handed in is the pupil's best. A later try is in the history.
      puzzle.program =
        puzzle.history.find((it) => it.version.id === best.id)?.bytes ?? puzzle.program;
    }
    puzzles.push(puzzle);
  }
  if (solvers.length > 0) {
    const module = await import("../../../../crates/eralk-folder/starter/eralk.py?raw");
    const program = new TextEncoder().encode(module.default);
    puzzles.push({ name: solverName("eralk"), program, history: [] });
  }
  const dances = [...(await store.results()), ...waiting];
  dances.sort((a, b) => a.timestamp.localeCompare(b.timestamp));
  return archive.pack(puzzles, await store.course(), dances, new Date());
}

async function filesOf(moment: Reading, name: string): Promise<WorkPuzzle> {
  const text = (id: string) => moment.objectStore("texts").get([name, id]);
  const history: WorkPuzzle["history"] = [];
  for (const version of await versionsOf(moment, name)) {
    const bytes = await text(version.id);
    if (bytes) history.push({ version, bytes });
  }
  return { name, history, program: await text(await currentOf(moment, name)) };
}
