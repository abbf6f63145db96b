import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { engine } from "../../engine/engine";
import { solve } from "../../engine/solver";
import type { Cell } from "../../model/maze";
import { useLoad } from "../../ui/async";
import { sentence } from "../../ui/words";
import type { Easel } from "./easel";

interface Props {
  easel: Easel;
  hasSolver: boolean;
  /** Where to put the cell at fault. */
  faults: Signal<Cell[]>;
}

const SOLVE_AFTER_MS = 400;

/** The rules' answer at once, and the solver's after a pause in the drawing. */
export function Check({ easel, hasSolver, faults }: Props): JSX.Element {
  const { sketch } = easel.work.value;
  const { value: file, failure: flaw } = useLoad((stop) => engine.drawn(sketch, stop), [sketch]);
  const solved = useLoad(
    async (stop) => {
      if (!file || !hasSolver) return undefined;
      await new Promise((resume) => setTimeout(resume, SOLVE_AFTER_MS));
      return (await solve(new Blob([file]), stop)).par;
    },
    [file],
  );
  useEffect(() => {
    faults.value = flaw?.at ? [easel.maze.value.cellAt(flaw.at)] : [];
  }, [flaw]);
  const isUnsolved = solved.value?.commands === null;
  const mood = flaw || isUnsolved ? "bad" : file ? "good" : "";
  return (
    <output aria-label="Check" class={`verdict check ${mood}`}>
      {!file && !flaw && "Checking…"}
      {flaw && (
        <>
          <strong>✗ {sentence(flaw.message)}</strong>
          <div>{sentence(flaw.help ?? "")}</div>
        </>
      )}
      {file && (
        <>
          <strong>{isUnsolved ? "⚠ Valid, but no solution was found" : "✓ Valid"}</strong>
          <div>{solved.value && `The solver says: ${solved.value.summary}`}</div>
          <div>{solved.failure && `No word from the solver: ${solved.failure.message}`}</div>
        </>
      )}
    </output>
  );
}
