import { impatient, json, noAnswer, path, send, text } from "../../api/http";
import type {
  About,
  Account,
  Danced,
  DanceOutcome,
  DanceReceipt,
  FinishedDance,
  Grid,
  NewBonus,
  NewToken,
  ProblemView,
  Receipt,
  Scoreboard,
  SiteManifest,
  Slips,
  Started,
  Station,
  Submission,
} from "../../api/types";
import { engine } from "../../engine/engine";
import type { Puzzle } from "../../model/maze";
import { freshId } from "../../store/store";

/** Which submissions or dances to list. An empty value does not narrow the list. */
export type Filter = Partial<Record<"team" | "problem" | "before" | "limit", string | number>>;

/** A server that has hung must be noticed about as soon as one that is down. */
const PATIENCE_SECONDS = 8;
/** Slow Wi-Fi, in a full room. */
const BYTES_A_SECOND = 150_000;
const DOWNLOAD_SECONDS = 120;

function query(filter: Filter): string {
  const given = Object.entries(filter).filter(([, value]) => value);
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
}

function call<T>(method: string, url: string, body?: unknown): Promise<T> {
  const sending = body instanceof Blob ? body.size / BYTES_A_SECOND : 0;
  return json(method, url, body, impatient(PATIENCE_SECONDS + Math.floor(sending)));
}

async function download(method: string, url: string): Promise<{ id: number; bytes: Blob }> {
  const reply = await send(method, url, undefined, impatient(DOWNLOAD_SECONDS));
  return {
    id: Number(reply.headers.get("eralk-input")),
    bytes: await reply.blob().catch(noAnswer),
  };
}

export const api = {
  about: () => call<About>("GET", "api/contest"),
  scoreboard: () => call<Scoreboard>("GET", "api/scoreboard"),
  logIn: (token: string) => call<Account>("POST", "api/login", { token }),
  logOut: () => call<null>("POST", "api/logout"),

  course: () => call<SiteManifest>("GET", "api/course"),
  problems: (team?: number) => call<ProblemView[]>("GET", `api/problems?${query({ team })}`),
  issue: (problem: string, isNew = false) =>
    download("POST", path`api/problems/${problem}/input?new=${isNew}`),
  input: async (input: number) => (await download("GET", path`api/inputs/${input}`)).bytes,
  async puzzle(input: number): Promise<Puzzle> {
    return engine.open({
      path: `input ${input}`,
      version: freshId(),
      bytes: await api.input(input),
    });
  },
  submit: (problem: string, input: number, program: Blob) =>
    call<Receipt>("POST", path`api/problems/${problem}/submissions?input=${input}`, program),
  submissions: (filter: Filter) => call<Submission[]>("GET", `api/submissions?${query(filter)}`),
  program: (submission: number) =>
    text(path`api/submissions/${submission}/program`, impatient(DOWNLOAD_SECONDS)),
  dances: (filter: Filter) => call<Danced[]>("GET", `api/dances?${query(filter)}`),
  beginDance: (program: string, song: string, charts: number[]) =>
    call<Started>("POST", "api/dances", { program, song, charts }),
  finishDance: (id: string, steps: FinishedDance) =>
    call<DanceReceipt>("POST", path`api/dances/${id}/finish`, steps),
  replay: (dance: number) => call<DanceOutcome>("GET", path`api/dances/${dance}/replay`),

  grid: () => call<Grid>("GET", "api/grid"),
  reveal: () => call<null>("POST", "api/reveal"),
  announce: (id: string, text: string) =>
    call<null>("PUT", path`api/announcements/${id}`, { text }),
  removeAnnouncement: (id: string) => call<null>("DELETE", path`api/announcements/${id}`),
  giveBonus: (id: string, bonus: NewBonus) => call<null>("PUT", path`api/bonuses/${id}`, bonus),
  removeBonus: (id: string) => call<null>("DELETE", path`api/bonuses/${id}`),
  teams: () => call<Account[]>("GET", "api/teams"),
  addTeam: (name: string) => call<NewToken>("POST", "api/teams", { name }),
  renameTeam: (team: number, name: string) =>
    call<Account>("PUT", path`api/teams/${team}`, { name }),
  replaceToken: (team: number) => call<NewToken>("POST", path`api/teams/${team}/token`),
  setWithdrawn: (team: number, isWithdrawn: boolean) =>
    call<null>("PUT", path`api/teams/${team}/withdrawn`, isWithdrawn),
  makeSlips: () => call<Slips>("POST", "api/slips"),
  setCounts: (dance: number, counts: boolean) =>
    call<boolean>("PUT", path`api/dances/${dance}/counts`, counts),
  stations: () => call<Station[]>("GET", "api/stations"),
  approveStation: () => call<number>("POST", "api/stations"),
  removeStation: (station: number) => call<null>("DELETE", path`api/stations/${station}`),
};
