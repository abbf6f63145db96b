import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "./playthrough";
import type { Call } from "./recording";

interface Props {
  moment: Moment;
  onLine: (line: number) => void;
}

/** The tracer notes the variables of this many calls, and of the outermost. */
const MOST_CALLS = 12;

/** The calls that are under way with their variables, and what has been printed. */
export function MomentView({ moment, onLine }: Props): JSX.Element | null {
  const { calls, variables, log } = moment;
  const known = typeof variables === "string" ? [] : variables;
  const scopes: (Call | null)[] = calls.length > 0 ? calls : known.map(() => null);
  const isShown = (depth: number) => depth < MOST_CALLS || depth === scopes.length - 1;
  const hidden = scopes.length - MOST_CALLS - 1;
  const scope = (call: Call | null, depth: number) => (
    <li key={depth}>
      {depth > MOST_CALLS && <p class="quiet">… {hidden} more calls …</p>}
      {call ? (
        <button type="button" class="link" onClick={() => onLine(call.line)}>
          {depth === 0 ? "Line" : "called from line"} {call.line}
          {call.name !== "<module>" && `, in ${call.name}`}
        </button>
      ) : (
        "At the end"
      )}
      <dl>
        {known[depth]?.flatMap(([name, value]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} value`}>{value}</dd>,
        ])}
      </dl>
    </li>
  );
  return (
    <div class="moment">
      <section aria-label="Calls and variables">
        <ol>{scopes.map((call, depth) => isShown(depth) && scope(call, depth))}</ol>
        {variables === "coming" && <p class="quiet">Finding the variables…</p>}
        {variables === "unknown" && (
          <p class="quiet">No variables here: run again, the solver did something else.</p>
        )}
      </section>
      {log && <Log text={log} />}
    </div>
  );
}

function Log({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    <pre ref={box} class="log">
      <output aria-label="Printed" aria-live="off">
        {text}
      </output>
    </pre>
  );
}
