import { impatient, json, noAnswer, path, send, text } from "../../api/http";
import type {
  About,
  Account,
  Danced,
  DanceOutcome,
  DanceReceipt,
  FinishedDance,
  NewToken,
  ProblemView,
  Receipt,
  Scoreboard,
  Started,
  Station,
  Submission,
} from "../../api/types";
import { engine } from "../../engine/engine";
import type { Puzzle } from "../../model/maze";
import { freshId } from "../../store/store";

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
  about: () => json<About>("GET", "api/contest"),
  scoreboard: () => json<Scoreboard>("GET", "api/scoreboard"),
  logIn: (token: string) => json<Account>("POST", "api/login", { token }),
  logOut: () => json<null>("POST", "api/logout"),

  problems: () => json<ProblemView[]>("GET", "api/problems"),
  issue: (problem: string, isNew: boolean) =>
    send("POST", path`api/problems/${problem}/input?new=${isNew}`),
  async puzzle(input: number): Promise<Puzzle> {
    const bytes = await (await send("GET", path`api/inputs/${input}`)).blob().catch(noAnswer);
    return engine.open({ path: `input ${input}`, version: freshId(), bytes });
  },
  submit: (problem: string, input: number, program: string | Blob) =>
    json<Receipt>("POST", path`api/problems/${problem}/submissions?input=${input}`, program),
  submissions: (filter: Filter) => json<Submission[]>("GET", `api/submissions?${query(filter)}`),
  program: (submission: number) => text(path`api/submissions/${submission}/program`),
  dances: (filter: Filter) => json<Danced[]>("GET", `api/dances?${query(filter)}`),
  beginDance: (program: string, song: string, charts: number[]) =>
    json<Started>("POST", "api/dances", { program, song, charts }),
  finishDance: (id: string, steps: FinishedDance | FinishedDance["hits"]) =>
    json<DanceReceipt>("POST", path`api/dances/${id}/finish`, steps, impatient()),
  replay: (dance: number) => json<DanceOutcome>("GET", path`api/dances/${dance}/replay`),

  teams: () => json<Account[]>("GET", "api/teams"),
  addTeam: (name: string) => json<NewToken>("POST", "api/teams", { name }),
  renameTeam: (team: number, name: string) =>
    json<Account>("PUT", path`api/teams/${team}`, { name }),
  replaceToken: (team: number) => json<NewToken>("POST", path`api/teams/${team}/token`),
  setCounts: (dance: number, counts: boolean) =>
    json<boolean>("PUT", path`api/dances/${dance}/counts`, counts),
  stations: () => json<Station[]>("GET", "api/stations"),
  approveStation: () => json<number>("POST", "api/stations"),
  removeStation: (station: number) => json<null>("DELETE", path`api/stations/${station}`),
};
