import { effect, signal, untracked } from "@preact/signals";
import { engine } from "../../engine/engine";
import { Failure } from "../../model/failure";
import { Source } from "../../model/source";
import { flushAll } from "../../store/program-file";
import type { Case } from "../course/cases";
import type { Complaint, PythonEditor, Snapshot } from "./editor";
import { Playthrough, type Solver } from "./playthrough";
import { type Trial, Trials } from "./trials";

/** What a bench needs of the page that it is on. */
export interface BenchHost {
  /** What to run for this text and these breakpoints. */
  solver(source: string, breakpoints: number[]): Solver;
  /** A run ended well, and solves its case. */
  onWorks(solved: Case, output: Source, commands: number): Promise<void>;
  onFails(failed: Case, output: Source): void;
  onAllPass(trials: Trial[]): Promise<void>;
}

/** A solver being worked on: it keeps the editor, the open case and the latest run in step. */
export class SolverBench {
  readonly open = signal<{ case: Case; playthrough: Playthrough } | null>(null);
  readonly trials = signal<Trials | null>(null);
  readonly failure = signal<Failure | null>(null);
  /** The text that was last run. Nothing else is ever run without a press of a button. */
  private readonly ran = signal<{ snapshot: Snapshot; edits: number } | null>(null);
  private wanted: Case | null = null;
  private readonly stopWatching: (() => void)[];

  /** The playground's command has no editor. */
  constructor(
    readonly editor: PythonEditor | null,
    private readonly host: () => BenchHost,
  ) {
    this.stopWatching = editor ? this.watch(editor) : [];
  }

  get isEdited(): boolean {
    return this.ran.value !== null && this.ran.value.edits !== this.editor?.edits.value;
  }

  get activity(): string | null {
    return this.trials.value?.activity.value ?? this.open.value?.playthrough.activity.value ?? null;
  }

  /** Opens a case. A solver that has been run, and not changed since, runs on it too. */
  show(wanted: Case): Promise<void> {
    return this.guarded(async () => {
      if (await this.load(wanted)) if (this.ran.peek() && !this.isEdited) await this.start();
    });
  }

  run(): Promise<void> {
    return this.guarded(async () => {
      if (this.activity) return;
      this.trials.value = null;
      await this.start();
    });
  }

  tryAll(cases: Case[]): Promise<void> {
    return this.guarded(async () => {
      if (this.activity) return;
      const trials = new Trials(cases);
      this.trials.value = trials;
      const edits = this.editor?.edits.peek();
      await trials.run(this.solver());
      if (trials.hasPassed) await this.host().onAllPass(trials.done.peek());
      if (!trials.hasPassed && !trials.failed) return;
      if (trials.failed) await this.load(trials.failed.case);
      if (edits === this.editor?.edits.peek()) await this.start();
    });
  }

  stop(): void {
    this.trials.peek()?.stop();
    this.open.peek()?.playthrough.stop();
  }

  reveal(line: number): void {
    const place = this.ran.peek()?.snapshot.locate(line);
    if (place !== undefined) this.editor?.reveal(place);
  }

  close(): void {
    this.wanted = null;
    this.trials.peek()?.stop();
    this.open.peek()?.playthrough.close();
    for (const stop of this.stopWatching) stop();
    this.editor?.mark([]);
    this.editor?.underline([]);
  }

  private async guarded(work: () => Promise<void>): Promise<void> {
    this.failure.value = null;
    await work().catch((error) => {
      this.failure.value = Failure.of(error);
    });
  }

  /** Says whether the case is still the one that is wanted. */
  private async load(wanted: Case): Promise<boolean> {
    this.wanted = wanted;
    const puzzle = await engine.open(await wanted.load());
    if (this.wanted !== wanted) return false;
    this.open.peek()?.playthrough.close();
    this.open.value = { case: wanted, playthrough: new Playthrough(puzzle) };
    return true;
  }

  private solver(): Solver {
    const { editor } = this;
    // What it imports must be saved, and so should it be before it can hang the machine.
    void flushAll();
    return this.host().solver(editor?.source.text() ?? "", editor?.breakpoints ?? []);
  }

  private async start(): Promise<void> {
    const open = this.open.peek();
    if (!open || !this.wanted) return;
    const { editor } = this;
    const { playthrough } = open;
    const ran = editor && { snapshot: editor.snapshot(), edits: editor.edits.peek() };
    await playthrough.start(this.solver());
    if (playthrough.failure.peek() || this.open.peek() !== open) return;
    this.ran.value = ran;
    await playthrough.played();
    const verdict = playthrough.session.timeline.peek()?.verdict;
    if (verdict?.success && playthrough.run.peek()?.recording.ending?.kind === "finished") {
      await this.host().onWorks(open.case, playthrough.session.source, verdict.commands);
    } else if (!verdict?.success) {
      this.host().onFails(open.case, playthrough.session.source);
    } else {
      // It reached the goal, and then crashed or ran on. What it printed is no program.
      this.host().onFails(open.case, Source.of(""));
    }
  }

  private watch(editor: PythonEditor): (() => void)[] {
    // The editor takes no update while it is telling of one.
    const soon = (work: () => void) => untracked(() => queueMicrotask(work));
    const markLines = () => {
      const calls = this.open.value?.playthrough.moment.value?.calls ?? [];
      const snapshot = this.ran.value?.snapshot;
      soon(() => editor.mark(snapshot ? calls.map(({ line }) => snapshot.locate(line)) : []));
    };
    const underline = () => {
      const recording = this.open.value?.playthrough.run.value?.recording;
      const snapshot = this.ran.value?.snapshot;
      const complain = (line: number, severity: Complaint["severity"], message: string) =>
        snapshot ? [{ at: snapshot.locate(line), severity, message }] : [];
      const [failed] = recording?.callsAt(recording.length) ?? [];
      const advice = recording?.mistake?.advice;
      soon(() =>
        editor.underline([
          ...(recording?.warnings ?? []).flatMap(([line, text]) => complain(line, "warning", text)),
          ...(failed && advice ? complain(failed.line, "error", advice) : []),
        ]),
      );
    };
    let rerun = Promise.resolve();
    const followBreakpoints = () => {
      void editor.toggles.value;
      rerun = rerun.then(async () => {
        const playthrough = this.open.peek()?.playthrough;
        const before = playthrough?.run.peek()?.job.breakpoints;
        if (!before || this.isEdited || String(before) === String(editor.breakpoints)) return;
        await playthrough.setBreakpoints(editor.breakpoints);
      });
    };
    return [effect(markLines), effect(underline), effect(followBreakpoints)];
  }
}
