import { impatient, json, noAnswer, path, send, text, versionOf } from "../api/http";
import type { DraftEntry, Save, Saved, Version } from "../api/types";
import { Source } from "../model/source";
import { Drafts } from "./drafts";
import { keepWork, recall } from "./local";
import { freshId, type Program, type ProgramStore } from "./store";

/** A team's unsubmitted work on a contest's server, by the problem's id. Organisers may read it. */
export class ContestStore implements ProgramStore {
  readonly id: string;
  /** The input that each problem is open on, which a save notes. */
  readonly openInputs = new Map<string, number>();

  constructor(
    contest: string,
    readonly team: number,
  ) {
    this.id = `contest:${contest}:${team}`;
  }

  drafts(): Promise<DraftEntry[]> {
    return json("GET", this.own("api/drafts"), undefined, impatient());
  }

  async program(name: string): Promise<Program> {
    const reply = await send("GET", this.own(path`api/drafts/${name}`), undefined, impatient());
    return { text: await reply.text().catch(noAnswer), version: versionOf(reply) };
  }

  saveProgram(name: string, source: Source, save: Save): Promise<Saved> {
    const query = new URLSearchParams({ ...save, serial: String(save.serial) });
    const input = this.openInputs.get(name);
    if (input !== undefined) query.set("input", String(input));
    const address = `${this.own(path`api/drafts/${name}`)}&${query}`;
    return json("PUT", address, source.blob(), impatient());
  }

  history(name: string): Promise<Version[]> {
    return json("GET", this.own(path`api/drafts/${name}/history`), undefined, impatient());
  }

  version(name: string, id: string): Promise<string> {
    return text(this.own(path`api/drafts/${name}/history/${id}`), impatient());
  }

  /** Takes over what format 1 kept in this browser, under a team's number and no contest's. */
  async adoptOldDrafts(problem: string): Promise<void> {
    const old = new Drafts(`contest/${this.team}`);
    const keep = (source: Source) =>
      this.saveProgram(problem, source, { base: "", writer: freshId(), serial: 1, origin: "edit" });
    for (const { source, save } of await old.of(problem)) {
      await keep(source);
      await old.drop(problem, save);
    }
    const key = `contest/${this.team}/${problem}/pasted`;
    const pasted = recall<string>(key);
    if (pasted) await keep(Source.of(pasted));
    keepWork(key, undefined);
  }

  /** Naming the team keeps a forgotten tab from the work of the next team to log in. */
  protected own(address: string): string {
    return `${address}?team=${this.team}`;
  }
}
