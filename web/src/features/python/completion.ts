import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import module from "../../../../crates/eralk-folder/starter/eralk.py?raw";

/** The module's own functions, each with the sentence that documents it. */
export const FUNCTIONS = [...module.matchAll(/^def ([a-z]\w*)\((.*)\).*\n +"""(.*)"""/gm)].map(
  ([, name, parameters, about]) => ({ name, parameters: parameters.replace(/: \w+/g, ""), about }),
);

export const DATA: [name: string, about: string][] = [
  ["maze.kind", 'The class of the puzzle, such as "comb".'],
  ["maze.height", "The number of rows, with the outer walls."],
  ["maze.width", "The number of columns, with the outer walls."],
  ["maze.start", "The cell of S, as (row, column)."],
  ["maze.end", "The cell of E."],
  ["maze.walls", "The set of cells that are walls."],
  ["maze.items", "A dictionary from each cell that has items now to their number."],
  ["goal.end", "The cell on which the robot must finish."],
  ["goal.items", "A dictionary from each cell that must have items in the end to their number."],
  ["goal.path", "In a matrix, the two nodes to connect."],
  ["DIRECTIONS", "NORTH, EAST, SOUTH and WEST."],
];

const OPTIONS: Completion[] = [
  ...FUNCTIONS.map(({ name, parameters, about }) => ({
    label: parameters ? name : `${name}()`,
    info: about,
    boost: 1,
  })),
  ...DATA.map(([label, info]) => ({ label, info })),
];

export function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\w.]+/);
  const isProse = /Comment|String/.test(
    syntaxTree(context.state).resolveInner(context.pos, -1).name,
  );
  if (isProse || (!word && !context.explicit)) return null;
  const typed = word?.text ?? "";
  // A loose match would take the Enter that ends a line such as `x = y`.
  const options = OPTIONS.filter(({ label }) => label.startsWith(typed) && label !== typed);
  const isEnough = typed.length > 1 || context.explicit;
  return isEnough ? { from: word?.from ?? context.pos, filter: false, options } : null;
}
