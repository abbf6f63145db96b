import type { ErrorBody } from "./types";

/** A refusal by the server or, with status 0, no answer at all. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.message);
  }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return new ApiError(-1, { message, help: null, report: null });
}

/** Builds a path in which each interpolated value stays one segment or one query value. */
export function path(
  parts: TemplateStringsArray,
  ...values: (string | number | boolean)[]
): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** A reply that breaks off is no answer either, and is as well worth asking for again. */
function noAnswer(): never {
  throw new ApiError(0, {
    message: "the server does not answer",
    help: "is it still running?",
    report: null,
  });
}

/** Sends a string or a file as it is, and any other body as JSON. */
export async function send(
  method: string,
  url: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Response> {
  const isRaw = body === undefined || typeof body === "string" || body instanceof Blob;
  // The browser hands a blob to the network far faster than a long string.
  const raw = typeof body === "string" ? new Blob([body]) : (body as Blob | undefined);
  const init: RequestInit = isRaw
    ? { body: raw }
    : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(url, { method, signal, ...init }).catch(noAnswer);
  if (response.ok) return response;
  const fallback = { message: `the server answered ${response.status}`, help: null, report: null };
  throw new ApiError(response.status, await response.json().catch(() => fallback));
}

export async function json<T>(
  method: string,
  url: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<T> {
  return (await send(method, url, body, signal)).json().catch(noAnswer);
}

export async function text(url: string): Promise<string> {
  return (await send("GET", url)).text().catch(noAnswer);
}

export async function bytes(method: string, url: string, body?: unknown): Promise<ArrayBuffer> {
  return (await send(method, url, body)).arrayBuffer().catch(noAnswer);
}

export interface Envelope<Head> {
  head: Head;
  words: Uint32Array;
}

/** Opens a reply made of 32-bit words, a JSON head, and the head's length. */
export async function envelope<Head>(
  method: string,
  url: string,
  body?: unknown,
): Promise<Envelope<Head>> {
  const buffer = await bytes(method, url, body);
  const headEnd = buffer.byteLength - 4;
  const headStart = headEnd - new DataView(buffer).getUint32(headEnd, true);
  const head = JSON.parse(new TextDecoder().decode(buffer.slice(headStart, headEnd)));
  return { head, words: new Uint32Array(buffer, 0, headStart / 4) };
}
