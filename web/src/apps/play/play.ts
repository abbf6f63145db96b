import type { DanceResult } from "../../api/types";
import { Library } from "../../features/dance/library";
import { Outbox } from "../../store/outbox";
import type { Store } from "../../store/store";
import { Workspace } from "./workspace";

/** How many puzzles stay open in the background, with their undo history and breakpoints. */
const KEPT = 6;

/** What lasts as long as the page, in the playground and on a site alike. */
export class Play {
  readonly hasServer: boolean;
  readonly library: Library;
  readonly dances: Outbox<DanceResult, { remark: string }>;
  private readonly workspaces = new Map<string, Workspace>();

  constructor(
    readonly store: Store,
    { hasServer }: { hasServer: boolean },
  ) {
    this.hasServer = hasServer;
    this.library = new Library(hasServer);
    this.dances = new Outbox(store.id, async (id, result) => ({
      remark: await store.addResult(id, result),
    }));
  }

  workspace(name: string): Workspace {
    const { workspaces } = this;
    const workspace = workspaces.get(name) ?? new Workspace(this.store, name);
    workspaces.delete(name);
    workspaces.set(name, workspace);
    for (const old of [...workspaces.values()].slice(0, -KEPT)) {
      if (!old.isIdle) continue;
      old.close();
      workspaces.delete(old.name);
    }
    return workspace;
  }
}
