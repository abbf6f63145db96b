import { signal } from "@preact/signals";
import type { Course, Listing, Par, PupilMarks } from "../../api/types";
import { archive } from "../../engine/archive";
import type { MarkColumn, Scheme } from "../../engine/archive.worker";
import { Failure } from "../../model/failure";
import type { PuzzleFile } from "../../model/maze";
import type { PuzzleStore } from "../../store/store";

export interface Grid {
  columns: MarkColumn[];
  rows: PupilMarks[];
  /** The teacher's puzzles that cannot be read, and so have no column. */
  unreadable: string[];
  csv(): Promise<Blob>;
  /** The program that a mark is for. */
  program(row: PupilMarks, puzzle: string): Promise<string>;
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
    const { scheme, unreadable } = await this.scheme(listing, course, stop);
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
    const program = async (row: PupilMarks, puzzle: string) => {
      const zip = zipOf.get(key(row));
      return (zip && (await archive.program(scheme, zip, puzzle))) ?? "";
    };
    const csv = async () => new Blob([await archive.csv(scheme, rows)], { type: "text/csv" });
    return { columns, rows, unreadable, csv, program };
  }

  private async scheme(
    listing: Listing,
    course: Course | null,
    stop: AbortSignal,
  ): Promise<{ scheme: Scheme; unreadable: string[] }> {
    const readable = listing.puzzles.filter((entry) => entry.class !== null);
    const cases: Scheme["cases"] = [];
    for (const { name } of readable) {
      stop.throwIfAborted();
      this.progress.value = `Working out par, ${cases.length + 1} of ${readable.length}…`;
      const file = await this.store.puzzle(name);
      const par = listing.has_solver ? (await this.parOf(name, file, stop)).commands : null;
      cases.push({ name, maze: file.bytes, par });
    }
    const unreadable = listing.puzzles.filter((entry) => entry.class === null);
    return {
      scheme: { version: schemeVersion(listing), course, cases },
      unreadable: unreadable.map(({ name }) => name),
    };
  }
}

/** Changes with anything that could change a mark, but for the zips. */
export function schemeVersion({ course_version, puzzles }: Listing): string {
  return [course_version, ...puzzles.map((it) => `${it.name}/${it.maze_version}`)].join("/");
}
