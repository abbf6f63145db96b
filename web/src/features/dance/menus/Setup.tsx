import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { SongEntry } from "../../../api/types";
import { Alert } from "../../../ui/Alert";
import { type Action, useLoad } from "../../../ui/async";
import type { DanceHost, DanceOrder } from "../host";
import { choice, scrollSpeed, songDelays, teamName } from "../settings";
import { Choice, delays, Menu } from "./Menu";

interface Props {
  host: DanceHost;
  loading: Action;
  onStart: (order: DanceOrder) => void;
  onControls: () => void;
}

const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3];

export function Setup({ host, loading, onStart, onControls }: Props): JSX.Element {
  const isScanning = useSignal(true);
  const library = useLoad(
    async () => {
      const { songs, is_scanning } = await host.library.fromFolder();
      isScanning.value = is_scanning;
      return songs;
    },
    [],
    () => isScanning.value && 300,
  );
  const songs = [...host.library.builtIn, ...(library.value ?? [])];
  const song: SongEntry | undefined = songs.find(({ id }) => id === choice.value.song) ?? songs[0];
  const { players, difficulties } = choice.value;
  const set = (change: Partial<typeof choice.value>) => {
    [choice.value, loading.failure.value] = [{ ...choice.value, ...change }, undefined];
  };

  // Two charts may have one difficulty, so each gets a name that is unique within its song.
  const names =
    song?.charts.map(
      ({ difficulty }, at, all) =>
        difficulty +
        "'".repeat(all.slice(0, at).filter((chart) => chart.difficulty === difficulty).length),
    ) ?? [];
  const charts = difficulties.slice(0, players).map((name) => Math.max(0, names.indexOf(name)));
  const packs = [...new Set(songs.map(({ pack }) => pack))];
  const start = () =>
    song && onStart({ program: host.program, song, charts, team: teamName.value });

  return (
    <Menu title="Dance to run your program">
      <p class="quiet">
        The commands are spread over the song's arrows. Hit one arrow of a group and its commands
        run. Miss them all and the robot does something random.
      </p>
      <Choice
        label="Program"
        value={host.program}
        options={host.programs}
        onChange={host.onProgram}
      />
      {song && packs.length > 1 && (
        <Choice
          label="Pack"
          value={song.pack}
          options={packs.map((pack) => [pack, pack])}
          onChange={(pack) => set({ song: songs.find((song) => song.pack === pack)?.id })}
        />
      )}
      {song && (
        <Choice
          label="Song"
          value={song.id}
          options={songs
            .filter(({ pack }) => pack === song.pack)
            .map(({ id, title, artist, problem }) => [
              id,
              problem ? `⚠ ${title}: ${problem}` : artist ? `${title} · ${artist}` : title,
            ])}
          onChange={(id) => set({ song: id })}
          note={
            song.problem
              ? `This song ${song.charts.length > 0 ? "may not play" : "cannot be danced"}: ${song.problem}`
              : isScanning.value
                ? "Looking for more songs…"
                : undefined
          }
        />
      )}
      <Choice
        label="Players"
        value={players}
        options={[
          [1, "One"],
          [2, "Two: either one's hit counts"],
        ]}
        onChange={(players) => set({ players })}
      />
      {song &&
        song.charts.length > 0 &&
        charts.map((chart, player) => (
          <Choice
            key={`player ${player + 1}`}
            label={players === 1 ? "Difficulty" : `Player ${player + 1}`}
            value={chart}
            options={song.charts.map(({ difficulty, meter }, index) => [
              index,
              `${difficulty} ${meter}`,
            ])}
            onChange={(index) => set({ difficulties: difficulties.with(player, names[index]) })}
          />
        ))}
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
      {host.asksTeam && (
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
      <Alert of={loading.failure.value ?? library.failure} />
      <button type="button" class="primary" disabled={song?.charts.length === 0} onClick={start}>
        {loading.busy.value ? "Loading…" : "Dance!"}
      </button>
      <button type="button" onClick={onControls}>
        Pads, keys and audio delay
      </button>
      <small>
        Player 1 uses the arrow keys, and player 2 W, A, S and D, until you change them. In menus, ↑
        ↓ move, ← → change, and → presses a button.
      </small>
    </Menu>
  );
}
