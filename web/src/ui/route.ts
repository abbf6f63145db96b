import { signal } from "@preact/signals";

function current(): string[] {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [""];
  }
}

/** The parts of the address after `#`, so that a reload or a bookmark comes back to the same place. */
export const route = signal(current());
addEventListener("hashchange", () => {
  route.value = current();
});

export function link(...parts: (string | number)[]): string {
  return `#${parts.map(encodeURIComponent).join("/")}`;
}
