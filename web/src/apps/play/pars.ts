import { signal } from "@preact/signals";
import type { Par, PuzzleEntry } from "../../api/types";
import { engine } from "../../engine/engine";
import { SOLVER_VERSION, solve } from "../../engine/solver";
import type { Item } from "../../features/course/outline";
import type { PuzzleFile } from "../../model/maze";
import { pause } from "../../model/pause";
import { recall, remember } from "../../store/local";
import type { Store } from "../../store/store";

interface Kept {
  format: 1;
  solver: string;
  /** By the puzzle's path and version. The latest come last. */
  pars: [string, Par][];
}

/** Enough for any course, and a small part of the browser's local storage. */
const MOST_KEPT = 1000;

/** Until then, a page that is opening needs the processor itself. */
const FILL_AFTER_MS = 1500;

/** Each puzzle's par: published with a site, or else worked out once and remembered. */
export class Pars {
  private readonly known;
  private readonly key: string;
  /** The puzzles that `fill` has taken up, so that none is tried twice. */
  private readonly tried = new Set<string>();
  private filling = pause(FILL_AFTER_MS);
  /** Whoever asks waits for the answers before, one of which may be the same. */
  private solving: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: Store) {
    this.key = `pars.${store.id}`;
    const kept = recall<Kept>(this.key);
    this.known = signal(new Map(kept?.solver === SOLVER_VERSION ? kept.pars : []));
  }

  /** A component that asks is drawn again when the answer comes. */
  ifKnown(name: string, version: string): Par | undefined {
    return this.store.par?.(version) ?? this.known.value.get(`${name} ${version}`);
  }

  async of(name: string, file: PuzzleFile, stop?: AbortSignal): Promise<Par> {
    const known = this.ifKnown(name, file.version);
    if (known) return known;
    const answer = this.solving.then(
      () => this.ifKnown(name, file.version) ?? this.workOut(name, file, stop),
    );
    this.solving = answer.catch(() => {});
    return answer;
  }

  /** The stars that the shortest working programs earn. Until their par is known, that is one. */
  stars(item: Item): number {
    let commands = 0;
    let par = 0;
    for (const { entry } of item.cases ?? [item]) {
      if (!entry?.best) return 0;
      commands += entry.best.commands;
      par += this.ifKnown(entry.name, entry.maze_version)?.commands ?? Number.NaN;
    }
    return engine.stars(commands, Number.isNaN(par) ? undefined : { commands: par });
  }

  /** Works out in the background the pars that solved puzzles need for their stars. */
  fill(entries: PuzzleEntry[]): void {
    for (const { name, maze_version, best } of entries) {
      const key = `${name} ${maze_version}`;
      if (!best || this.tried.has(key) || this.ifKnown(name, maze_version)) continue;
      this.tried.add(key);
      const work = async () => void (await this.of(name, await this.store.puzzle(name)));
      this.filling = this.filling.then(work).catch(() => {});
    }
  }

  private async workOut(name: string, file: PuzzleFile, stop?: AbortSignal): Promise<Par> {
    const { par } = await solve(file.bytes, stop);
    const pars = [...this.known.peek().set(`${name} ${file.version}`, par)].slice(-MOST_KEPT);
    this.known.value = new Map(pars);
    remember(this.key, { format: 1, solver: SOLVER_VERSION, pars } satisfies Kept);
    return par;
  }
}
