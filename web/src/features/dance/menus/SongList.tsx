import type { JSX, Ref } from "preact";
import type { SongEntry } from "../../../api/types";

interface Props {
  songs: SongEntry[];
  /** The index of the chosen one. */
  at: number;
  onPick: (index: number) => void;
  listRef: Ref<HTMLDivElement>;
}

/** Only these are in the page, however many songs there are. */
const ROWS = 7;

export function SongList({ songs, at, onPick, listRef }: Props): JSX.Element {
  const first = Math.max(0, Math.min(at - (ROWS >> 1), songs.length - ROWS));
  const scroll = (event: WheelEvent) => {
    event.preventDefault();
    onPick(Math.max(0, Math.min(at + Math.sign(event.deltaY), songs.length - 1)));
  };
  return (
    <div
      ref={listRef}
      class="songs"
      role="listbox"
      aria-label="Songs"
      aria-activedescendant={songs[at] && `song-${songs[at].id}`}
      tabIndex={0}
      onWheel={scroll}
    >
      {songs.slice(first, first + ROWS).map(({ id, title, artist, problem }, row) => (
        <button
          key={id}
          id={`song-${id}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={first + row === at}
          aria-setsize={songs.length}
          aria-posinset={first + row + 1}
          onClick={() => onPick(first + row)}
        >
          <b dir="auto">{problem ? `⚠ ${title}` : title}</b>
          <small dir="auto">{artist}</small>
        </button>
      ))}
      {songs.length === 0 && <p class="quiet">No song has those words.</p>}
    </div>
  );
}
