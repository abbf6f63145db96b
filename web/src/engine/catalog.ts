import { computed } from "@preact/signals";
import type { Catalog, ClassHelp } from "../api/types";
import { engine } from "./engine";

const once = computed(engine.catalog);

/** The commands and the classes, in the engine's own words. */
export function catalog(): Catalog {
  return once.peek();
}

export function classHelp(name: string): ClassHelp {
  const { classes } = catalog();
  return classes.find((help) => help.name === name) ?? classes[0];
}
