// One player's work in IndexedDB.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Best, Course, DanceResult, History } from "../../api/types";
import type { Standing } from "../../engine/calls";
import { Failure } from "../../model/failure";
import type { Bytes } from "../../model/source";

/** A puzzle that the player made, or a copy of the site's, in case the site drops it. */
export interface KeptPuzzle {
  name: string;
  version: string;
  isOwn: boolean;
}

export interface KeptCourse {
  course: Course | null;
  version: string;
}

/** What a list of puzzles needs of a history. */
interface KeptProgram {
  name: string;
  /** Which version is the program. */
  version: string;
  /** By the version of the maze that each solves. */
  bests: Record<string, Best | null>;
}

/** Each table but `texts`, `results` and `courses` goes by the puzzle's name. */
interface Schema extends DBSchema {
  puzzles: { key: string; value: KeptPuzzle };
  mazes: { key: string; value: Bytes };
  programs: { key: string; value: KeptProgram };
  histories: { key: string; value: History };
  texts: { key: [name: string, version: string]; value: Bytes };
  /** Verdicts, with the versions of the maze and the program that each is for. */
  standings: { key: string; value: Standing & { name: string; versions: string } };
  results: { key: string; value: DanceResult };
  courses: { key: string; value: KeptCourse };
}

const TABLES = [
  "puzzles",
  "mazes",
  "programs",
  "histories",
  "texts",
  "standings",
  "results",
  "courses",
] as const;
const FORMAT = 1;

export type Reading = IDBPTransaction<Schema, typeof TABLES, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Schema, typeof TABLES, "readwrite">;

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;
  private hasOpened = false;

  constructor(readonly name: string) {}

  /** Where the browser refuses storage altogether, there is nothing to read, and play goes on. */
  async read<T>(nothing: T, look: (moment: Reading) => Promise<T>): Promise<T> {
    try {
      return await look((await this.open()).transaction(TABLES));
    } catch (error) {
      if (!this.hasOpened) return nothing;
      throw worded(error);
    }
  }

  /** Makes a change whole or not at all, apart from every other tab's. `change` awaits only its tables. */
  async write<T>(change: (moment: Writing) => Promise<T>): Promise<T> {
    try {
      const moment = (await this.open()).transaction(TABLES, "readwrite", { durability: "strict" });
      const changing = change(moment).catch((error) => {
        if (!moment.error) moment.abort();
        throw error;
      });
      const [result] = await Promise.all([changing, moment.done]);
      return result;
    } catch (error) {
      throw worded(error);
    }
  }

  /** Why nothing can be kept, if that is so. */
  probe(): Promise<Failure | null> {
    const change = async (moment: Writing) => {
      // No puzzle has the empty name.
      await moment.objectStore("mazes").put(new Uint8Array(1), "");
    };
    return this.write(change).then(() => null, Failure.of);
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= this.connect().catch((error) => {
      this.connection = null;
      throw error;
    });
    return this.connection;
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    const letGo = () => {
      this.connection = null;
    };
    const db: IDBPDatabase<Schema> = await openDB<Schema>(this.name, FORMAT, {
      upgrade: (fresh) => {
        for (const table of TABLES) fresh.createObjectStore(table);
      },
      // Another tab is deleting it, or bringing it to a later format.
      blocking: () => {
        db.close();
        letGo();
      },
      terminated: letGo,
    });
    this.hasOpened = true;
    return db;
  }
}

function worded(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const kind = error instanceof Error ? error.name : "";
  if (kind === "QuotaExceededError") {
    return new Failure({ message: "this browser has no room left for your work" });
  }
  if (kind === "VersionError") {
    return new Failure({ message: "a newer Eralk keeps your work here", help: "reload the page" });
  }
  return new Failure({ message: "this browser does not let the page keep your work" });
}
