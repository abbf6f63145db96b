import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { engine } from "../../engine/engine";
import { solverName } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { onSubmit, useAction } from "../../ui/async";
import { Dialog } from "../../ui/Dialog";
import { fileOf } from "./solvers";

/** Stands for the command that followed `eralk play --`. */
export const COMMAND = "command";
const NEW = "new";

interface Props {
  names: string[];
  command: string | null;
  current: string;
  onPick: (name: string) => void;
}

export function SolverPicker({ names, command, current, onPick }: Props): JSX.Element {
  const isNaming = useSignal(false);
  const action = useAction();
  const close = () => {
    isNaming.value = false;
  };
  const create = onSubmit(({ name }) =>
    action.run(async () => {
      const stem = name.replace(/\.py$/i, "");
      const fault = engine.faultInName(stem);
      if (fault) throw fault;
      if (stem.toLowerCase() === "eralk") throw new Error("that is the name of Eralk's own module");
      const wanted = solverName(stem);
      onPick(names.find((known) => known.toLowerCase() === wanted.toLowerCase()) ?? wanted);
      close();
    }),
  );
  const listed = current === COMMAND || names.includes(current) ? names : [...names, current];
  return (
    <>
      <select
        aria-label="Solver"
        class="spring"
        value={current}
        onChange={({ currentTarget: menu }) => {
          if (menu.value === NEW) isNaming.value = true;
          else onPick(menu.value);
          menu.value = current;
        }}
      >
        {command && <option value={COMMAND}>{command}</option>}
        {listed.map((name) => (
          <option key={name} value={name}>
            {fileOf(name)}
          </option>
        ))}
        <option value={NEW}>New solver…</option>
      </select>
      {isNaming.value && (
        <Dialog title="A new solver" onClose={close}>
          <form class="row" onSubmit={create}>
            <input name="name" aria-label="Its name" placeholder="my_comb" required />
            <button type="submit" class="primary">
              Begin it
            </button>
          </form>
          <Alert of={action.failure.value} />
        </Dialog>
      )}
    </>
  );
}
