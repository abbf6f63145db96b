import { signal } from "@preact/signals";
import { type ApiError, asApiError } from "../api/http";
import type { Puzzle } from "../api/types";
import { Session } from "../debugger/session";
import { findDraft } from "../editor/drafts";
import type { Maze } from "../run/maze";
import { api } from "./api";
import { ProgramFile } from "./program-file";

/** A read-only program shown beside the player's own. */
interface Guest {
  label: string;
  session: Session;
}

/** One puzzle, open: the player's program, its file, and any guest. */
export class Workspace {
  readonly own = signal<{ session: Session; file: ProgramFile } | null>(null);
  readonly guest = signal<Guest | null>(null);
  readonly showsGuest = signal(false);
  /** Why the puzzle cannot be shown, such as an invalid instance. */
  readonly problem = signal<ApiError | null>(null);
  private seen: Partial<Pick<Puzzle, "maze_version" | "program_stamp">> = {};
  private isSyncing = false;

  constructor(
    readonly name: string,
    private readonly draftKey: string,
  ) {}

  /** Loads whatever has changed on disk, going by the puzzle's entry in the latest listing. */
  async sync(puzzle: Puzzle): Promise<void> {
    const isNewMaze = puzzle.maze_version !== this.seen.maze_version;
    if (this.isSyncing || (!isNewMaze && puzzle.program_stamp === this.seen.program_stamp)) return;
    this.isSyncing = true;
    try {
      const own = this.own.value;
      if (own && (isNewMaze || this.problem.value)) this.setMaze(await api.maze(this.name));
      if (!own) await this.open();
      const isFollowed = !own || (await own.file.follow(puzzle.program_stamp));
      this.seen = isFollowed ? puzzle : { maze_version: puzzle.maze_version };
      this.problem.value = null;
    } catch (error) {
      const problem = asApiError(error);
      if (problem.status !== 0) [this.seen, this.problem.value] = [puzzle, problem];
    }
    this.isSyncing = false;
  }

  showGuest(label: string, text: string): void {
    const maze = this.own.value?.session.maze;
    if (!maze) return;
    this.setGuest({ label, session: this.session(maze, text) });
  }

  /** Whether it has nothing to load or to save. */
  get isIdle(): boolean {
    return !this.isSyncing && (this.own.peek()?.file.state.peek().kind ?? "saved") === "saved";
  }

  close(): void {
    this.own.peek()?.session.close();
    this.guest.peek()?.session.close();
  }

  private async open(): Promise<void> {
    const [maze, program, draft] = await Promise.all([
      api.maze(this.name),
      api.program(this.name),
      findDraft(this.draftKey),
    ]);
    const session = this.session(maze, draft?.text ?? program.text, () => file.edited());
    const file = new ProgramFile(
      this.name,
      this.draftKey,
      session.editor,
      draft?.base ?? program.version,
    );
    if (draft) file.edited();
    this.own.value = { session, file };
  }

  private session(maze: Maze, text: string, onEdit?: () => void): Session {
    return new Session(maze, text, (program) => api.run(this.name, program), onEdit);
  }

  private setGuest(guest: Guest | null): void {
    this.guest.value?.session.close();
    [this.guest.value, this.showsGuest.value] = [guest, guest !== null];
  }

  private setMaze(maze: Maze): void {
    this.setGuest(null);
    if (this.own.value) this.own.value.session.maze = maze;
  }
}

/** How many puzzles stay open in the background, with their undo history and breakpoints. */
const KEPT = 6;
const workspaces = new Map<string, Workspace>();

export function workspaceFor(folderId: string, name: string): Workspace {
  const key = `${folderId}/${name}`;
  const workspace = workspaces.get(key) ?? new Workspace(name, key);
  workspaces.delete(key);
  workspaces.set(key, workspace);
  for (const [oldKey, old] of [...workspaces].slice(0, -KEPT)) {
    if (!old.isIdle) continue;
    old.close();
    workspaces.delete(oldKey);
  }
  return workspace;
}

addEventListener("beforeunload", (event) => {
  if ([...workspaces.values()].some((workspace) => workspace.own.value?.file.isAtRisk))
    event.preventDefault();
});
