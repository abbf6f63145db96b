// Bringing drafts that a closed tab left behind to their store.

import { type Draft, Drafts } from "./drafts";
import type { ProgramStore } from "./store";

interface Recovery {
  /** Those that went to the history instead. They stay drafts until the player has been told. */
  setAside: Draft[];
  /** One that the store did not take. */
  unsaved?: Draft;
}

/**
 * Saves a puzzle's drafts in the name of the tabs that wrote them. If such a tab is still open, the
 * store takes this as a save that was sent twice.
 */
export async function recover(store: ProgramStore, name: string): Promise<Recovery> {
  const drafts = new Drafts(store.id);
  const recovery: Recovery = { setAside: [] };
  for (const draft of await drafts.of(name)) {
    try {
      const saved = await store.saveProgram(name, draft.source, draft.save);
      if (saved.kind === "conflict") recovery.setAside.push(draft);
      else await drafts.drop(name, draft.save);
    } catch {
      recovery.unsaved = draft;
    }
  }
  return recovery;
}

export async function recoverAll(store: ProgramStore): Promise<void> {
  for (const name of new Drafts(store.id).names()) await recover(store, name);
}
