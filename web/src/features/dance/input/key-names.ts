// What is printed on a key. A binding names a key by its place, which a US keyboard's letter stands for.

import { stored } from "../../../store/local";

/** By place: what the key was last seen to type. */
const typed = stored<Record<string, string>>("dance.keyNames", {});

function learn(code: string, key?: string): void {
  if (key?.length !== 1 || key === " " || typed.peek()[code] === key.toUpperCase()) return;
  typed.value = { ...typed.peek(), [code]: key.toUpperCase() };
}

/** Only the keys that are bound are noted. */
export function learnFrom({ code, key, shiftKey }: KeyboardEvent): void {
  if (!shiftKey) learn(code, key);
}

/** Chromium tells the whole layout. Elsewhere a key is known once it has been pressed. */
export async function learnLayout(codes: string[]): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  for (const code of codes) learn(code, layout?.get(code));
}

export function keyName(code: string): string {
  const [, letter] = code.match(/^(?:Key|Digit)(.)$/) ?? [];
  const byPlace = letter
    ? `where US keyboards have ${letter}`
    : code.replace(/^Arrow(.*)/, "$1 arrow");
  return typed.value[code] ?? byPlace;
}
