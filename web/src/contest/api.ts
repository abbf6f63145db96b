import { envelope, json, path, send, text } from "../api/http";
import type {
  About,
  Account,
  Danced,
  DanceOutcome,
  MazeHead,
  NewToken,
  ProblemView,
  Receipt,
  RunHead,
  Scoreboard,
  Station,
  Submission,
} from "../api/types";
import type { Contents } from "../editor/contents";
import { Maze } from "../run/maze";

/** Which submissions or dances to list. An empty value does not narrow the list. */
export type Filter = Partial<Record<"team" | "problem" | "before" | "limit", string | number>>;

function query(filter: Filter): string {
  return String(
    new URLSearchParams(
      Object.entries(filter).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])),
    ),
  );
}

export const api = {
  about: () => json<About>("GET", "/api/contest"),
  scoreboard: () => json<Scoreboard>("GET", "/api/scoreboard"),
  logIn: (token: string) => json<Account>("POST", "/api/login", { token }),
  logOut: () => json<null>("POST", "/api/logout"),

  problems: () => json<ProblemView[]>("GET", "/api/problems"),
  issue: (problem: string, isNew: boolean) =>
    send("POST", path`/api/problems/${problem}/input?new=${isNew}`),
  maze: async (input: number) =>
    new Maze(await envelope<MazeHead>("GET", path`/api/inputs/${input}/maze`)),
  run: (input: number, program: Contents) =>
    envelope<RunHead>("POST", path`/api/inputs/${input}/run`, program),
  submit: (problem: string, input: number, program: Contents) =>
    json<Receipt>("POST", path`/api/problems/${problem}/submissions?input=${input}`, program),
  submissions: (filter: Filter) => json<Submission[]>("GET", `/api/submissions?${query(filter)}`),
  program: (submission: number) => text(path`/api/submissions/${submission}/program`),
  dances: (filter: Filter) => json<Danced[]>("GET", `/api/dances?${query(filter)}`),
  replay: (dance: number) => json<DanceOutcome>("GET", path`/api/dances/${dance}/replay`),

  teams: () => json<Account[]>("GET", "/api/teams"),
  addTeam: (name: string) => json<NewToken>("POST", "/api/teams", { name }),
  renameTeam: (team: number, name: string) =>
    json<Account>("PUT", path`/api/teams/${team}`, { name }),
  replaceToken: (team: number) => json<NewToken>("POST", path`/api/teams/${team}/token`),
  setCounts: (dance: number, counts: boolean) =>
    json<boolean>("PUT", path`/api/dances/${dance}/counts`, counts),
  stations: () => json<Station[]>("GET", "/api/stations"),
  approveStation: () => json<number>("POST", "/api/stations"),
  removeStation: (station: number) => json<null>("DELETE", path`/api/stations/${station}`),
};
