import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

/** Browsers have a clipboard only on HTTPS and on the server's own machine. */
export function CopyButton({ text }: { text: string }): JSX.Element | null {
  const copied = useSignal<string | null>(null);
  const copy = async () => {
    copied.value = await navigator.clipboard.writeText(text).then(
      () => text,
      () => null,
    );
  };
  if (!isSecureContext) return null;
  return (
    <button type="button" class="primary fixed" onClick={copy}>
      {copied.value === text ? "✓ Copied" : "Copy"}
    </button>
  );
}
