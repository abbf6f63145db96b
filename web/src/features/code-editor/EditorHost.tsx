import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextEditor } from "./text-editor";

export function EditorHost({ editor }: { editor: TextEditor }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(editor.view.dom), [editor]);
  return <div class="editor" ref={host} />;
}
