import { bytes, envelope, json, path } from "../api/http";
import type { Cue, DanceOrder, DanceOutcome, RunHead, Songs, Started } from "../api/types";

/** For each player and each counted note, whether it was hit. One still to come counts as hit. */
export type Hits = boolean[][];

export const api = {
  songs: () => json<Songs>("GET", "/api/songs"),
  audio: (song: string, chart: number) =>
    bytes("GET", path`/api/songs/${song}/charts/${chart}/audio`),
  begin: (order: DanceOrder) => json<Started>("POST", "/api/dances", order),
  cues: (id: string, hits: Hits) => json<Cue[]>("POST", path`/api/dances/${id}/cues`, hits),
  run: (id: string, hits: Hits) => envelope<RunHead>("POST", path`/api/dances/${id}/run`, hits),
  finish: (id: string, hits: Hits) =>
    json<DanceOutcome>("POST", path`/api/dances/${id}/finish`, hits),
};
