// A contest's server, and scripts that call it.

import { SONG, silence } from "./dancing.js";
import { click, eventually, Folder } from "./harness.js";

export const SERVE = "contest serve camp --songs Songs";

export const PROBLEMS = `
[[problem]]
id = "walk"
class = "spiral"
parameters = { n = 1 }
points = 10
dance_points = 5

[[problem]]
id = "sort"
class = "sortp"
parameters = { n = 8 }
points = 40
valid_seconds = 300
`;

export const WALK = "TURN_LEFT MOVE_TO_END ".repeat(4);

/** A song that is over as soon as it starts. */
const INSTANT = {
  "Songs/Other/Instant/a.sm": "#NOTES:dance-single::Easy:1::1111;",
  "Songs/Other/Instant/a.wav": silence(1),
};

export async function logIn(page, token) {
  await page.getByLabel("Token", { exact: true }).fill(token);
  await click(page, "Log in");
}

export class Contest extends Folder {
  /** With `settings` null, it has the contest.toml that `init` writes. */
  constructor(context, teams = "alpha,bravo", settings = PROBLEMS, files = {}, eralk = undefined) {
    super(
      context,
      {
        ...files,
        ...SONG,
        ...INSTANT,
        ...(settings && { "camp/contest.toml": settings }),
      },
      eralk,
    );
    const made = JSON.parse(this.run(`contest init camp --json --teams ${teams}`));
    this.tokens = { ...made.teams, organiser: made.organiser };
  }

  start(line = SERVE) {
    return super.start(line);
  }

  /** Calls a route such as "GET problems" as a team, as "organiser", or as nobody. */
  async call(who, route, body, headers = {}) {
    const [method, path] = route.split(" ");
    const isJson = body !== undefined && typeof body !== "string" && !Buffer.isBuffer(body);
    const reply = await fetch(`${this.url}api/${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(who && { authorization: `Bearer ${this.tokens[who] ?? who}` }),
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const text = Buffer.from(await reply.arrayBuffer()).toString();
    return {
      status: reply.status,
      headers: reply.headers,
      text,
      get json() {
        return JSON.parse(text);
      },
    };
  }

  async solve(team, problem) {
    const input = await this.call(team, `POST problems/${problem}/input`);
    return this.call(team, `POST problems/${problem}/submissions`, this.run("solve -", input.text));
  }

  /** Begins a dance, and gives its id and a record of hitting every note. */
  async beginDance(team, program, title = "Instant") {
    await eventually(async () => (await this.call(team, "GET songs")).json.is_scanning, false);
    const song = (await this.call(team, "GET songs")).json.songs.find(
      (song) => song.title === title,
    );
    const { id, arrows } = (
      await this.call(team, "POST dances", { program, song: song.id, charts: [0] })
    ).json;
    return { id, hits: [arrows[0].flatMap(({ tail }) => (tail ? [true, true] : [true]))] };
  }

  async standings() {
    return (await this.call(null, "GET scoreboard")).json.teams.map(
      ({ rank, name, points }) => `${rank} ${name} ${points}`,
    );
  }
}
