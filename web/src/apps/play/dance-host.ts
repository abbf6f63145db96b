import { signal } from "@preact/signals";
import type { PuzzleEntry } from "../../api/types";
import { engine } from "../../engine/engine";
import { puzzlesOf, type Section } from "../../features/course/outline";
import type { Begun, DanceHost, DanceOrder } from "../../features/dance/host";
import { Source } from "../../model/source";
import { flushAll } from "../../store/program-file";
import { freshId } from "../../store/store";
import { link } from "../../ui/route";
import { counted } from "../../ui/words";
import type { Play } from "./play";

export function danceHost(play: Play, outline: Section[], current: string): DanceHost | null {
  const offered = puzzlesOf(outline)
    .flatMap(({ entry, title }) => (entry ? [{ ...entry, title }] : []))
    .filter(({ commands }) => commands > 0);
  const solved = offered.filter(({ progress }) => progress === "solved");
  const first = offered.find(({ name }) => name === current) ?? solved.at(-1) ?? offered[0];
  if (!first) return null;
  const describe = ({ title, commands, progress }: PuzzleEntry & { title: string }) =>
    `${title}: ${counted(commands, "command")}${progress === "solved" ? "" : ", does not solve it yet"}`;
  return {
    programs: offered.map((puzzle) => [puzzle.name, describe(puzzle)]),
    program: first.name,
    dancer: play.store.id,
    onProgram: (name) => location.replace(link("dance", name)),
    asksTeam: true,
    library: play.library,
    begin: (order) => begin(play, order),
  };
}

async function begin(
  play: Play,
  { program: name, song, charts, team }: DanceOrder,
): Promise<Begun> {
  const unsaved = (await flushAll()).find((file) => file.name === name);
  const [puzzle, source, arrows] = await Promise.all([
    play.store.puzzle(name).then(engine.open),
    unsaved?.buffer.source ?? play.store.program(name).then(({ text }) => Source.of(text)),
    Promise.all(charts.map((chart) => play.library.arrows(song.id, chart))),
  ]);
  const keep: Begun["keep"] = (_, outcome) => {
    const { verdict, notes, notes_hit, randomised, program } = outcome;
    const delivery = play.dances.add(freshId(), {
      timestamp: localTime(new Date()),
      team,
      cleared: verdict.success,
      notes,
      notes_hit,
      commands: verdict.commands,
      randomised,
      puzzle: name,
      song: song.title,
      difficulty: charts.map((chart) => song.charts[chart].difficulty).join("+"),
    });
    const debug = () => {
      play.workspace(name).showGuest("Danced", puzzle, program, outcome);
      location.hash = link("solve", name);
    };
    return { delivery, debug: signal(debug) };
  };
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  return { puzzle, source, arrows, seed: String(seed), keep };
}

/** As in `2030-07-01 09:00:00`, which spreadsheets read as a time. */
function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}
