import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

const reader = signal<typeof import("./markdown-elements") | null>(null);

/** The reader is slow to start, so a page without a course goes without it. */
export async function loadMarkdown(): Promise<void> {
  reader.value = await import("./markdown-elements").catch(() => null);
}

/** Markdown from a course or a link. Until its reader has loaded, it shows as it was typed. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const read = reader.value?.elementsOf;
  const children = useMemo(() => {
    if (read) return read(text);
    void loadMarkdown();
    return <p>{text}</p>;
  }, [text, read]);
  return (
    <div class="markdown" dir="auto">
      {children}
    </div>
  );
}
