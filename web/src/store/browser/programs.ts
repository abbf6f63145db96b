import type { Origin, Save, Saved, Version } from "../../api/types";
import { engine } from "../../engine/engine";
import { Failure } from "../../model/failure";
import type { Bytes, Source } from "../../model/source";
import type { Program, ProgramStore } from "../store";
import { Database, type Reading, type Writing } from "./database";

/** A version with its text. */
export interface Entry {
  version: Version;
  bytes: Bytes;
}

/** Programs and their histories in this browser, by the same rules as in a play folder. */
export class BrowserPrograms implements ProgramStore {
  readonly database: Database;

  constructor(readonly id: string) {
    this.database = new Database(`eralk.${id}`);
  }

  /** Changes when the program does. */
  stamp(name: string): Promise<string> {
    return this.database.read("", (moment) => currentOf(moment, name));
  }

  async program(name: string): Promise<Program> {
    const { version, bytes } = await this.file(name);
    return { version, text: bytes ? await engine.decode(bytes) : "" };
  }

  /** The program's bytes, if there is one. */
  file(name: string): Promise<{ version: string; bytes?: Bytes }> {
    return this.database.read<{ version: string; bytes?: Bytes }>(
      { version: "" },
      async (moment) => {
        const version = await currentOf(moment, name);
        return { version, bytes: await moment.objectStore("texts").get([name, version]) };
      },
    );
  }

  async saveProgram(name: string, source: Source, save: Save): Promise<Saved> {
    const entry = await entryOf(source.bytes(), save.origin, save);
    const { id } = entry.version;
    entry.version.solves = await this.mazeSolvedBy(name, entry.bytes);
    return this.database.write(async (moment) => {
      const current = await currentOf(moment, name);
      const history = (await moment.objectStore("histories").get(name)) ?? engine.emptyHistory();
      const ruling = engine.rule(history, current, id, save);
      if (ruling === "conflict") {
        const version: Version = { ...entry.version, origin: "set_aside" };
        await addEntries(moment, name, [{ ...entry, version }], current);
        return { kind: "conflict" };
      }
      if (ruling === "done") return { kind: "saved", version: current, stamp: current };
      await addEntries(moment, name, [entry], id);
      return { kind: "saved", version: id, stamp: id };
    });
  }

  history(name: string): Promise<Version[]> {
    return this.database.read([], (moment) => versionsOf(moment, name));
  }

  async version(name: string, id: string): Promise<string> {
    const find = (moment: Reading) => moment.objectStore("texts").get([name, id]);
    const bytes = await this.database.read(undefined, find);
    if (!bytes) throw new Failure({ message: "that version is no longer kept" });
    return engine.decode(bytes);
  }

  /** The version of the puzzle, if the program solves it. Only a store that has puzzles can tell. */
  async mazeSolvedBy(_name: string, _program: Bytes): Promise<string | null> {
    return null;
  }
}

/** A text as of now, for a history. */
export async function entryOf(
  bytes: Bytes,
  origin: Origin,
  { writer, serial }: Pick<Save, "writer" | "serial"> = { writer: "", serial: 0 },
): Promise<Entry> {
  const described = await engine.describe(bytes);
  return { version: { ...described, at: Date.now(), origin, writer, serial, solves: null }, bytes };
}

/** The id of a puzzle's program, or the empty string. */
export async function currentOf(moment: Reading, name: string): Promise<string> {
  return (await moment.objectStore("programs").get(name))?.version ?? "";
}

export async function versionsOf(moment: Reading, name: string): Promise<Version[]> {
  return (await moment.objectStore("histories").get(name))?.versions ?? [];
}

/** Adds to a puzzle's history, and makes the version `current` its program. */
export async function addEntries(
  moment: Writing,
  name: string,
  entries: Entry[],
  current: string,
): Promise<void> {
  const histories = moment.objectStore("histories");
  const texts = moment.objectStore("texts");
  const before = (await histories.get(name)) ?? engine.emptyHistory();
  const versions = entries.map(({ version }) => version);
  const { history, forgotten } = engine.addVersions(before, versions, current);
  const solved = new Set(history.versions.flatMap(({ solves }) => solves ?? []));
  const bests = Object.fromEntries([...solved].map((maze) => [maze, engine.best(history, maze)]));
  await Promise.all([
    ...entries.map(({ version, bytes }) => texts.put(bytes, [name, version.id])),
    ...forgotten.map((id) => texts.delete([name, id])),
    histories.put(history, name),
    current && moment.objectStore("programs").put({ name, version: current, bests }, name),
  ]);
}
