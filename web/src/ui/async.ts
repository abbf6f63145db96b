import { type ReadonlySignal, type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Failure } from "../model/failure";

interface Loading<T> {
  value?: T;
  failure?: Failure;
}

/** Loads now and when `keys` change. After each answer, `againAfter` may give the milliseconds to the next. */
export function useLoad<T>(
  load: (signal: AbortSignal) => Promise<T>,
  keys: unknown[],
  againAfter?: (failure?: Failure) => number | false,
): Loading<T> & { reload: () => void } {
  const state = useSignal<Loading<T> & { keys?: unknown[] }>({});
  const reloads = useSignal(0);
  useEffect(() => {
    const stop = new AbortController();
    let timer = 0;
    const attempt = async () => {
      const next: Loading<T> = await load(stop.signal).then(
        (value) => ({ value }),
        (error) => ({
          value: isFor(state.value.keys, keys) ? state.value.value : undefined,
          failure: Failure.of(error),
        }),
      );
      if (stop.signal.aborted) return;
      state.value = { ...next, keys };
      const pause = againAfter?.(next.failure);
      if (pause) timer = setTimeout(attempt, pause);
    };
    void attempt();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [...keys, reloads.value]);
  return { ...(isFor(state.value.keys, keys) ? state.value : {}), reload: () => reloads.value++ };
}

function isFor(loaded: unknown[] | undefined, keys: unknown[]): boolean {
  return keys.every((key, index) => key === loaded?.[index]);
}

export interface Action {
  /** Does the work unless some is under way, and keeps its error to show. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: ReadonlySignal<boolean>;
  failure: Signal<Failure | undefined>;
}

export function useAction(): Action {
  const busy = useSignal(false);
  const failure = useSignal<Failure | undefined>(undefined);
  const run = async (work: () => Promise<unknown>) => {
    if (busy.value) return;
    [busy.value, failure.value] = [true, undefined];
    await work().catch((error) => {
      failure.value = Failure.of(error);
    });
    busy.value = false;
  };
  return { run, busy, failure };
}

/** A form's submit handler, which is given the fields by name. */
export function onSubmit(
  handle: (fields: Record<string, string>, form: HTMLFormElement) => void,
): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    handle(
      Object.fromEntries(
        [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]),
      ),
      form,
    );
  };
}
