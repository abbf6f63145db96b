import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SongEntry } from "../../../api/types";
import type { Failure } from "../../../model/failure";
import { Alert } from "../../../ui/Alert";
import { type Action, useLoad } from "../../../ui/async";
import { counted, sentence } from "../../../ui/words";
import type { DanceHost, DanceOrder } from "../host";
import { isDown, type Press } from "../input/presses";
import { choice, scrollSpeed, songDelays, teamName } from "../settings";
import { bestShare, chartsOf, initialOf, inOrder, matching, nearest } from "../songs";
import { Choice, delays, Menu } from "./Menu";
import { usePreview } from "./preview";
import { SongList } from "./SongList";

interface Props {
  host: DanceHost;
  builtIn: SongEntry[];
  loading: Action;
  onStart: (order: DanceOrder) => void;
  onControls: () => void;
}

const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3];
/** A foot that stays on an arrow runs through the list, as a key that is held does. */
const REPEAT_AFTER_MS = 400;
const REPEAT_MS = 60;

/** The song picker: the list on the left, and on the right the chosen song with its settings. */
export function Setup({ host, builtIn, loading, onStart, onControls }: Props): JSX.Element {
  const folder = useFolderSongs(host);
  const search = useSignal("");
  const listed = useMemo(() => inOrder([...builtIn, ...folder.songs]), [folder.songs]);
  const songs = useMemo(() => matching(listed, search.value), [listed, search.value]);
  const indexNow = () => {
    const wanted = choice.value.song || builtIn[0].id;
    return Math.max(
      0,
      songs.findIndex(({ id }) => id === wanted),
    );
  };
  const song: SongEntry | undefined = songs[indexNow()];
  const unplayable = usePreview(host.library, loading.busy.value ? undefined : song);
  const set = (change: Partial<typeof choice.value>) => {
    choice.value = { ...choice.value, ...change };
    loading.failure.value = undefined;
  };
  const pick = (index: number) =>
    songs.length > 0 && set({ song: songs.at(index % songs.length)?.id });

  const { players, difficulties } = choice.value;
  const charts = song ? chartsOf(song) : [];
  const chosen = difficulties.slice(0, players).flatMap((name) => nearest(charts, name) ?? []);
  const indexes = chosen.map(({ index }) => index);
  const start = () =>
    song && onStart({ program: host.program, song, charts: indexes, team: teamName.value });

  const list = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const primary = useRef<HTMLButtonElement>(null);
  const repeating = useRef(0);
  useLayoutEffect(() => list.current?.focus(), []);
  useTypingInto(field);
  const move = (press: Press, pause: number) => {
    pick(indexNow() + (press.action === "up" ? -1 : 1));
    clearTimeout(repeating.current);
    const again = () =>
      list.current && isDown(press.player, press.action) && move(press, REPEAT_MS);
    if (!press.event) repeating.current = setTimeout(again, pause);
  };
  const steer = (press: Press) => {
    const { action, isPressed, event } = press;
    const focused = document.activeElement;
    const isVertical = action === "up" || action === "down";
    const isSearching = focused === field.current && event !== undefined;
    const isInList =
      list.current?.contains(focused) || (isSearching && (isVertical || action === "start"));
    const goesBack =
      action === "back" || (action === "left" && focused instanceof HTMLButtonElement);
    if (!isPressed || !(isInList || goesBack || focused === document.body)) return false;
    event?.preventDefault();
    if (action === "back") search.value = "";
    if (!isInList || action === "back") list.current?.focus();
    else if (isVertical) move(press, REPEAT_AFTER_MS);
    else if (action === "left") pick(nextInitial(songs, indexNow()));
    else if (action === "right") primary.current?.focus();
    else primary.current?.click();
    return true;
  };

  return (
    <Menu
      title="Dance to run your program"
      class="picker"
      onPress={steer}
      items=".settings"
      takesText
    >
      <div class="fields">
        <input
          ref={field}
          type="search"
          aria-label="Search"
          placeholder={
            folder.isScanning
              ? "Looking for more songs…"
              : `Type to search ${counted(listed.length, "song")}`
          }
          value={search.value}
          onInput={(event) => {
            search.value = event.currentTarget.value;
          }}
        />
        <SongList songs={songs} at={indexNow()} onPick={pick} listRef={list} />
        <p class="quiet">↑ ↓ song · ← next letter · → go on</p>
      </div>
      <div class="fields settings">
        {song && <About song={song} best={bestShare(host.dancer, song, indexes)} />}
        <Alert of={loading.failure.value ?? unplayable ?? folder.failure} />
        {chosen.map((chart, player) => (
          <Choice
            key={`player ${player + 1}`}
            label={players === 1 ? "Difficulty" : `Player ${player + 1}`}
            value={chart.name}
            options={charts.map(({ name, difficulty, meter }) => [name, `${difficulty} ${meter}`])}
            onChange={(name) => set({ difficulties: difficulties.with(player, name) })}
          />
        ))}
        <button
          ref={primary}
          type="button"
          class="primary"
          disabled={chosen.length === 0 || unplayable !== null}
          onClick={start}
        >
          {loading.busy.value ? "Loading…" : "Dance!"}
        </button>
        <Choice
          label="Program"
          value={host.program}
          options={host.programs}
          onChange={host.onProgram}
        />
        <Choice
          label="Players"
          value={players}
          options={[
            [1, "One"],
            [2, "Two: either one's hit counts"],
          ]}
          onChange={(players) => set({ players })}
        />
        <FinePrint song={song} asksTeam={host.asksTeam} />
        <button type="button" onClick={onControls}>
          Pads, keys and audio delay
        </button>
      </div>
    </Menu>
  );
}

const NO_SONGS: SongEntry[] = [];

function useFolderSongs({ library }: DanceHost): {
  songs: SongEntry[];
  isScanning: boolean;
  failure?: Failure;
} {
  const isScanning = useRef(true);
  const load = async () => {
    const { songs, is_scanning } = await library.fromFolder();
    isScanning.current = is_scanning;
    return songs;
  };
  const { value, failure } = useLoad(load, [], () => isScanning.current && 300);
  return { songs: value ?? NO_SONGS, isScanning: isScanning.current, failure };
}

/** A letter that is typed anywhere goes into the field. */
function useTypingInto(field: { current: HTMLInputElement | null }): void {
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey, target, defaultPrevented }: KeyboardEvent) => {
      const isTaken =
        ctrlKey || metaKey || altKey || defaultPrevented || target instanceof HTMLInputElement;
      if (/^[\p{L}\p{N}]$/u.test(key) && !isTaken) field.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function nextInitial(songs: SongEntry[], at: number): number {
  const initial = songs[at] && initialOf(songs[at]);
  return Math.max(
    0,
    songs.findIndex((song, index) => index > at && initialOf(song) !== initial),
  );
}

function About({ song, best }: { song: SongEntry; best?: number }): JSX.Element {
  const { title, pack, seconds, tempo, problem, charts } = song;
  const length = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const facts = [
    length,
    `${[...new Set(tempo)].join("–")} BPM`,
    best === undefined ? "not danced yet" : `your best: ${Math.floor(best * 100)}% of the notes`,
  ];
  return (
    <output class="about" aria-label="Chosen song">
      <small dir="auto">{pack}</small>
      <b dir="auto">{title}</b>
      {charts.length > 0 && <span>{facts.join(" · ")}</span>}
      {problem && (
        <span class="trouble">
          {sentence(
            `this song ${charts.length > 0 ? "may not play right" : "cannot be danced"}: ${problem}`,
          )}
        </span>
      )}
    </output>
  );
}

/** What is set once, and then left alone. */
function FinePrint({ song, asksTeam }: { song?: SongEntry; asksTeam: boolean }): JSX.Element {
  return (
    <div class="fine-print">
      <Choice
        label="Scroll speed"
        value={scrollSpeed.value}
        options={SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChange={(speed) => {
          scrollSpeed.value = speed;
        }}
      />
      {song && (
        <Choice
          label="Song delay"
          value={songDelays.value[song.id] ?? 0}
          options={delays(-100, 100)}
          onChange={(delay) => {
            songDelays.value = { ...songDelays.value, [song.id]: delay };
          }}
        />
      )}
      {asksTeam && (
        <label>
          Team
          <input
            value={teamName.value}
            placeholder="for results.csv"
            onInput={(event) => {
              teamName.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
    </div>
  );
}
