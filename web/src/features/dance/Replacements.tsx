// The commands that a dance replaced, for its results and for the debugger.

import type { JSX } from "preact";
import type { DanceOutcome, Replacement } from "../../api/types";
import { grouped } from "../../ui/words";

/** The debugger underlines more. */
const MOST_LISTED = 50;

function inWords({ step, written, ran }: Replacement, { spoiled_at }: DanceOutcome): string {
  if (written === ran) return `${ran} was drawn at random, and by luck was right`;
  return `${ran} ran in place of ${written}${step === spoiled_at ? ", which spoiled the run" : ""}`;
}

/** What to say of each step, for `OpenProgram`. */
export function remarksOn(outcome: DanceOutcome): Map<number, string> {
  return new Map(outcome.replaced.map((it) => [it.step, inWords(it, outcome)]));
}

interface Props {
  of: DanceOutcome;
  /** If given, each is a button that leads to its step. */
  onPick?: (step: number) => void;
}

export function Replacements({ of: outcome, onPick }: Props): JSX.Element | null {
  const { replaced, spoiled_at, randomised, verdict } = outcome;
  if (replaced.length === 0) return null;
  const spoiler = replaced.filter(({ step }) => step === spoiled_at);
  const others = replaced.filter(({ step }) => step !== spoiled_at).slice(0, MOST_LISTED);
  const unlisted = randomised - spoiler.length - others.length;
  const line = (replacement: Replacement) => {
    const { step } = replacement;
    const text = `Command ${step}: ${inWords(replacement, outcome)}`;
    return (
      <li key={step} class={step === spoiled_at ? "spoiler" : undefined}>
        {onPick ? (
          <button type="button" class="link" onClick={() => onPick(step)}>
            {text}
          </button>
        ) : (
          text
        )}
      </li>
    );
  };
  return (
    <ul class="replaced" aria-label="Replaced commands">
      {!verdict.success && spoiled_at === null && <li>The program fails as it is written, too.</li>}
      {[...spoiler, ...others].map(line)}
      {unlisted > 0 && <li class="quiet">and {grouped(unlisted)} more</li>}
    </ul>
  );
}
