import type { FailureBody, Position } from "../api/types";

/** The status of a failure that may pass by itself, such as a server that does not answer. */
export const NO_ANSWER = 0;
/** The status of a change that was made to a version that is no longer the latest. */
export const CONFLICT = 409;

/** An error in words for the player, from the engine, a server or the browser. */
export class Failure extends Error {
  readonly help: string | null;
  /** The error as the command line prints it, if it is about a file. */
  readonly report: string | null;
  /** The cell to blame. */
  readonly at: Position | null;

  /** `status` is that of a server's reply, or `NO_ANSWER`. */
  constructor(
    body: Pick<FailureBody, "message"> & Partial<FailureBody>,
    readonly status: number | null = null,
  ) {
    super(body.message);
    this.help = body.help ?? null;
    this.report = body.report ?? null;
    this.at = body.at ?? null;
  }

  static of(error: unknown): Failure {
    if (error instanceof Failure) return error;
    // The engine throws plain objects.
    const isBody = typeof error === "object" && error !== null && "message" in error;
    return new Failure(isBody ? (error as FailureBody) : { message: String(error) });
  }
}
