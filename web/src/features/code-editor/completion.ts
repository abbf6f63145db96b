import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { catalog } from "../../engine/catalog";

export function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z_-]+/);
  if (!word && !context.explicit) return null;
  const letters = (text: string) => text.replace(/[_-]/g, "").toUpperCase();
  const typed = letters(word?.text ?? "");
  // Once the word is whole, Enter should start a new line.
  const matches = catalog().commands.filter(
    ({ name }) => letters(name).includes(typed) && letters(name) !== typed,
  );
  return {
    from: word?.from ?? context.pos,
    filter: false,
    options: matches.map(({ name, effect }) => ({ label: name, info: effect })),
  };
}
