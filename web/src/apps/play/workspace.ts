import { signal } from "@preact/signals";
import type { DanceOutcome, PuzzleEntry } from "../../api/types";
import { engine } from "../../engine/engine";
import { remarksOn } from "../../features/dance/Replacements";
import { OpenProgram } from "../../features/debugger/open-program";
import { Failure, NO_ANSWER } from "../../model/failure";
import type { Puzzle } from "../../model/maze";
import { pause } from "../../model/pause";
import { ProgramFile } from "../../store/program-file";
import type { PuzzleStore } from "../../store/store";

/** Most runs end within this, and then the puzzle is laid out once, with its verdict. */
const FIRST_RUN_MS = 100;

type Stamps = Pick<PuzzleEntry, "maze_version" | "program_stamp">;

/** A read-only program shown beside the player's own. */
interface Guest {
  label: string;
  program: OpenProgram;
  /** The dance that it came from. */
  outcome?: DanceOutcome;
}

/** One puzzle, open: the player's program with its file, and any guest. */
export class Workspace {
  readonly file = signal<ProgramFile<OpenProgram> | null>(null);
  readonly guest = signal<Guest | null>(null);
  readonly showsGuest = signal(false);
  /** Why the puzzle cannot be shown, such as an invalid instance. */
  readonly failure = signal<Failure | null>(null);
  private seen: Partial<Stamps> = {};
  private isSyncing = false;

  constructor(
    readonly store: PuzzleStore,
    readonly name: string,
  ) {}

  /** Loads whatever has changed in the store, going by the puzzle's entry in the latest listing. */
  async sync(entry: Stamps): Promise<void> {
    const isNewMaze = entry.maze_version !== this.seen.maze_version;
    if (this.isSyncing || (!isNewMaze && entry.program_stamp === this.seen.program_stamp)) return;
    this.isSyncing = true;
    try {
      const file = this.file.peek();
      if (file && (isNewMaze || this.failure.peek())) this.setPuzzle(file, await this.read());
      if (!file) await this.open();
      const isFollowed = !file || (await file.follow(entry.program_stamp));
      this.seen = isFollowed ? entry : { maze_version: entry.maze_version };
      this.failure.value = null;
    } catch (error) {
      const failure = Failure.of(error);
      const mayPass = failure.status === NO_ANSWER;
      if (!mayPass) this.seen = entry;
      // An open puzzle can be played on while its store is away.
      if (!mayPass || !this.file.peek()) this.failure.value = failure;
    }
    this.isSyncing = false;
  }

  showGuest(label: string, puzzle: Puzzle, text: string, outcome?: DanceOutcome): void {
    const program = new OpenProgram(puzzle, text);
    if (outcome) program.remarks = remarksOn(outcome);
    this.setGuest({ label, program, outcome });
  }

  /** Whether it has nothing to load or to save. */
  get isIdle(): boolean {
    return !this.isSyncing && (this.file.peek()?.state.peek().kind ?? "saved") === "saved";
  }

  close(): void {
    this.file.peek()?.buffer.close();
    this.guest.peek()?.program.close();
  }

  private async read(): Promise<Puzzle> {
    return engine.open(await this.store.puzzle(this.name));
  }

  private async open(): Promise<void> {
    const file = await ProgramFile.open(this.store, this.name, OpenProgram.on(this.read()));
    await Promise.race([file.buffer.session.firstRun, pause(FIRST_RUN_MS)]);
    this.file.value = file;
  }

  private setGuest(guest: Guest | null): void {
    this.guest.value?.program.close();
    this.guest.value = guest;
    this.showsGuest.value = guest !== null;
  }

  private setPuzzle(file: ProgramFile<OpenProgram>, puzzle: Puzzle): void {
    this.setGuest(null);
    file.buffer.session.setPuzzle(puzzle);
  }
}
