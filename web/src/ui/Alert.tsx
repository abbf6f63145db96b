import type { JSX } from "preact";
import type { Failure } from "../model/failure";
import { sentence } from "./words";

/** An error, if there is one. One about a file looks just as it does on the command line. */
export function Alert({ of: failure }: { of?: Failure | null }): JSX.Element | null {
  if (!failure) return null;
  const { message, help, report } = failure;
  return (
    <div class="alert" role="alert">
      {report ? (
        <pre>{report}</pre>
      ) : (
        <>
          <strong>{sentence(message)}</strong>
          {help && <div>{sentence(help)}</div>}
        </>
      )}
    </div>
  );
}
