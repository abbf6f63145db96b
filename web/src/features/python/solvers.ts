// A store's solvers, and what runs them.

import type { RunnerOffer } from "../../api/types";
import { ProgramFile } from "../../store/program-file";
import type { ProgramStore } from "../../store/store";
import { PythonEditor } from "./editor";
import { inPage } from "./pyodide/runner";
import { offerOfMachine, onMachine, type Runner } from "./runner";

/** Where a player's solvers are kept. */
export interface SolverShelf {
  store: ProgramStore;
  /** Those that have been saved. */
  solvers: { name: string; stamp: string }[];
  /** Whether the playground is behind the page, and can start processes. */
  hasMachine: boolean;
}

export type SolverFile = ProgramFile<PythonEditor>;

export const FIRST_LINES = "from eralk import *\n\n";

/** They stay open, so each keeps its undo history and breakpoints from puzzle to puzzle. */
const opened = new WeakMap<ProgramStore, Map<string, Promise<SolverFile>>>();
let offer: RunnerOffer | undefined;

/** `code` stands in for a solver that has no text yet. It is saved only once it is edited. */
export function openSolver(store: ProgramStore, name: string, code: string): Promise<SolverFile> {
  const files = opened.get(store) ?? new Map<string, Promise<SolverFile>>();
  opened.set(store, files);
  const makeEditor = (text: string, onEdit: () => void) => new PythonEditor(text || code, onEdit);
  const file = files.get(name) ?? ProgramFile.open(store, name, Promise.resolve(makeEditor));
  files.set(name, file);
  file.catch(() => files.delete(name));
  return file;
}

export async function offerOf({ hasMachine }: SolverShelf): Promise<RunnerOffer> {
  if (!hasMachine) return { has_python: false, command: null };
  offer ??= await offerOfMachine();
  return offer;
}

/** `name` is that of the solver that is to run. */
export function pythonOf(
  shelf: SolverShelf,
  offer: RunnerOffer,
  name: string,
  source: string,
): Runner {
  if (offer.has_python) return onMachine;
  // Only those that it names are read, and those that they name.
  const imported = async () => {
    const files: Record<string, string> = { [fileOf(name)]: source };
    const texts = [source];
    for (const text of texts) {
      for (const other of shelf.solvers) {
        const file = fileOf(other.name);
        if (file in files || !text.includes(file.slice(0, -".py".length))) continue;
        files[file] = (await shelf.store.program(other.name)).text;
        texts.push(files[file]);
      }
    }
    return files;
  };
  return inPage(imported);
}

/** `mine.py` for `solvers/mine.py`. */
export function fileOf(name: string): string {
  return name.slice(name.indexOf("/") + 1);
}
