import type { PuzzleFile } from "../model/maze";
import { BrowserPrograms } from "./browser/programs";
import type { PuzzleStore } from "./store";

/** Where a store's owner tries puzzles from links: in the browser, apart from all their other work. */
export function linkStoreId(storeId: string): string {
  return `${storeId}:links`;
}

/** One link's puzzle. Its program goes by the puzzle's version, so it is there when the link is opened again. */
export class LinkStore extends BrowserPrograms implements PuzzleStore {
  constructor(
    storeId: string,
    private readonly shared: PuzzleFile,
  ) {
    super(linkStoreId(storeId));
  }

  async puzzle(): Promise<PuzzleFile> {
    return this.shared;
  }
}
