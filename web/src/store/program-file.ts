import { signal } from "@preact/signals";
import type { Save } from "../api/types";
import { Failure } from "../model/failure";
import type { Source } from "../model/source";
import { Drafts, isShort } from "./drafts";
import { recover } from "./recovery";
import { freshId, type Program, type ProgramStore } from "./store";

export type FileState =
  | { kind: "saved"; stamp?: string }
  | { kind: "saving" }
  | { kind: "failed"; failure: Failure }
  /** The stored program has changed too. It stays, and each edit here goes to the history. */
  | { kind: "conflict" };

/** What happened to the text without the player's asking. */
export type FileNews = "replaced" | "set_aside";

/** The text that is being edited. */
export interface Buffer {
  readonly source: Source;
  /** Puts in another's text. Edits from before cannot be undone in it. */
  load(text: string): void;
  /** Puts in a text as an edit of the player's own. */
  replace(text: string): void;
}

const SAVE_AFTER_MS = 400;
const RETRY_MS = 1000;

/** The files whose latest edit their store does not have. */
const unsaved = new Set<ProgramFile>();

/** Sends every waiting edit now. Gives the files that stay unsaved all the same. */
export async function flushAll(): Promise<ProgramFile[]> {
  await Promise.all([...unsaved].map((file) => file.flush()));
  return [...unsaved];
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some((file) => file.isAtRisk)) event.preventDefault();
});

/** Keeps a buffer and a stored program the same, and loses neither side's changes. */
export class ProgramFile<Own extends Buffer = Buffer> {
  readonly state = signal<FileState>({ kind: "saved" });
  readonly news = signal<FileNews | null>(null);
  readonly buffer: Own;
  private readonly drafts: Drafts;
  /** The save that would bring the buffer's text to the store. */
  private next: Save;
  /** The latest serials that the browser's draft and the store are known to have. */
  private drafted = 0;
  private stored = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving: Promise<void> = Promise.resolve();

  private constructor(
    readonly store: ProgramStore,
    readonly name: string,
    { text, version }: Program,
    makeBuffer: (text: string, onEdit: () => void) => Own,
  ) {
    this.drafts = new Drafts(store.id);
    this.next = { base: version, writer: freshId(), serial: 0, origin: "edit" };
    this.buffer = makeBuffer(text, () => this.edited());
  }

  /** Opens a program, with whatever a closed tab left unsaved of it. */
  static async open<Own extends Buffer>(
    store: ProgramStore,
    name: string,
    makeBuffer: Promise<(text: string, onEdit: () => void) => Own>,
  ): Promise<ProgramFile<Own>> {
    const load = async () => {
      const recovery = await recover(store, name);
      const draft = recovery.unsaved;
      const program = draft
        ? { text: draft.source.text(), version: draft.save.base }
        : await store.program(name);
      return { ...recovery, program };
    };
    const [{ program, unsaved: draft, setAside }, make] = await Promise.all([load(), makeBuffer]);
    const file = new ProgramFile(store, name, program, make);
    if (draft) {
      file.edited();
      if (await file.keepDraft()) await file.drafts.drop(name, draft.save);
    }
    if (setAside.length > 0) file.news.value = "set_aside";
    for (const { save } of setAside) await file.drafts.drop(name, save);
    return file;
  }

  /** The id of the stored text that the buffer's is, or grew from. */
  get version(): string {
    return this.next.base;
  }

  /** Whether closing the page now would lose something. */
  get isAtRisk(): boolean {
    return this.next.serial > Math.max(this.drafted, this.stored);
  }

  /**
   * Takes up what another tab or program wrote, and says whether it could look. If there are edits
   * here too it cannot, and saving them finds the conflict.
   */
  async follow(stamp: string): Promise<boolean> {
    const before = this.state.peek();
    if (before.kind !== "saved") return false;
    if (stamp === before.stamp) return true;
    const theirs = await this.store.program(this.name);
    if (this.state.peek() !== before) return false;
    if (theirs.version !== this.next.base) {
      if (this.buffer.source.size > 0) this.news.value = "replaced";
      this.take(theirs);
    }
    return true;
  }

  /** Ends a conflict. The other text stays in the history. */
  async resolve(keep: "mine" | "theirs"): Promise<void> {
    await this.flushOrFail();
    const { serial } = this.next;
    const theirs = await this.store.program(this.name);
    if (this.state.peek().kind !== "conflict") return;
    if (keep === "mine") {
      this.next = { ...this.next, base: theirs.version };
      this.edited();
      await this.flush();
    } else if (serial === this.next.serial) {
      this.take(theirs);
    }
  }

  /** Makes a text from the history the program. The one that it replaces joins the history. */
  async restore(text: string): Promise<void> {
    await this.flushOrFail();
    const isInConflict = this.state.peek().kind === "conflict";
    this.buffer.replace(text);
    this.next = { ...this.next, origin: "restored" };
    await (isInConflict ? this.resolve("mine") : this.flush());
  }

  /** Saves now what would be saved soon. One save is under way at a time. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.saving = this.saving.then(() => this.save());
    return this.saving;
  }

  private async flushOrFail(): Promise<void> {
    await this.flush();
    const state = this.state.peek();
    if (state.kind === "failed") throw state.failure;
  }

  private edited(): void {
    this.next = { ...this.next, serial: this.next.serial + 1, origin: "edit" };
    unsaved.add(this);
    this.news.value = null;
    if (this.state.peek().kind === "saved") this.state.value = { kind: "saving" };
    // A long draft would slow each keystroke, so it waits until a save has failed.
    if (isShort(this.buffer.source)) void this.keepDraft();
    this.flushAfter(SAVE_AFTER_MS);
  }

  private take(theirs: Program): void {
    void this.drafts.drop(this.name, this.next);
    this.next = { ...this.next, base: theirs.version, writer: freshId() };
    this.buffer.load(theirs.text);
    this.state.value = { kind: "saved" };
  }

  private async keepDraft(): Promise<boolean> {
    const save = this.next;
    const isSafe = await this.drafts.keep({ name: this.name, source: this.buffer.source, save });
    if (isSafe) this.drafted = Math.max(this.drafted, save.serial);
    return isSafe;
  }

  private flushAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), milliseconds);
  }

  private async save(): Promise<void> {
    const save = this.next;
    if (save.serial === this.stored) return;
    const result = await this.store
      .saveProgram(this.name, this.buffer.source, save)
      .catch(Failure.of);
    if (result instanceof Failure) {
      if (this.isAtRisk) await this.keepDraft();
      this.state.value = { kind: "failed", failure: result };
      this.flushAfter(RETRY_MS);
      return;
    }
    this.stored = save.serial;
    const isLatest = save.serial === this.next.serial;
    if (isLatest) unsaved.delete(this);
    if (result.kind === "conflict") {
      // The draft stays, so that after a reload the page still tells where these edits went.
      this.state.value = result;
      return;
    }
    this.next = { ...this.next, base: result.version };
    this.state.value = isLatest ? result : { kind: "saving" };
    await this.drafts.drop(this.name, save);
  }
}
