// Logging in and out. Only the server can remove its cookie, so a log-out waits in the browser until
// the server has taken it, and meanwhile the page shows nothing of the team.

import { signal } from "@preact/signals";
import type { About } from "../../api/types";
import { recall, remember, watch } from "../../store/local";
import { flushAll } from "../../store/program-file";
import { route } from "../../ui/route";
import { api } from "./api";
import { setClock } from "./time";

const KEY = `leaving.${location.pathname}`;

export const isLeaving = signal(recall<boolean>(KEY) ?? false);
watch(KEY, () => {
  if (recall(KEY)) isLeaving.value = true;
});

export function logOut(): void {
  remember(KEY, true);
  isLeaving.value = true;
}

/** Asks about the contest, after finishing a log-out, or logging in with a slip's address. */
export async function loadAbout(): Promise<About> {
  const [screen, code] = route.peek();
  if (isLeaving.peek()) {
    await flushAll();
    // Another tab may have done so, and the next team may be in already.
    if (recall(KEY) !== undefined || !remember(KEY, undefined)) await api.logOut();
    remember(KEY, undefined);
    return startAfresh(screen === "login" ? location.hash : "");
  }
  if (screen === "login" && code) {
    // The code must not stay in the browser's history.
    history.replaceState(null, "", location.pathname);
    route.value = [""];
    slipCode.value = code;
  }
  const about = await api.about();
  setClock(about);
  return about;
}

/** The code that the page was opened with, until a login succeeds. */
export const slipCode = signal<string | null>(null);

/** Nothing of the last team's stays: not its place in the pages, its editors, or its Python. */
function startAfresh(hash = ""): Promise<never> {
  history.replaceState(null, "", location.pathname + hash);
  location.reload();
  return new Promise(() => {});
}
