import { useLayoutEffect, useMemo } from "preact/hooks";
import { Session } from "../debugger/session";
import type { Contents } from "../editor/contents";
import type { Maze } from "../run/maze";
import { api } from "./api";

/** A program on an input, once both are loaded. The session closes with the component. */
export function useSession(
  loaded: { input: number; maze: Maze; text: string } | undefined,
  onEdit?: (text: Contents) => void,
): Session | undefined {
  const session = useMemo(() => {
    if (!loaded) return undefined;
    const session: Session = new Session(
      loaded.maze,
      loaded.text,
      (program) => api.run(loaded.input, program),
      onEdit && (() => onEdit(session.editor.contents)),
    );
    return session;
  }, [loaded]);
  useLayoutEffect(() => () => session?.close(), [session]);
  return session;
}
