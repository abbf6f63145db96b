import { json } from "./http";
import type { Catalog, ClassHelp } from "./types";

/** The commands and the classes, in the engine's own words. */
export const catalog = await json<Catalog>("GET", "/api/catalog");

export function classHelp(name: string): ClassHelp {
  return catalog.classes.find((help) => help.name === name) ?? catalog.classes[0];
}
