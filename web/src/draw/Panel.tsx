import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { catalog, classHelp } from "../api/catalog";
import type { Drawing } from "../api/types";
import { api } from "../play/api";
import type { Cell } from "../run/maze";
import { onSubmit, useAction, useLoad } from "../ui/async";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { sentence } from "../ui/words";
import type { Easel } from "./easel";
import { heightOf, MOST_CELLS, MOST_SIDE, resized } from "./sketch";

interface Props {
  easel: Easel;
  from?: string;
  /** Where the check puts the cell at fault. */
  faults: Signal<Cell[]>;
  onSaved: (name: string) => void;
}

const SOLVE_AFTER_MS = 400;

/** The drawing's class and size, its check, and saving it. */
export function Panel({ easel, from, faults, onSaved }: Props): JSX.Element {
  const { sketch, name, source } = easel.work.value;
  const action = useAction();
  const discarding = useSignal<{ for?: string } | null>(null);
  const isReplacing = useSignal(false);
  const startFrom = (name?: string) => {
    discarding.value = null;
    void action.run(() => easel.startFrom(name));
  };
  const askToStartFrom = (name?: string) => () => {
    if (easel.isChanged) discarding.value = { for: name };
    else startFrom(name);
  };
  useEffect(() => {
    if (!easel.isChanged) startFrom(from);
  }, []);

  const size = (
    label: string,
    value: number,
    across: number,
    resize: (value: number) => Drawing,
  ) => (
    <label>
      {label}
      <input
        type="number"
        min={3}
        max={Math.min(Math.max(MOST_SIDE, value), Math.floor(MOST_CELLS / across))}
        required
        value={value}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && easel.change({ sketch: resize(input.valueAsNumber) })
        }
      />
    </label>
  );
  const replaces = source?.name === name;
  const save = () => {
    isReplacing.value = false;
    void action.run(() => easel.save().then(() => onSaved(name)));
  };
  const askToSave = () => {
    if (replaces) isReplacing.value = true;
    else save();
  };
  return (
    <section class="program fields" aria-label="The drawing's settings">
      <div class="row">
        <button type="button" onClick={askToStartFrom()}>
          Blank maze
        </button>
        {from && (
          <button type="button" onClick={askToStartFrom(from)}>
            Start from {from}
          </button>
        )}
      </div>
      <label>
        Class
        <select
          value={sketch.class}
          onChange={(event) =>
            easel.change({ sketch: { ...sketch, class: event.currentTarget.value } })
          }
        >
          {catalog.classes.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <small>{classHelp(sketch.class).summary}</small>
      </label>
      {size("Rows", heightOf(sketch), sketch.width, (height) =>
        resized(sketch, height, sketch.width),
      )}
      {size("Columns", sketch.width, heightOf(sketch), (width) =>
        resized(sketch, heightOf(sketch), width),
      )}
      <Check easel={easel} faults={faults} />
      {/* Only the name is in the form, so that Enter in a size does not save. */}
      <form class="fields" onSubmit={onSubmit(askToSave)}>
        <label>
          Name
          <input
            required
            value={name}
            onInput={(event) => easel.change({ name: event.currentTarget.value }, false)}
          />
          <small>
            {replaces
              ? `Replaces Inputs/${name}.in. Its program is kept.`
              : `Saved as Inputs/${name || "NAME"}.in`}
          </small>
        </label>
        <Problem of={action.problem.value} />
        <button type="submit" class="primary">
          Save and open
        </button>
      </form>
      {isReplacing.value && (
        <Dialog
          title={`Replace ${name}?`}
          onClose={() => {
            isReplacing.value = false;
          }}
        >
          <p>Its present maze will be gone. To keep both, close this and type another name.</p>
          <button type="button" onClick={save}>
            Replace it
          </button>
        </Dialog>
      )}
      {discarding.value && (
        <Dialog
          title="Throw this drawing away?"
          onClose={() => {
            discarding.value = null;
          }}
        >
          <p>It has not been saved.</p>
          <button type="button" onClick={() => startFrom(discarding.value?.for)}>
            Throw it away
          </button>
        </Dialog>
      )}
    </section>
  );
}

/** The rules' answer at once, and the solver's after a pause in the drawing. */
function Check({ easel, faults }: Pick<Props, "easel" | "faults">): JSX.Element {
  const { sketch } = easel.work.value;
  const checked = useLoad((signal) => api.check(sketch, false, signal), [sketch]);
  const solved = useLoad(
    async (signal) => {
      await new Promise((resume) => setTimeout(resume, SOLVE_AFTER_MS));
      return api.check(sketch, true, signal);
    },
    [sketch],
  );
  const result = solved.value ?? checked.value;
  useEffect(() => {
    faults.value =
      result?.kind === "invalid" && result.at ? [easel.maze.value.cellAt(result.at)] : [];
  }, [result]);
  if (checked.problem) return <Problem of={checked.problem} />;
  const isBad = result?.kind === "invalid" || result?.par?.commands === null;
  return (
    <output aria-label="Check" class={`verdict check ${result ? (isBad ? "bad" : "good") : ""}`}>
      {!result && "Checking…"}
      {result?.kind === "invalid" && (
        <>
          <strong>✗ {sentence(result.message)}</strong>
          <div>{sentence(result.help ?? "")}</div>
        </>
      )}
      {result?.kind === "valid" && (
        <>
          <strong>{isBad ? "⚠ Valid, but no solution was found" : "✓ Valid"}</strong>
          <div>{result.par && `The solver says: ${result.par.summary}`}</div>
        </>
      )}
    </output>
  );
}
