// Requests. Every address is relative to the page, which may be served under any path.

import { Failure, NO_ANSWER } from "../model/failure";

/** Builds an address in which each interpolated value stays one segment or one query value. */
export function path(
  parts: TemplateStringsArray,
  ...values: (string | number | boolean)[]
): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

export function withQuery(address: string, query?: Record<string, string>): string {
  return query ? `${address}?${new URLSearchParams(query)}` : address;
}

/** A reply that breaks off is no answer either, and is as well worth asking for again. */
export function noAnswer(): never {
  const body = { message: "the server does not answer", help: "is it still running?" };
  throw new Failure(body, NO_ANSWER);
}

/** Sends a string or a file as it is, and any other body as JSON. */
export async function send(
  method: string,
  url: string,
  body?: unknown,
  options?: RequestInit,
): Promise<Response> {
  const isRaw = body === undefined || typeof body === "string" || body instanceof Blob;
  // The browser hands a blob to the network far faster than a long string.
  const raw = typeof body === "string" ? new Blob([body]) : (body as Blob | undefined);
  // Behind a proxy, this is how our servers tell their own pages from another site's.
  const headers = { "eralk-page": "1" };
  const init: RequestInit = isRaw
    ? { body: raw, headers }
    : { body: JSON.stringify(body), headers: { ...headers, "content-type": "application/json" } };
  const response = await fetch(url, { method, ...init, ...options }).catch(noAnswer);
  if (response.ok) return response;
  // A proxy answers in these ways for a server that is away.
  if (response.status >= 502 && response.status <= 504) noAnswer();
  const fallback = { message: `the server answered ${response.status}` };
  throw new Failure(await response.json().catch(() => fallback), response.status);
}

export async function json<T>(
  method: string,
  url: string,
  body?: unknown,
  options?: RequestInit,
): Promise<T> {
  return (await send(method, url, body, options)).json().catch(noAnswer);
}

export async function text(url: string, options?: RequestInit): Promise<string> {
  return (await send("GET", url, undefined, options)).text().catch(noAnswer);
}

export async function bytes(url: string, options?: RequestInit): Promise<ArrayBuffer> {
  return (await send("GET", url, undefined, options)).arrayBuffer().catch(noAnswer);
}

/** A reply that takes this long is taken as lost. */
export function impatient(seconds = 20): RequestInit {
  return { signal: AbortSignal.timeout(seconds * 1000) };
}

/** The name of the version of the text in a reply. */
export function versionOf(reply: Response): string {
  return reply.headers.get("eralk-version") ?? "";
}
