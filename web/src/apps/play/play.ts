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
/** A lesson's server is shared by a whole class. */
const POLL_MS = { playground: 400, site: 400, lesson: 1500 };

/** What lasts as long as the page, in the playground, on a site and in a lesson alike. */
export class Play {
  readonly shelf = signal<Shelf | null>(null);
  /** Why the store could not be looked at last time. */
  readonly failure = signal<Failure | null>(null);
  /** Counts the looks at the store, so that whatever failed to load can try again after each. */
  readonly looks = signal(0);
  readonly pars: Pars;
  readonly marking: Marking;
  /** Whether `eralk play` is behind the page. */
  readonly isPlayground: boolean;
  readonly library: Library;
  readonly dances: Outbox<DanceResult, { remark: string }>;
  private readonly workspaces = new Map<string, Workspace>();
  private looking = Promise.resolve();

  constructor(
    readonly store: Store,
    readonly host: keyof typeof POLL_MS,
  ) {
    this.isPlayground = host === "playground";
    this.pars = new Pars(store);
    this.marking = new Marking(store, (name, file, stop) => this.pars.of(name, file, stop));
    this.library = new Library(this.isPlayground);
    this.dances = new Outbox(store.id, async (id, result) => ({
      remark: await store.addResult(id, result),
    }));
  }

  /** Looks at the store every moment, which is how the page follows other tabs and editors. Gives the way to stop. */
  watch(): () => void {
    let isWatching = true;
    const look = async () => {
      if (!isWatching) return;
      await this.refresh();
      setTimeout(look, POLL_MS[this.host]);
    };
    setTimeout(look, this.shelf.peek() ? POLL_MS[this.host] : 0);
    return () => {
      isWatching = false;
    };
  }

  /** Looks at the store once more, after any look that is under way. */
  refresh(): Promise<void> {
    this.looking = this.looking.then(async () => {
      try {
        const shelf = await lookAt(this.store, this.isPlayground, this.shelf.peek() ?? undefined);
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
