// Times a contest's submissions and its scoreboard.

import { ERALK } from "../tests/harness.js";
import { Load, prepare, SCOREBOARDS, TEAMS, teams } from "./load.js";
import { compare, repeat, time } from "./tools.js";

const [RATE, SECONDS, FLAT_OUT] = [500, 20, 10_000];
const large = Buffer.from("TURN_LEFT MOVE_TO_WALL\n".repeat(720_000));

// A newer build opens an older one's contest.
const prepared = await prepare(process.env.BASELINE ?? ERALK);

await compare(3, async (eralk, report) => {
  const load = await Load.start(eralk, prepared);
  const { submissions, meanwhile } = await load.schedule(RATE, SECONDS);
  const crowd = `${TEAMS} teams, with ${SCOREBOARDS} scoreboards open`;
  report(`a submission, at ${RATE} a second from ${crowd}`, submissions);
  for (const [name, times] of meanwhile) report(`${name} meanwhile`, times);
  report(`${FLAT_OUT} submissions, flat out`, await load.fillTo(load.submitted + FLAT_OUT));

  const sendLarge = () => load.call(teams[0], "POST", "problems/sortp/submissions", large);
  const flood = repeat(20, () => time(sendLarge));
  const others = await repeat(300, (round) => time(() => load.submit(round + 1)));
  report("a submission while another team sends 16 MiB ones", others);
  report("one of those", await flood);
});
