import { signal } from "@preact/signals";
import { asApiError } from "../api/http";
import type { Program } from "../api/types";
import { dropDraft, keepDraft } from "../editor/drafts";
import type { Editor } from "../editor/editor";
import { api } from "./api";

export type FileState =
  | { kind: "saved"; copy?: string | null; stamp?: string }
  | { kind: "saving" }
  | { kind: "failed"; cause: string }
  | { kind: "conflict"; theirs: Program; copy: string };

const SAVE_AFTER_MS = 400;
const RETRY_MS = 1000;

/** Keeps an editor's text and `Outputs/NAME.out` the same, and loses neither side's changes. */
export class ProgramFile {
  readonly state = signal<FileState>({ kind: "saved" });
  private timer = 0;
  private isSaving = false;
  private draftIsSafe = true;
  /** Set once the player has chosen their text over the file's, which is then kept as a copy. */
  private keepsTheirs = false;

  constructor(
    private readonly name: string,
    private readonly draftKey: string,
    private readonly editor: Editor,
    private base: string,
  ) {}

  /** Whether closing the page now would lose something. */
  get isAtRisk(): boolean {
    return this.state.value.kind !== "saved" && !this.draftIsSafe;
  }

  edited(): void {
    this.keepDraft();
    if (this.state.value.kind === "saved") this.state.value = { kind: "saving" };
    this.saveAfter(SAVE_AFTER_MS);
  }

  /**
   * Takes up what another program wrote, and says whether it could look. If there are edits too it
   * cannot, and saving them finds the conflict.
   */
  async follow(stamp: string): Promise<boolean> {
    const before = this.state.value;
    if (before.kind !== "saved") return false;
    if (stamp === before.stamp) return true;
    const theirs = await api.program(this.name);
    if (this.state.value !== before) return false;
    if (theirs.version !== this.base) this.take(theirs, before.copy);
    return true;
  }

  resolve(keep: "mine" | "theirs"): void {
    const state = this.state.value;
    if (state.kind !== "conflict") return;
    if (keep === "theirs") {
      this.take(state.theirs, state.copy);
    } else {
      [this.base, this.keepsTheirs, this.state.value] = [
        state.theirs.version,
        true,
        { kind: "saving" },
      ];
      this.saveAfter(0);
    }
  }

  private take(theirs: Program, copy?: string | null): void {
    this.base = theirs.version;
    this.editor.replace(theirs.text);
    dropDraft(this.draftKey);
    this.state.value = { kind: "saved", copy };
  }

  private keepDraft(): void {
    this.draftIsSafe = keepDraft(this.draftKey, { text: this.editor.contents, base: this.base });
  }

  private saveAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), milliseconds);
  }

  private async save(): Promise<void> {
    if (this.isSaving || ["saved", "conflict"].includes(this.state.value.kind)) return;
    const { text } = this.editor;
    this.isSaving = true;
    const result = await api
      .saveProgram(this.name, this.editor.contents, this.base, this.keepsTheirs)
      .catch(asApiError);
    this.isSaving = false;
    if (result instanceof Error) {
      this.state.value = { kind: "failed", cause: result.message };
      this.saveAfter(RETRY_MS);
      return;
    }
    if (result.kind === "saved") [this.base, this.keepsTheirs] = [result.version, false];
    if (text !== this.editor.text) {
      this.edited();
    } else {
      if (result.kind === "saved") dropDraft(this.draftKey);
      this.state.value = result;
    }
  }
}
