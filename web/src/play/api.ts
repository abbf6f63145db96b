import { envelope, json, path, text } from "../api/http";
import type {
  Checked,
  Drawing,
  Listing,
  MazeHead,
  Order,
  Par,
  Program,
  RunHead,
  Saved,
} from "../api/types";
import type { Contents } from "../editor/contents";
import { Maze } from "../run/maze";

export const api = {
  listing: () => json<Listing>("GET", "/api/puzzles"),
  setUp: () => json<null>("POST", "/api/setup"),
  generate: (order: Order) => json<string>("POST", "/api/puzzles", order),
  check: (drawing: Drawing, solve: boolean, signal: AbortSignal) =>
    json<Checked>("POST", path`/api/check?solve=${solve}`, drawing, signal),
  maze: async (name: string) =>
    new Maze(await envelope<MazeHead>("GET", path`/api/puzzles/${name}/maze`)),
  saveMaze: (name: string, drawing: Drawing, base: string | null) =>
    json<string>(
      "PUT",
      path`/api/puzzles/${name}/maze` + (base === null ? "" : path`?base=${base}`),
      drawing,
    ),
  program: (name: string) => json<Program>("GET", path`/api/puzzles/${name}/program`),
  saveProgram: (name: string, program: Contents, base: string, keep: boolean) =>
    json<Saved>("PUT", path`/api/puzzles/${name}/program?base=${base}&keep=${keep}`, program),
  run: (name: string, program: Contents) =>
    envelope<RunHead>("POST", path`/api/puzzles/${name}/run`, program),
  par: (name: string, signal: AbortSignal) =>
    json<Par>("GET", path`/api/puzzles/${name}/par`, undefined, signal),
  solution: (name: string) => text(path`/api/puzzles/${name}/solution`),
};
