import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Drawing } from "../../api/types";
import { catalog, classHelp } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import type { Cell } from "../../model/maze";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction } from "../../ui/async";
import { Confirm, DialogButton } from "../../ui/Dialog";
import { dayAndTime } from "../../ui/words";
import { OutlineEditor } from "../course/OutlineEditor";
import { Check } from "./Check";
import type { DrawProps } from "./Draw";
import type { Easel } from "./easel";
import { LessonFields } from "./LessonFields";
import { heightOf, MOST_CELLS, MOST_SIDE, resized } from "./sketch";

interface Props extends DrawProps {
  easel: Easel;
  /** Where the check puts the cell at fault. */
  faults: Signal<Cell[]>;
}

/** The drawing's class and size, its check, and saving it. */
export function Panel(props: Props): JSX.Element {
  const { store, easel, hasSolver, course, unlisted, from, faults, onSaved } = props;
  const { sketch, name, source } = easel.work.value;
  const others = useMemo(() => easel.unsaved.others(), [easel.unsaved.id]);
  const action = useAction();
  const discarding = useSignal<{ for?: string } | null>(null);
  const isReplacing = useSignal(false);
  const startFrom = (name?: string) => {
    void action.run(() => easel.startFrom(course, name));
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
  const discard = discarding.value;
  const replaces = source?.name === name;
  const nameFault = replaces || name === "" ? null : engine.faultInName(name);
  const save = () => action.run(() => easel.save().then(() => onSaved(name)));
  const askToSave = () => {
    if (nameFault) return;
    if (easel.replacesMaze) isReplacing.value = true;
    else void save();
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
      {others.map(({ id, name, at }) => (
        <button key={id} type="button" class="link" onClick={() => easel.resume(id)}>
          Go on with {name.trim() || "another unsaved drawing"}
          {at && `, from ${dayAndTime(at)}`}
        </button>
      ))}
      <label>
        Class
        <select
          value={sketch.class}
          onChange={(event) =>
            easel.change({ sketch: { ...sketch, class: event.currentTarget.value } })
          }
        >
          {catalog().classes.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <small>{classHelp(sketch.class).goal}</small>
      </label>
      {size("Rows", heightOf(sketch), sketch.width, (height) =>
        resized(sketch, height, sketch.width),
      )}
      {size("Columns", sketch.width, heightOf(sketch), (width) =>
        resized(sketch, heightOf(sketch), width),
      )}
      <Check easel={easel} hasSolver={hasSolver} faults={faults} />
      {/* The sizes are not in the form, so that Enter in one does not save. */}
      <form class="fields" onSubmit={onSubmit(askToSave)}>
        <label>
          Name
          <input
            required
            aria-invalid={nameFault !== null}
            value={name}
            onInput={(event) => easel.change({ name: event.currentTarget.value }, false)}
          />
          <small>
            {replaces
              ? `Changes Inputs/${name}.in. Its program is kept.`
              : `Saved as Inputs/${name || "NAME"}.in`}
          </small>
        </label>
        <LessonFields easel={easel} course={course} />
        <Alert of={nameFault ?? action.failure.value} />
        <button type="submit" class="primary">
          Save and open
        </button>
      </form>
      <DialogButton label="Chapters and order…">
        {(close) => <OutlineEditor store={store} unlisted={unlisted} onClose={close} />}
      </DialogButton>
      {isReplacing.value && (
        <Confirm
          title={`Replace ${name}?`}
          action="Replace it"
          onConfirm={save}
          onClose={() => {
            isReplacing.value = false;
          }}
        >
          Its present maze will be gone. To keep both, cancel and type another name.
        </Confirm>
      )}
      {discard && (
        <Confirm
          title="Throw this drawing away?"
          action="Throw it away"
          onConfirm={() => startFrom(discard.for)}
          onClose={() => {
            discarding.value = null;
          }}
        >
          It has not been saved.
        </Confirm>
      )}
    </section>
  );
}
