import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { catalog, classHelp } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import type { Store } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction } from "../../ui/async";
import { Dialog, DialogButton } from "../../ui/Dialog";

interface Props {
  store: Store;
  onClose: () => void;
  onGenerated: (name: string) => void;
}

export function NewPuzzle({ store, onGenerated }: Omit<Props, "onClose">): JSX.Element {
  const finish = (close: () => void) => (name: string) => {
    close();
    onGenerated(name);
    // A dialog gives the focus back to its button, but the keys are for the new puzzle now.
    setTimeout(() => document.querySelector("main")?.focus());
  };
  return (
    <DialogButton label="New puzzle…">
      {(close) => <GenerateDialog store={store} onClose={close} onGenerated={finish(close)} />}
    </DialogButton>
  );
}

function GenerateDialog({ store, onClose, onGenerated }: Props): JSX.Element {
  const className = useSignal(catalog().classes[0].name);
  const freshSeed = useSignal(String(Math.floor(Math.random() * 10_000)));
  const action = useAction();
  const { summary, parameters, is_random } = classHelp(className.value);
  const generate = onSubmit(({ name, seed, ...typed }) => {
    const settings = Object.fromEntries(Object.entries(typed).filter(([, value]) => value !== ""));
    const order = { class: className.value, settings, seed: seed ?? "0" };
    void action.run(async () => {
      const made = await engine.generate(order);
      await store.savePuzzle(name || made.name, made.file);
      onGenerated(name || made.name);
    });
  });
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <form class="fields" onSubmit={generate}>
        <label>
          Class
          <select
            value={className.value}
            onChange={(event) => {
              className.value = event.currentTarget.value;
            }}
          >
            {catalog().classes.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <small>{summary}</small>
        </label>
        {parameters.map(({ name, about }) => (
          <label key={className.value + name}>
            {name}
            <input name={name} inputMode="numeric" />
            <small>{about}</small>
          </label>
        ))}
        {is_random && (
          <label>
            Seed
            <input name="seed" inputMode="numeric" defaultValue={freshSeed.value} />
            <small>the same seed gives the same puzzle</small>
          </label>
        )}
        <label>
          Name
          <input name="name" />
          <small>leave it empty for one like comb_n10</small>
        </label>
        <Alert of={action.failure.value} />
        <button type="submit" class="primary">
          {action.busy.value ? "Generating…" : "Generate"}
        </button>
      </form>
    </Dialog>
  );
}
