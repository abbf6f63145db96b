import { impatient, json, path, withQuery } from "../api/http";
import type { DraftEntry } from "../api/types";
import { Source } from "../model/source";
import { Drafts } from "./drafts";
import { HttpPrograms } from "./http-programs";
import { keepWork, recall } from "./local";
import { saveOnce } from "./store";

/** A team's unsubmitted work on a contest's server, by the problem's id. Organisers may read it. */
export class ContestStore extends HttpPrograms {
  readonly id: string;
  /** The input that each problem is open on, which a save notes. */
  readonly openInputs = new Map<string, number>();

  constructor(
    contest: string,
    readonly team: number,
  ) {
    super();
    this.id = `contest:${contest}:${team}`;
  }

  drafts(): Promise<DraftEntry[]> {
    return json("GET", this.own("api/drafts"), undefined, impatient());
  }

  /** Takes over what format 1 kept in this browser, under a team's number and no contest's. */
  async adoptOldDrafts(problem: string): Promise<void> {
    const old = new Drafts(`contest/${this.team}`);
    const keep = (source: Source) => saveOnce(this, problem, source, "");
    for (const { source, save } of await old.of(problem)) {
      await keep(source);
      await old.drop(problem, save);
    }
    const key = `contest/${this.team}/${problem}/pasted`;
    const pasted = recall<string>(key);
    if (pasted) await keep(Source.of(pasted));
    keepWork(key, undefined);
  }

  protected programAddress(name: string, query?: Record<string, string>): string {
    const input = query && this.openInputs.get(name);
    return this.own(path`api/drafts/${name}`, input ? { ...query, input: String(input) } : query);
  }

  protected historyAddress(name: string, rest: string): string {
    return this.own(path`api/drafts/${name}/history` + rest);
  }

  /** Naming the team keeps a forgotten tab from the work of the next team to log in. */
  private own(address: string, query?: Record<string, string>): string {
    return withQuery(address, { team: String(this.team), ...query });
  }
}
