import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { pictureOf } from "../../canvas/picture";
import { engine } from "../../engine/engine";
import type { Puzzle } from "../../model/maze";
import type { Source } from "../../model/source";
import { stored } from "../../store/local";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import type { Words } from "../course/edits";
import { pack } from "./link";

interface Props {
  name: string;
  words: Words;
  puzzle: Puzzle;
  source: Source;
  /** Whether others can open this page. A playground's address holds its secret, and goes in no link. */
  isPublic: boolean;
  onClose: () => void;
}

const readersSite = stored("share.site", "");

export function ShareDialog({
  name,
  words,
  puzzle,
  source,
  isPublic,
  onClose,
}: Props): JSX.Element {
  const hasProgram = useSignal(false);
  const action = useAction();
  const { value: end, failure } = useLoad(async () => {
    const maze = new TextDecoder().decode(await engine.canonical(puzzle.file));
    const { title, text, hints } = words;
    return pack({
      name,
      title,
      text,
      hints,
      maze,
      program: hasProgram.value ? source.text() : undefined,
    });
  }, [hasProgram.value]);
  const site = isPublic ? location.origin + location.pathname : otherSite(readersSite.value);
  const savePicture = () =>
    action.run(async () => download(await pictureOf(puzzle.maze), `${name}.png`));
  return (
    <Dialog title={`Share ${words.title || name}`} onClose={onClose}>
      <p>The link holds the whole puzzle. It opens on any Eralk site, and changes nobody's work.</p>
      <div class="row">
        <input
          id="with-program"
          type="checkbox"
          checked={hasProgram.value}
          disabled={source.size === 0}
          onChange={(event) => {
            hasProgram.value = event.currentTarget.checked;
          }}
        />
        <label for="with-program">With my program</label>
      </div>
      {!isPublic && (
        <div class="fields">
          <label>
            Opens on
            <input
              type="url"
              placeholder="https://example.org/eralk/"
              value={readersSite.value}
              onInput={(event) => {
                readersSite.value = event.currentTarget.value;
              }}
            />
            <small>
              Only you can open this playground, so give the address of an Eralk site. Without one,
              the reader pastes the link into <em>Open a link</em>, on the Course screen of any
              Eralk.
            </small>
          </label>
        </div>
      )}
      <Alert of={failure ?? action.failure.value} />
      {end && (
        <div class="row">
          <input
            class="spring"
            aria-label="Link"
            readOnly
            value={site + end}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton text={site + end} />
        </div>
      )}
      <div>
        <button type="button" onClick={savePicture}>
          Save the maze as a picture
        </button>
      </div>
    </Dialog>
  );
}

/** The site that was typed or, if that is none or is a playground on this machine, one without a secret. */
function otherSite(typed: string): string {
  const address = typed.trim().split("#")[0];
  const isOwn = address.includes(location.pathname) && location.pathname !== "/";
  if (address === "" || isOwn) return `${location.origin}/`;
  return /^https?:\/\//i.test(address) ? address : `https://${address}`;
}
