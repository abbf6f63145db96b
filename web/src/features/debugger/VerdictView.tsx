import type { ComponentChildren, JSX } from "preact";
import type { Position, Verdict } from "../../api/types";
import { counted, sentence } from "../../ui/words";

interface Props {
  verdict: Verdict;
  /** If given, each reason that has a cell is a button. */
  onPick?: (at: Position) => void;
  /** While a beginner is on the way, a program that does not solve the puzzle is no mistake. */
  isGentle?: boolean;
  children?: ComponentChildren;
}

export function VerdictView({ verdict, onPick, isGentle, children }: Props): JSX.Element {
  const [mood, failed] = isGentle ? ["", "Not there yet"] : ["bad", "✗ Not solved"];
  return (
    <section class={`verdict ${verdict.success ? "good" : mood}`} aria-label="Verdict">
      <div class="row" aria-live="polite">
        <strong>{verdict.success ? "✓ Solved" : failed}</strong>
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
