import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** Without it, the dialog waits for one of its own buttons. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  const onNativeClose = () => (onClose ? onClose() : dialog.current?.showModal());
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onNativeClose}>
      <h2 id={id}>{title}</h2>
      {children}
      {onClose && (
        <div class="dialog-close">
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
      )}
    </dialog>
  );
}
