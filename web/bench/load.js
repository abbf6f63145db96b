// A contest of many teams, and requests to it. The load and the server share the machine.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Contest } from "../tests/contest.js";
import { Folder } from "../tests/harness.js";
import { context, lasting, time } from "./tools.js";

export const TEAMS = 500;
export const SCOREBOARDS = 50;
const CLASSES = ["spiral", "comb", "wave", "sortp", "matrix"];

export const teams = Array.from({ length: TEAMS }, (_, index) => `team${index}`);

/**
 * A stopped contest in which every team has its inputs, and their solutions, which take a minute.
 * `more` has further settings for some of the classes' problems.
 */
export async function prepare(eralk, more = {}) {
  const problem = (name) =>
    `[[problem]]\nid = "${name}"\nclass = "${name}"\npoints = 10\n${more[name] ?? ""}`;
  const settings = `submissions_per_minute = 1000000\n${CLASSES.map(problem).join("")}`;
  const contest = await new Contest(lasting, teams.join(), settings, {}, eralk).start();
  const [programs, solutions] = [[], new Map()];
  for (const problem of CLASSES) {
    for (const team of teams) {
      const input = (await contest.call(team, `POST problems/${problem}/input`)).text;
      const text = solutions.getOrInsertComputed(input, () => contest.run("solve -", input));
      programs.push({ team, problem, text });
    }
  }
  await contest.stop();
  return { root: contest.root, tokens: contest.tokens, programs };
}

export class Load {
  submitted = 0;
  #agents = new Map();

  /** Serves a copy of what `prepare` gave. */
  static async start(eralk, { root, tokens, programs }) {
    const folder = new Folder(context, {}, eralk);
    fs.cpSync(root, folder.root, { recursive: true });
    await folder.start("contest serve camp");
    const load = Object.assign(new Load(), { folder, tokens, programs });
    context.after(() => {
      for (const agent of load.#agents.values()) agent.destroy();
    });
    return load;
  }

  /** Gives the reply's headers. Each team keeps its own connection, as it would from its own laptop. */
  call(team, method, path, body) {
    const options = {
      method,
      agent: this.#agents.getOrInsertComputed(team, () => new http.Agent({ keepAlive: true })),
      headers: team ? { authorization: `Bearer ${this.tokens[team]}` } : {},
    };
    return new Promise((resolve, reject) => {
      const onReply = (reply) =>
        reply.resume().on("end", () => {
          if (reply.statusCode === 200) resolve(reply.headers);
          else reject(new Error(`${path}: ${reply.statusCode}`));
        });
      const url = `${this.folder.url}api/${path}`;
      http.request(url, options, onReply).on("error", reject).end(body);
    });
  }

  submit(number = this.submitted++) {
    const { team, problem, text } = this.programs[number % this.programs.length];
    return this.call(team, "POST", `problems/${problem}/submissions`, text);
  }

  /** Submits as fast as the server can take it, and says how many milliseconds that took. */
  fillTo(stored) {
    const keepSubmitting = async () => {
      while (this.submitted < stored) await this.submit();
    };
    return time(() => Promise.all(Array.from({ length: 100 }, keepSubmitting)));
  }

  /**
   * Submits on a fixed schedule, and times each from when it was due, so that no stall goes unseen.
   * `chores` has other requests, as `[name, times a second, request]`. Gives the times by name.
   */
  async schedule(rate, seconds, chores = []) {
    // An open scoreboard asks every two seconds.
    const scoreboards = [
      "a scoreboard",
      SCOREBOARDS / 2,
      () => this.call(null, "GET", "scoreboard"),
    ];
    const [began, submissions] = [performance.now(), []];
    const others = [scoreboards, ...chores].map((chore) => [...chore, []]);
    for (let number = 0; number < rate * seconds; number++) {
      const due = began + (1000 * number) / rate;
      const wait = due - performance.now();
      if (wait > 0) await sleep(wait);
      submissions.push(this.submit().then(() => performance.now() - due));
      for (const [, often, request, times] of others) {
        if (number % (rate / often) === 0) times.push(time(request));
      }
    }
    const meanwhile = [];
    for (const [name, , , times] of others) meanwhile.push([name, await Promise.all(times)]);
    return { submissions: await Promise.all(submissions), meanwhile };
  }

  get memoryMiB() {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", this.folder.server.pid])) / 1024;
  }
}
