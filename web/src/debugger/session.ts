import type { Text } from "@codemirror/state";
import { batch, signal } from "@preact/signals";
import { type ApiError, asApiError, type Envelope } from "../api/http";
import type { Command, RunHead } from "../api/types";
import { type Contents, withLf } from "../editor/contents";
import { Editor } from "../editor/editor";
import type { Cell, Maze } from "../run/maze";
import { Timeline } from "../run/timeline";

/** Has the engine run a program. */
type Runner = (text: Contents) => Promise<Envelope<RunHead>>;

export const STEP_GLIDE_MS = 160;
const RETRY_MS = 1000;

/** One program in the debugger: its text, its run, and the step that is shown. */
export class Session {
  readonly editor: Editor;
  readonly timeline = signal<Timeline | null>(null);
  readonly step = signal(0);
  readonly cellBreakpoints = signal<ReadonlySet<Cell>>(new Set());
  /** Why the text could not be run. */
  readonly problem = signal<ApiError | null>(null);
  /** How long the robot should take to reach the step now shown. */
  glideMs = 0;
  /** Told when the player takes over, by editing or by moving the cursor. */
  onPlayerAct: () => void = () => {};

  /** The text that the timeline is a run of. */
  private ranText: Text | null = null;
  private isRunning = false;
  private isClosed = false;
  private timer = 0;
  /** Which command to erase is known only once the latest text has run. Later keys wait too. */
  private waiting: (Command | "erase")[] = [];
  /** Where to go when the next run arrives. */
  private aim: "cursor" | "end" = "end";

  /** With no `onEdit`, the text is read-only. */
  constructor(
    private currentMaze: Maze,
    text: string,
    private readonly runner: Runner,
    onEdit?: () => void,
  ) {
    // The server runs a long text while the editor splits it into lines.
    const firstRun = runner(withLf(text));
    this.editor = new Editor(text, !onEdit, {
      changed: (byPlayer) => {
        this.aim = byPlayer ? "cursor" : "end";
        this.onPlayerAct();
        if (byPlayer) onEdit?.();
        this.runAfter(0);
      },
      moved: () => {
        this.onPlayerAct();
        // The editor takes no update while it is telling of one.
        queueMicrotask(() => this.isCurrent && this.showCursor());
      },
    });
    void this.run(firstRun);
  }

  get maze(): Maze {
    return this.currentMaze;
  }

  set maze(maze: Maze) {
    [this.currentMaze, this.ranText, this.aim] = [maze, null, "end"];
    this.cellBreakpoints.value = new Set();
    void this.run();
  }

  /** Stops running the text, and takes the editor's listeners off the window. */
  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.editor.view.destroy();
  }

  /** Shows a step, and puts the cursor on its command. */
  seek(step: number, glideMs = 0): void {
    this.show(step, glideMs, true);
  }

  /** Adds a command after the one shown. */
  drive(command: Command): void {
    if (this.waiting.length > 0) this.waiting.push(command);
    else if (!this.editor.isReadOnly)
      this.editor.record(command, this.isCurrent && this.step.value === 0);
  }

  /** Takes back the command shown. */
  erase(): void {
    const [timeline, step] = [this.timeline.value, this.step.value];
    if (!this.isCurrent) {
      // After a failure no run may come, and the keys behind this one would wait for good.
      if (!this.problem.value) this.waiting.push("erase");
    } else if (timeline && step > 0 && !this.editor.isReadOnly) {
      this.editor.erase(timeline.at(step), timeline.at(step - 1).to);
    }
  }

  toggleBreakpoint(cell: Cell): void {
    const cells = new Set(this.cellBreakpoints.value);
    if (!cells.delete(cell)) cells.add(cell);
    this.cellBreakpoints.value = cells;
  }

  /** The first step after the one shown, and up to `last`, at which a breakpoint holds. */
  nextBreak(last: number): number | null {
    const [timeline, now] = [this.timeline.value, this.step.value];
    if (!timeline) return null;
    const lines = this.editor.breakpoints.map((line) => timeline.stepAtText(line.from - 1) + 1);
    const onLine = lines.find((step) => step > now && step <= last) ?? null;
    return timeline.nextVisit(now + 1, onLine ?? last, this.cellBreakpoints.value) ?? onLine;
  }

  private get isCurrent(): boolean {
    return this.ranText === this.editor.text;
  }

  private show(wanted: number, glideMs: number, movesCursor: boolean): void {
    const timeline = this.timeline.value;
    if (!timeline) return;
    const step = Math.min(Math.max(wanted, 0), timeline.length);
    this.glideMs = Math.abs(step - this.step.value) === 1 ? glideMs : 0;
    this.step.value = step;
    if (this.isCurrent) this.editor.highlight(timeline.at(step), movesCursor);
  }

  private showCursor(): void {
    this.show(this.timeline.value?.stepAtText(this.editor.cursor) ?? 0, STEP_GLIDE_MS, false);
  }

  private runAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(), milliseconds);
  }

  /** One run is under way at a time. If the text or the maze changes meanwhile, another follows. */
  private async run(begun?: ReturnType<Runner>): Promise<void> {
    if (this.isRunning || this.isCurrent) return;
    const [{ text }, { maze }] = [this.editor, this];
    this.isRunning = true;
    const result = await (begun ?? this.runner(this.editor.contents)).catch(asApiError);
    this.isRunning = false;
    if (this.isClosed) return;
    if (text !== this.editor.text || maze !== this.maze) {
      this.runAfter(0);
    } else if (result instanceof Error) {
      this.problem.value = result;
      for (const act of this.waiting.splice(0)) if (act !== "erase") this.drive(act);
      if (result.status !== 413) this.runAfter(RETRY_MS);
    } else if (result.head.maze_version !== maze.head.version) {
      // The file has changed under us, and its new maze is on the way.
      this.runAfter(RETRY_MS);
    } else {
      this.ranText = text;
      batch(() => {
        [this.problem.value, this.timeline.value] = [null, new Timeline(maze, result)];
        this.editor.underline(result.head.marks);
        if (this.aim === "end") this.seek(Number.POSITIVE_INFINITY);
        else this.showCursor();
      });
      for (const act of this.waiting.splice(0)) {
        if (act === "erase") this.erase();
        else this.drive(act);
      }
    }
  }
}
