import { signal } from "@preact/signals";
import type { DanceResult } from "../../api/types";
import { Library } from "../../features/dance/library";
import { Marking } from "../../features/marks/marking";
import { Failure } from "../../model/failure";
import { Outbox } from "../../store/outbox";
import type { Store } from "../../store/store";
import { Pars } from "./pars";
import { lookAt, type Shelf } from "./shelf";
import { Workspace } from "./workspace";

/** How many puzzles stay open in the background, with their undo history and breakpoints. */
const KEPT = 6;
const POLL_MS = 400;

/** What lasts as long as the page, in the playground and on a site alike. */
export class Play {
  readonly shelf = signal<Shelf | null>(null);
  /** Why the store could not be looked at last time. */
  readonly failure = signal<Failure | null>(null);
  /** Counts the looks at the store, so that whatever failed to load can try again after each. */
  readonly looks = signal(0);
  readonly pars: Pars;
  readonly marking: Marking;
  readonly hasServer: boolean;
  readonly library: Library;
  readonly dances: Outbox<DanceResult, { remark: string }>;
  private readonly workspaces = new Map<string, Workspace>();
  private looking = Promise.resolve();

  constructor(
    readonly store: Store,
    { hasServer }: { hasServer: boolean },
  ) {
    this.hasServer = hasServer;
    this.pars = new Pars(store);
    this.marking = new Marking(store, (name, file, stop) => this.pars.of(name, file, stop));
    this.library = new Library(hasServer);
    this.dances = new Outbox(store.id, async (id, result) => ({
      remark: await store.addResult(id, result),
    }));
  }

  /** Looks at the store every moment from now on, which is how the page follows other tabs and editors. */
  watch(): void {
    void this.refresh().then(() => setTimeout(() => this.watch(), POLL_MS));
  }

  /** Looks at the store once more, after any look that is under way. */
  refresh(): Promise<void> {
    this.looking = this.looking.then(async () => {
      try {
        const shelf = await lookAt(this.store, this.shelf.peek() ?? undefined);
        if (shelf.listing.has_solver) this.pars.fill(shelf.listing.puzzles);
        this.shelf.value = shelf;
        this.failure.value = null;
        this.looks.value++;
      } catch (error) {
        this.failure.value = Failure.of(error);
      }
    });
    return this.looking;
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
