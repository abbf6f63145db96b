import { effect, untracked } from "@preact/signals";
import type { Command, Mark } from "../../api/types";
import { engine } from "../../engine/engine";
import type { Puzzle } from "../../model/maze";
import { END, Session } from "../../model/session";
import { Source } from "../../model/source";
import type { Timeline } from "../../model/timeline";
import type { Buffer } from "../../store/program-file";
import { Editor } from "../code-editor/editor";
import { Playback, type Replay } from "./playback";

/** A program that is open in the debugger. It keeps an editor and a session in step. */
export class OpenProgram implements Buffer, Replay {
  readonly session: Session;
  readonly playback: Playback;
  readonly editor: Editor;
  /** What to say of some steps, beside the engine's own warnings. */
  remarks = new Map<number, string>();
  /** Which command to erase is known only once the latest text has run. Later keys wait too. */
  private waiting: (Command | "erase")[] = [];
  private underlined: Timeline | null = null;
  private readonly stopWatching: () => void;

  /** With no `onEdit`, the text is read-only. */
  constructor(puzzle: Puzzle, text: string, onEdit?: () => void) {
    // The engine runs a long text while the editor splits it into lines.
    this.session = new Session(puzzle, Source.of(text), engine.run);
    this.playback = new Playback(this.session);
    this.editor = new Editor(text, !onEdit, {
      changed: (byPlayer) => {
        this.playback.pause();
        this.session.setSource(this.editor.source, byPlayer ? this.editor.place : END);
        if (byPlayer) onEdit?.();
      },
      moved: () => {
        this.playback.pause();
        this.session.showPlace(this.editor.place);
      },
      breakpoints: (places) => {
        this.session.breakpoints.inText = places;
      },
    });
    this.stopWatching = effect(() => {
      const { timeline, step, failure } = this.session;
      void [timeline.value, step.value, failure.value];
      // The editor takes no update while it is telling of one.
      untracked(() => queueMicrotask(() => this.showSession()));
    });
  }

  /** For `ProgramFile.open`: makes an editable program, once the puzzle has loaded. */
  static async on(
    puzzle: Promise<Puzzle>,
  ): Promise<(text: string, onEdit: () => void) => OpenProgram> {
    const loaded = await puzzle;
    return (text, onEdit) => new OpenProgram(loaded, text, onEdit);
  }

  /** A read-only program, which is closed at `stop`. */
  static until(stop: AbortSignal, puzzle: Puzzle, text: string): OpenProgram {
    stop.throwIfAborted();
    const program = new OpenProgram(puzzle, text);
    stop.addEventListener("abort", () => program.close());
    return program;
  }

  get source(): Source {
    return this.session.source;
  }

  load(text: string): void {
    this.waiting = [];
    this.editor.load(text);
  }

  replace(text: string): void {
    if (!this.editor.isReadOnly) this.editor.replace(text);
  }

  /** Stops running the text, and takes the editor's listeners off the window. */
  close(): void {
    this.stopWatching();
    this.playback.pause();
    this.session.close();
    this.editor.view.destroy();
  }

  /** Adds a command after the one shown. */
  drive(command: Command): void {
    if (this.waiting.length > 0) this.waiting.push(command);
    else if (!this.editor.isReadOnly) this.editor.record(command);
  }

  /** Takes back the command shown. */
  erase(): void {
    const { timeline, step, isCurrent, failure } = this.session;
    if (this.editor.isReadOnly) return;
    if (!isCurrent.value) {
      // After a failure no run may come, and the keys behind this one would wait for good.
      if (!failure.value) this.waiting.push("erase");
    } else if (timeline.value && step.value > 0) {
      this.editor.erase(timeline.value.at(step.value), timeline.value.at(step.value - 1).to);
    }
  }

  /** Brings the editor to the step shown, and lets through the keys that waited for the run. */
  showSession(): void {
    const { session, editor } = this;
    const timeline = session.timeline.peek();
    if (timeline && session.isCurrent.peek()) {
      if (timeline !== this.underlined) editor.underline(this.marksOn(timeline));
      this.underlined = timeline;
      editor.highlight(timeline.at(session.step.peek()), !session.followsText);
    } else if (!session.failure.peek()) {
      return;
    }
    for (const act of this.waiting.splice(0)) {
      if (act === "erase") this.erase();
      else this.drive(act);
    }
  }

  private marksOn(timeline: Timeline): Mark[] {
    const mark = ([step, message]: [number, string]): Mark => {
      const { from, to } = timeline.at(step);
      return { from, to, message, kind: "unknown_word" };
    };
    return [...timeline.marks, ...[...this.remarks].map(mark)];
  }
}
