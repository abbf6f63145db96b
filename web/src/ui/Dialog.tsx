import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  onClose: () => void;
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
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <div class="dialog-close">
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  /** What the button that goes ahead says. */
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="row">
        <button type="button" onClick={dialog.onClose}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

interface ButtonProps {
  label: string;
  class?: string;
  /** The dialog, given the way to close it. */
  children: (close: () => void) => JSX.Element;
}

/** A button that opens a dialog. */
export function DialogButton({ label, class: look, children }: ButtonProps): JSX.Element {
  const isOpen = useSignal(false);
  const show = (isShown: boolean) => () => {
    isOpen.value = isShown;
  };
  return (
    <>
      <button type="button" class={look} onClick={show(true)}>
        {label}
      </button>
      {isOpen.value && children(show(false))}
    </>
  );
}
