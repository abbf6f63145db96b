import type { JSX } from "preact";
import type { ApiError } from "../api/http";
import { sentence } from "./words";

/** An error, if there is one. One about a file looks just as it does on the command line. */
export function Problem({ of: problem }: { of?: ApiError | null }): JSX.Element | null {
  if (!problem) return null;
  const { message, help, report } = problem.body;
  return (
    <div class="problem" role="alert">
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
