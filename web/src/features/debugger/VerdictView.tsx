import type { ComponentChildren, JSX } from "preact";
import type { Position, Verdict } from "../../api/types";
import { counted, sentence } from "../../ui/words";

interface Props {
  verdict: Verdict;
  /** If given, each reason that has a cell is a button. */
  onPick?: (at: Position) => void;
  children?: ComponentChildren;
}

export function VerdictView({ verdict, onPick, children }: Props): JSX.Element {
  return (
    <section class={`verdict ${verdict.success ? "good" : "bad"}`} aria-label="Verdict">
      <div class="row" aria-live="polite">
        <strong>{verdict.success ? "✓ Solved" : "✗ Not solved"}</strong>
        <span class="spring" />
        <span>{counted(verdict.commands, "command")}</span>
      </div>
      {verdict.reasons.length > 0 && (
        <ul>
          {verdict.reasons.map(({ text, at }) => (
            <li key={text}>
              {at && onPick ? (
                <button type="button" class="link" onClick={() => onPick(at)}>
                  {sentence(text)}
                </button>
              ) : (
                sentence(text)
              )}
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}
