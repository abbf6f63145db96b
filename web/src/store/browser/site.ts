import { signal } from "@preact/signals";
import type {
  Course,
  DanceResult,
  Lesson,
  Listing,
  Par,
  PuzzleEntry,
  Save,
  Saved,
} from "../../api/types";
import type { Standing } from "../../engine/calls";
import { engine } from "../../engine/engine";
import { CONFLICT, Failure } from "../../model/failure";
import type { PuzzleFile } from "../../model/maze";
import type { Bytes, Source } from "../../model/source";
import { isSolverName, type OwnCourse, puzzlePath, type Store } from "../store";
import { joined, keepCourse, keptCourse, lessonsOf, NO_COURSE, withLessons } from "./course";
import type { KeptPuzzle, Reading, Writing } from "./database";
import { addEntries, BrowserPrograms, currentOf, versionsOf } from "./programs";
import type { Published } from "./published";

/** A static site's puzzles, and a player's work on them in this browser. */
export class SiteStore extends BrowserPrograms implements Store {
  /** Why work cannot be kept, since the store was opened or last saved to. */
  readonly trouble = signal<Failure | null>(null);
  /** The latest of the site's files that was read, which spares asking for it again. */
  private fetched: { version: string; bytes: Bytes } | null = null;

  private constructor(
    id: string,
    readonly published: Published,
  ) {
    super(id);
  }

  static async open(id: string, published: Published): Promise<SiteStore> {
    const store = new SiteStore(id, published);
    store.trouble.value = await store.database.probe();
    return store;
  }

  async list(): Promise<Listing> {
    await this.moveOwnAside().catch(() => {});
    const look = (moment: Reading) =>
      Promise.all([
        moment.objectStore("puzzles").getAll(),
        moment.objectStore("programs").getAll(),
        moment.objectStore("standings").getAll(),
        keptCourse(moment),
      ]);
    const [kept, programs, standings, own] = await this.database.read(
      [[], [], [], NO_COURSE],
      look,
    );
    const programOf = new Map(programs.map((program) => [program.name, program]));
    const standingOf = new Map(standings.map((standing) => [standing.name, standing]));
    const classOf = new Map(this.published.puzzles.map((puzzle) => [puzzle.name, puzzle.class]));
    const mazeOf = new Map(kept.map(({ name, version }) => [name, version]));
    for (const { name, maze_version } of this.published.puzzles) mazeOf.set(name, maze_version);

    const puzzles: PuzzleEntry[] = [];
    for (const [name, maze_version] of mazeOf) {
      const program_stamp = programOf.get(name)?.version ?? "";
      const known = standingOf.get(name);
      const untried = {
        class: classOf.get(name) ?? null,
        progress: "untried",
        commands: 0,
      } as const;
      const standing =
        known?.versions === `${maze_version} ${program_stamp}`
          ? known
          : untried.class && !program_stamp
            ? untried
            : await this.judge(name).catch(() => untried);
      const { progress, commands } = standing;
      puzzles.push({
        name,
        maze_version,
        program_stamp,
        best: programOf.get(name)?.bests[maze_version] ?? null,
        class: standing.class,
        progress,
        commands,
      });
    }
    puzzles.sort((a, b) => BY_NAME.compare(a.name, b.name));
    return {
      folder_id: this.id,
      has_solver: this.published.hasSolver,
      puzzles,
      solvers: programs
        .filter(({ name }) => isSolverName(name))
        .map(({ name, version }) => ({ name, stamp: version })),
      skipped: [],
      course_version: own.version || (this.published.course ? "published" : ""),
    };
  }

  async puzzle(name: string): Promise<PuzzleFile> {
    const { version, bytes } = await this.maze(name);
    return { path: puzzlePath(name), version, bytes: new Blob([bytes]) };
  }

  /** The site's puzzle of this name, or else the one that is kept here. */
  async maze(name: string): Promise<{ version: string; bytes: Bytes }> {
    const published = this.published.find(name);
    if (published && this.fetched?.version === published.maze_version) return this.fetched;
    const kept = await this.database.read(null, async (moment) => {
      const puzzle = await moment.objectStore("puzzles").get(name);
      const bytes = await moment.objectStore("mazes").get(name);
      return puzzle && bytes ? { version: puzzle.version, bytes } : null;
    });
    if (kept && (!published || published.maze_version === kept.version)) return kept;
    if (!published) throw new Failure({ message: `there is no puzzle ${name}` });
    this.fetched = { version: published.maze_version, bytes: await this.published.file(published) };
    return this.fetched;
  }

  par(version: string): Par | undefined {
    return this.published.puzzles.find((it) => it.maze_version === version)?.par ?? undefined;
  }

  async savePuzzle(name: string, bytes: Bytes, base?: string): Promise<void> {
    const version = await engine.fingerprint(bytes);
    const published = this.published.find(name);
    if (published?.maze_version === version) return;
    if (published) throw nameIsTaken(name);
    const fault = engine.faultInName(name);
    await this.database.write(async (moment) => {
      const kept = await moment.objectStore("puzzles").get(name);
      if (!kept && fault) throw fault;
      const twin = !kept && (await this.twinOf(moment, name));
      if (twin) throw new Failure({ message: `${twin} is another maze`, help: NEW_NAME });
      if (kept && kept.version !== version && kept.version !== base) {
        const cause = base ? "was changed in another tab meanwhile" : "is another maze";
        throw new Failure({ message: `${name} ${cause}`, help: NEW_NAME });
      }
      await keepPuzzle(moment, { name, version, isOwn: true }, bytes);
    });
  }

  async course(): Promise<Course | null> {
    return joined(this.published.course, (await this.ownCourse()).course);
  }

  async ownCourse(): Promise<OwnCourse> {
    const { course, version } = await this.database.read(NO_COURSE, keptCourse);
    // The site may have come to publish one of these puzzles itself.
    const own = course && withLessons(course, (it) => (this.published.find(it.name) ? [] : [it]));
    return { course: own, version, isWhole: this.published.course === null };
  }

  async saveCourse(course: Course, base: string): Promise<void> {
    const taken = lessonsOf(course).find(({ name }) => this.published.find(name));
    if (taken) throw nameIsTaken(taken.name);
    await this.database.write(async (moment) => {
      if ((await keptCourse(moment)).version !== base) {
        throw new Failure({ message: "the course was changed in another tab meanwhile" }, CONFLICT);
      }
      await keepCourse(moment, course);
    });
  }

  override async mazeSolvedBy(name: string, program: Bytes): Promise<string | null> {
    try {
      const puzzle = await this.puzzle(name);
      return (await engine.standing(puzzle, program)).progress === "solved" ? puzzle.version : null;
    } catch {
      // The program must be kept even so. Listing it judges it again.
      return null;
    }
  }

  override async saveProgram(name: string, source: Source, save: Save): Promise<Saved> {
    try {
      const saved = await super.saveProgram(name, source, save);
      this.trouble.value = null;
      await this.keepCopy(name).catch(() => {});
      return saved;
    } catch (error) {
      this.trouble.value = Failure.of(error);
      throw error;
    }
  }

  async addResult(id: string, result: DanceResult): Promise<string> {
    await this.database.write((moment) => moment.objectStore("results").put(result, id));
    return "It is kept with your work, in results.csv.";
  }

  results(): Promise<DanceResult[]> {
    return this.database.read([], (moment) => moment.objectStore("results").getAll());
  }

  /** Keeps a puzzle that has work on it, so that the work stays open if the site drops the puzzle. */
  async keepCopy(name: string): Promise<void> {
    const find = (moment: Reading) => moment.objectStore("puzzles").get(name);
    const published = this.published.find(name);
    const kept = await this.database.read(undefined, find);
    if (!published || kept?.isOwn || kept?.version === published.maze_version) return;
    const { version, bytes } = await this.maze(name);
    await this.database.write((moment) =>
      keepPuzzle(moment, { name, version, isOwn: false }, bytes),
    );
  }

  private async judge(name: string): Promise<Standing> {
    const [puzzle, program] = await Promise.all([this.puzzle(name), this.file(name)]);
    const standing = await engine.standing(puzzle, program.bytes);
    const kept = { ...standing, name, versions: `${puzzle.version} ${program.version}` };
    const keep = async (moment: Writing) => {
      await moment.objectStore("standings").put(kept, name);
      // A program may solve a maze that came after it.
      const version = (await versionsOf(moment, name)).find(({ id }) => id === program.version);
      if (standing.progress !== "solved" || !version || !program.bytes) return;
      if (version.solves === puzzle.version) return;
      const entry = { version: { ...version, solves: puzzle.version }, bytes: program.bytes };
      await addEntries(moment, name, [entry], await currentOf(moment, name));
    };
    await this.database.write(keep).catch(() => {});
    return standing;
  }

  /** Where the site has come to use the name of a player's own puzzle, that one gets another. */
  private async moveOwnAside(): Promise<void> {
    const clashes = async (moment: Reading) => {
      const kept = await moment.objectStore("puzzles").getAll();
      const isTaken = ({ name, version }: KeptPuzzle) =>
        (this.published.find(name)?.maze_version ?? version) !== version;
      return kept.filter((puzzle) => puzzle.isOwn && isTaken(puzzle));
    };
    if ((await this.database.read([], clashes)).length === 0) return;
    await this.database.write(async (moment) => {
      for (const puzzle of await clashes(moment)) {
        await rename(moment, puzzle, await this.placeFor(moment, puzzle.name));
      }
    });
  }

  /** `name`, `name_2` or the like: the first that is free, or that the maze `version` has already. */
  async placeFor(moment: Reading, name: string, version?: string): Promise<string> {
    for (let number = 1; ; number++) {
      const place = number === 1 ? name : `${name}_${number}`;
      const there =
        this.published.find(place)?.maze_version ??
        (await moment.objectStore("puzzles").get(place))?.version;
      if (there === undefined ? !(await this.twinOf(moment, place)) : there === version)
        return place;
    }
  }

  /** A puzzle whose name differs only in letter case. On Windows and macOS the two would be one file. */
  private async twinOf(moment: Reading, name: string): Promise<string | undefined> {
    const kept = await moment.objectStore("puzzles").getAllKeys();
    const names = [...this.published.puzzles.map((puzzle) => puzzle.name), ...kept];
    return names.find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  }
}

const NEW_NAME = "choose a new name to keep both";

function nameIsTaken(name: string): Failure {
  return new Failure({ message: `${name} is one of this site's puzzles`, help: NEW_NAME });
}

/** `comb_n2` comes before `comb_n10`, as in a play folder. */
const BY_NAME = new Intl.Collator("en", { numeric: true });

export async function keepPuzzle(moment: Writing, puzzle: KeptPuzzle, bytes: Bytes): Promise<void> {
  await moment.objectStore("puzzles").put(puzzle, puzzle.name);
  await moment.objectStore("mazes").put(bytes, puzzle.name);
}

async function rename(moment: Writing, { name: from }: KeptPuzzle, name: string): Promise<void> {
  const texts = moment.objectStore("texts");
  for (const { id } of (await moment.objectStore("histories").get(from))?.versions ?? []) {
    const text = await texts.get([from, id]);
    if (text) await texts.put(text, [name, id]);
    await texts.delete([from, id]);
  }
  for (const table of ["puzzles", "mazes", "programs", "histories", "standings"] as const) {
    const value = await moment.objectStore(table).get(from);
    if (value)
      await moment.objectStore(table).put("name" in value ? { ...value, name } : value, name);
    await moment.objectStore(table).delete(from);
  }
  const { course } = await keptCourse(moment);
  const renamed = (lesson: Lesson) => [lesson.name === from ? { ...lesson, name } : lesson];
  if (course) await keepCourse(moment, withLessons(course, renamed));
}
