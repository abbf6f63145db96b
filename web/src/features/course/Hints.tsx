import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Markdown } from "../../ui/Markdown";

/** A puzzle's hints, one more at each request. */
export function Hints({ hints }: { hints: string[] }): JSX.Element | null {
  const shown = useSignal(0);
  if (hints.length === 0) return null;
  const isAll = shown.value >= hints.length;
  const more = () => {
    shown.value = isAll ? 0 : shown.value + 1;
  };
  return (
    <section class="hints" aria-label="Hints">
      <ol aria-live="polite">
        {hints.slice(0, shown.value).map((hint) => (
          <li key={hint}>
            <Markdown text={hint} />
          </li>
        ))}
      </ol>
      <button type="button" onClick={more}>
        {isAll ? "Hide the hints" : shown.value === 0 ? "Give me a hint" : "Another hint"}
      </button>
    </section>
  );
}
