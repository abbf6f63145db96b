import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { Failure } from "../model/failure";
import { keepWork, keysUnder, recall } from "./local";

export type Delivery<Receipt> =
  | { kind: "sending" }
  | { kind: "waiting"; failure: Failure }
  | { kind: "refused"; failure: Failure }
  | { kind: "stored"; receipt: Receipt };

interface Kept<Item> {
  format: 1;
  at: number;
  item: Item;
}

const RETRY_MS = 1500;
/** Unknown, too large and invalid: refusals that no later try could change. */
const FINAL_STATUSES = [404, 413, 422];

/**
 * Things that wait in the browser until they are stored, through reloads too. Any tab may send any
 * of them, and send it again, so `deliver` must store an id only once.
 */
export class Outbox<Item, Receipt> {
  /** How many could not be stored yet, and why. */
  readonly stuck = signal<{ count: number; failure: Failure } | null>(null);
  /** Those added here, whose fate the page shows even if another tab delivers them first. */
  private readonly own = new Map<string, { item: Item; delivery: Signal<Delivery<Receipt>> }>();
  private readonly prefix: string;
  private sending: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(
    storeId: string,
    private readonly deliver: (id: string, item: Item) => Promise<Receipt>,
  ) {
    this.prefix = `outbox.${storeId}/`;
    this.sendSoon();
  }

  add(id: string, item: Item): ReadonlySignal<Delivery<Receipt>> {
    const delivery = signal<Delivery<Receipt>>({ kind: "sending" });
    this.own.set(id, { item, delivery });
    keepWork(this.prefix + id, { format: 1, at: Date.now(), item } satisfies Kept<Item>);
    this.sendSoon();
    return delivery;
  }

  /** Oldest first. */
  waiting(): Map<string, Item> {
    const kept = keysUnder(this.prefix).flatMap((key) => {
      const found = recall<Kept<Item>>(key);
      return found ? [{ ...found, id: key.slice(this.prefix.length) }] : [];
    });
    const all = new Map(kept.sort((a, b) => a.at - b.at).map(({ id, item }) => [id, item]));
    for (const [id, { item }] of this.own) all.set(id, item);
    return all;
  }

  /** Stops sending. What waits is sent by the next outbox of the same store. */
  close(): void {
    this.isClosed = true;
  }

  private sendSoon(): void {
    clearTimeout(this.timer);
    this.sending = this.sending.then(() => this.sendAll());
  }

  private async sendAll(): Promise<void> {
    const failures: Failure[] = [];
    for (const [id, item] of this.waiting()) {
      if (this.isClosed) return;
      const delivery = await this.send(id, item);
      const own = this.own.get(id);
      if (own) own.delivery.value = delivery;
      if (delivery.kind === "waiting") {
        failures.push(delivery.failure);
      } else {
        this.own.delete(id);
        keepWork(this.prefix + id, undefined);
      }
    }
    this.stuck.value =
      failures.length > 0 ? { count: failures.length, failure: failures[0] } : null;
    if (failures.length > 0) this.timer = setTimeout(() => this.sendSoon(), RETRY_MS);
  }

  private async send(id: string, item: Item): Promise<Delivery<Receipt>> {
    try {
      return { kind: "stored", receipt: await this.deliver(id, item) };
    } catch (error) {
      const failure = Failure.of(error);
      return {
        kind: FINAL_STATUSES.includes(failure.status ?? 0) ? "refused" : "waiting",
        failure,
      };
    }
  }
}
