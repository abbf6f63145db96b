/** How long a browser gets to begin a download. */
const OFFER_MS = 60_000;

/** Saves a file. The browser itself replaces whatever in the name its system refuses. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFER_MS);
}
