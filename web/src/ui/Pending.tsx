import type { JSX } from "preact";
import type { Failure } from "../model/failure";
import { Alert } from "./Alert";

/** Stands in for a page that is still loading, or says why it did not. */
export function Pending({ failure }: { failure?: Failure | null }): JSX.Element {
  return <div class="page">{failure ? <Alert of={failure} /> : <p class="quiet">Loading…</p>}</div>;
}
