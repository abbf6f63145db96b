import type { Course, DanceResult, LocalTime, PupilMarks, Skipped, Version } from "../api/types";
import type { Bytes } from "../model/source";
import { initSync, Marker, pack, roster, unpack } from "./built/archive";
import { serve } from "./serve";

/** The files of one name in a play folder. */
export interface WorkPuzzle {
  name: string;
  maze?: Bytes;
  program?: Bytes;
  /** Oldest first. */
  history: { version: Version; bytes: Bytes }[];
}

interface Unpacked {
  puzzles: WorkPuzzle[];
  course: Course | null;
  dances: DanceResult[];
  skipped: Skipped[];
}

/** What a teacher marks by. */
export interface Scheme {
  /** Changes whenever the rest does. */
  version: string;
  course: Course | null;
  cases: { name: string; maze: Blob; par: number | null }[];
}

export interface MarkColumn {
  name: string;
  title: string;
  par: number | null;
}

/** No zip that the page wrote is larger, and a tab could not hold one that is. */
const MOST_BYTES = 256 << 20;

async function bytesOf(file: Blob): Promise<Bytes> {
  if (file.size > MOST_BYTES)
    throw { message: `it is over ${MOST_BYTES >> 20} MiB, too large to open` };
  const gone = () => Promise.reject({ message: "it is a folder, or has been moved or changed" });
  return new Uint8Array(await file.arrayBuffer().catch(gone));
}

/** A class's zips are marked one by one, so the latest scheme stays read. */
let latest: { version: string; marker: Marker } | null = null;

async function markerOf({ version, course, cases }: Scheme): Promise<Marker> {
  if (latest?.version !== version) {
    latest?.marker.free();
    latest = null;
    const pars = cases.map(({ name, par }) => [name, par]);
    const mazes = await Promise.all(cases.map(({ maze }) => bytesOf(maze)));
    latest = { version, marker: new Marker(course, pars, mazes) };
  }
  return latest.marker;
}

const calls = {
  pack: (puzzles: WorkPuzzle[], course: Course | null, dances: DanceResult[], now: LocalTime) =>
    pack(puzzles, course, dances, now) as Bytes,
  unpack: async (zip: File): Promise<Unpacked> => unpack(await bytesOf(zip)),

  async columns(scheme: Scheme): Promise<MarkColumn[]> {
    const columns: [string, string, number | null][] = (await markerOf(scheme)).columns();
    return columns.map(([name, title, par]) => ({ name, title, par }));
  },
  mark: async (scheme: Scheme, zip: File): Promise<PupilMarks> =>
    (await markerOf(scheme)).mark(zip.name, await bytesOf(zip)),
  unreadable: async (scheme: Scheme, source: string, cause: string): Promise<PupilMarks> =>
    (await markerOf(scheme)).unreadable(source, cause),
  roster: (rows: PupilMarks[]): PupilMarks[] => roster(rows),
  program: async (scheme: Scheme, zip: File, puzzle: string) =>
    (await markerOf(scheme)).program(await bytesOf(zip), puzzle),
  csv: async (scheme: Scheme, rows: PupilMarks[]) => (await markerOf(scheme)).csv(rows) as Bytes,
};
export type ArchiveCalls = typeof calls;

serve(initSync, calls);
