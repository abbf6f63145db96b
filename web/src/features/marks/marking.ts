import { signal } from "@preact/signals";
import type { Course, Listing, Par, PupilMarks } from "../../api/types";
import { archive } from "../../engine/archive";
import type { MarkColumn, Scheme } from "../../engine/archive.worker";
import { Failure } from "../../model/failure";
import type { PuzzleFile } from "../../model/maze";
import type { PuzzleStore } from "../../store/store";
import { type Case, caseOf } from "../course/cases";
import { outlineOf, puzzlesOf } from "../course/outline";

export interface Grid {
  columns: MarkColumn[];
  rows: PupilMarks[];
  /** The teacher's puzzles that cannot be read, and so have no column. */
  unreadable: string[];
  csv(): Promise<Blob>;
  /** The maze and the program that a mark is for. */
  marked(row: PupilMarks, puzzle: string): Promise<{ maze: PuzzleFile; program: string }>;
}

type ParOf = (name: string, file: PuzzleFile, stop: AbortSignal) => Promise<Par>;

/** The zips that a teacher has dropped on the page. They stay where they are on her disk. */
export class Marking {
  readonly zips = signal<readonly File[]>([]);
  /** What `grid` is doing. */
  readonly progress = signal("");

  constructor(
    private readonly store: PuzzleStore,
    private readonly parOf: ParOf,
  ) {}

  /** A file that is dropped again counts once. */
  add(files: Iterable<File>): void {
    const key = ({ name, size, lastModified }: File) => `${name}/${size}/${lastModified}`;
    const all = [...this.zips.value, ...files];
    this.zips.value = [...new Map(all.map((file) => [key(file), file])).values()];
  }

  async grid(listing: Listing, course: Course | null, stop: AbortSignal): Promise<Grid> {
    const zips = this.zips.peek();
    const { cases, unreadable } = this.casesIn(listing, course);
    const scheme = {
      version: schemeVersion(listing),
      course,
      cases: await this.withPars(cases, listing.has_solver, stop),
    };
    const columns = await archive.columns(scheme);
    const zipOf = new Map<string, File>();
    const key = ({ source, fingerprint }: PupilMarks) => `${source}/${fingerprint}`;
    const marked: PupilMarks[] = [];
    for (const zip of zips) {
      stop.throwIfAborted();
      this.progress.value = `Marking ${marked.length + 1} of ${zips.length}…`;
      const row = await archive
        .mark(scheme, zip)
        .catch((error) => archive.unreadable(scheme, zip.name, Failure.of(error).message));
      marked.push(row);
      zipOf.set(key(row), zip);
    }
    const rows = await archive.roster(marked);
    const markedFor = async (row: PupilMarks, puzzle: string) => {
      const zip = zipOf.get(key(row));
      const own = cases.find(({ label }) => label === puzzle);
      const program = (zip && (await archive.program(scheme, zip, puzzle))) ?? "";
      return { maze: await (own?.load() ?? this.store.puzzle(puzzle)), program };
    };
    const csv = async () => new Blob([await archive.csv(scheme, rows)], { type: "text/csv" });
    return { columns, rows, unreadable, csv, marked: markedFor };
  }

  /** The teacher's mazes as `eralk mark` finds them: her files, and the ladders that have none. */
  private casesIn(
    { puzzles }: Listing,
    course: Course | null,
  ): { cases: Case[]; unreadable: string[] } {
    const readable = puzzles.filter((entry) => entry.class !== null);
    const rungs = puzzlesOf(outlineOf(course, readable)).filter((it) => it.rung && !it.entry);
    const items = [...readable.map((entry) => ({ name: entry.name, entry })), ...rungs];
    const cases = items.map((item) => caseOf(this.store, item));
    const isMarked = (name: string) => cases.some(({ label }) => label === name);
    const unreadable = puzzles.map(({ name }) => name).filter((name) => !isMarked(name));
    return { cases, unreadable };
  }

  private async withPars(
    cases: Case[],
    hasSolver: boolean,
    stop: AbortSignal,
  ): Promise<Scheme["cases"]> {
    const known: Scheme["cases"] = [];
    for (const { label: name, load } of cases) {
      stop.throwIfAborted();
      this.progress.value = `Working out par, ${known.length + 1} of ${cases.length}…`;
      const file = await load();
      const par = hasSolver ? (await this.parOf(name, file, stop)).commands : null;
      known.push({ name, maze: file.bytes, par });
    }
    return known;
  }
}

/** Changes with anything that could change a mark, but for the zips. */
export function schemeVersion({ course_version, puzzles }: Listing): string {
  return [course_version, ...puzzles.map((it) => `${it.name}/${it.maze_version}`)].join("/");
}
