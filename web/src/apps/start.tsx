import { type JSX, render } from "preact";
import { loadEngine } from "../engine/engine";
import { Failure, NO_ANSWER } from "../model/failure";
import "../styles/index.css";
import { Alert } from "../ui/Alert";

const RETRY_MS = 2000;

/** Shows an app once the engine, and whatever `load` waits for, have loaded. Otherwise it says why not. */
export async function start(load: () => Promise<() => JSX.Element>): Promise<void> {
  const root = document.body;
  try {
    const [Root] = await Promise.all([load(), loadEngine()]);
    root.querySelector(".loading")?.remove();
    render(<Root />, root);
  } catch (error) {
    const failure = Failure.of(error);
    root.querySelector(".loading")?.remove();
    render(
      <div class="page narrow">
        <h2>Eralk could not start</h2>
        <Alert of={failure} />
      </div>,
      root,
    );
    if (failure.status === NO_ANSWER) setTimeout(() => start(load), RETRY_MS);
  }
}
