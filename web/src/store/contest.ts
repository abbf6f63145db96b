import type { Input } from "../api/types";
import { BrowserPrograms } from "./browser/programs";
import { Drafts } from "./drafts";
import { recall, remember } from "./local";

/** A team's programs, by the problem's id. They stay in the browser until they are submitted. */
export class ContestStore extends BrowserPrograms {
  constructor(
    contest: string,
    private readonly team: number,
  ) {
    super(`contest:${contest}:${team}`);
  }

  /** Notes which input a problem's text was last edited on. */
  noteWrittenFor(problem: string, { issued_at }: Pick<Input, "issued_at">): void {
    remember(`writtenFor.${this.id}/${problem}`, issued_at);
  }

  isWrittenForOther(problem: string, { issued_at }: Input): boolean {
    return (recall(`writtenFor.${this.id}/${problem}`) ?? issued_at) !== issued_at;
  }

  /** Takes over a draft of format 1, which names a team's number and no contest. Its base tells the input. */
  async adoptOldDraft(problem: string): Promise<void> {
    const old = new Drafts(`contest/${this.team}`);
    for (const { source, save } of await old.of(problem)) {
      await this.saveProgram(problem, source, { ...save, base: "" });
      this.noteWrittenFor(problem, { issued_at: Number(save.base) });
      await old.drop(problem, save);
    }
  }
}
