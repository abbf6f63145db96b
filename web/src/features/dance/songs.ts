// Finding one's way among songs: their order, their charts, and one's best results.

import type { ChartEntry, DanceOutcome, SongEntry } from "../../api/types";
import { Failure } from "../../model/failure";
import { recall, remember } from "../../store/local";
import type { DanceOrder } from "./host";

const DIFFICULTIES = ["Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit"];
const BY_TITLE = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const MEDIA_TYPES: Record<string, string> = {
  ogg: 'audio/ogg; codecs="vorbis"',
  oga: "audio/ogg",
  mp3: "audio/mpeg",
};
const WHAT_TO_DO = "pick another song, use Firefox, Chrome or Edge, or convert its audio to MP3";

export const UNPLAYABLE = new Failure({
  message: "this browser cannot play the song's audio file",
  help: WHAT_TO_DO,
});

/** A song with what a search looks at. */
export interface Listed {
  song: SongEntry;
  words: string;
}

/** Without letter case and accents, as someone in a hurry types it. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function inOrder(songs: SongEntry[]): Listed[] {
  return songs
    .toSorted((a, b) => BY_TITLE.compare(a.title, b.title))
    .map((song) => ({ song, words: folded(`${song.title} ${song.artist} ${song.pack}`) }));
}

export function matching(listed: Listed[], search: string): SongEntry[] {
  const wanted = folded(search).split(/\s+/);
  return listed
    .filter(({ words }) => wanted.every((word) => words.includes(word)))
    .map(({ song }) => song);
}

export function initialOf({ title }: SongEntry): string {
  return folded(title).charAt(0);
}

export interface NamedChart extends ChartEntry {
  index: number;
  /** Two charts may have one difficulty, so this has a `'` for each earlier one. */
  name: string;
}

/** From the easiest. */
export function chartsOf({ charts }: SongEntry): NamedChart[] {
  const named = charts.map((chart, index) => {
    const namesakes = charts.slice(0, index).filter((it) => it.difficulty === chart.difficulty);
    return { ...chart, index, name: chart.difficulty + "'".repeat(namesakes.length) };
  });
  return named.sort((a, b) => rankOf(a.name) - rankOf(b.name) || a.meter - b.meter);
}

function rankOf(name: string): number {
  return DIFFICULTIES.indexOf(name.replaceAll("'", ""));
}

/** The chart of this name, or else the nearest. Of two as near, the easier. */
export function nearest(charts: NamedChart[], name: string): NamedChart | undefined {
  const distance = (chart: NamedChart) =>
    chart.name === name ? -1 : Math.abs(rankOf(chart.name) - rankOf(name));
  return charts.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Why this browser will not play a song, if its format alone tells. */
export function faultInFormat({ format }: SongEntry): Failure | null {
  if (!(format in MEDIA_TYPES) || new Audio().canPlayType(MEDIA_TYPES[format]) !== "") return null;
  return new Failure({ message: `this browser cannot play .${format} files`, help: WHAT_TO_DO });
}

interface Bests {
  format: 1;
  /** The share of the notes that were hit, by the song's id and the charts' indexes. */
  shares: Record<string, number>;
}

export function bestShare(dancer: string, song: SongEntry, charts: number[]): number | undefined {
  return recall<Bests>(`dance.best.${dancer}`)?.shares[`${song.id} ${charts}`];
}

export function noteResult(
  dancer: string,
  { song, charts }: DanceOrder,
  outcome: DanceOutcome,
): void {
  const share = Math.max(outcome.notes_hit / outcome.notes, bestShare(dancer, song, charts) ?? 0);
  const shares = {
    ...recall<Bests>(`dance.best.${dancer}`)?.shares,
    [`${song.id} ${charts}`]: share,
  };
  remember(`dance.best.${dancer}`, { format: 1, shares } satisfies Bests);
}
