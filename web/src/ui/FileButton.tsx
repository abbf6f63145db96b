import type { JSX } from "preact";

interface Props {
  label: string;
  /** Takes only zips. */
  isForZips?: boolean;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

/** A button that opens the system's file picker. */
export function FileButton({ label, isForZips, multiple, onPick }: Props): JSX.Element {
  const pick = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    const files = [...(picker.files ?? [])];
    // Otherwise the same file could not be picked again.
    picker.value = "";
    if (files.length > 0) onPick(files);
  };
  const accept = isForZips ? ".zip,application/zip" : undefined;
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" accept={accept} multiple={multiple} onChange={pick} />
    </label>
  );
}
