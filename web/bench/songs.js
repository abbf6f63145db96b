// Times a large songs folder.

import { setTimeout as sleep } from "node:timers/promises";
import { silence } from "../tests/dancing.js";
import { Site } from "../tests/harness.js";
import { cleanUp, context, heading, repeat, report, time } from "./tools.js";

const SONGS = 2000;
const rows = `${"1000\n0000\n0100\n0000\n0010\n0000\n0001\n0000\n".repeat(2)}, // measure\n`.repeat(
  120,
);
const chart = (style) =>
  `#NOTEDATA:;\n#STEPSTYPE:${style};\n#DIFFICULTY:Hard;\n#METER:9;\n#NOTES:\n${rows};\n`;
const charts = chart("dance-single").repeat(5) + chart("dance-double").repeat(4);

const site = new Site(context);
for (let song = 0; song < SONGS; song++) {
  const folder = `Songs/Pack ${song % 40}/Song ${song}`;
  site.write(
    `${folder}/song.ssc`,
    `#TITLE:Song ${song};\n#MUSIC:SONG.WAV;\n#BPMS:0=150,64=75;\n${charts}`,
  );
  site.write(`${folder}/song.wav`, silence(10));
  for (const file of ["banner.png", "background.png"]) site.write(`${folder}/${file}`, "");
}

const firstPage = [];
const listed = await repeat(5, async () => {
  await site.stop();
  return time(async () => {
    firstPage.push(
      await time(async () =>
        (await fetch((await site.start("play --no-open --songs Songs")).url)).text(),
      ),
    );
    while ((await (await fetch(`${site.url}api/songs`)).json()).songs.length < SONGS)
      await sleep(20);
  });
});
heading();
report(
  `with ${SONGS} songs of ${Math.round(charts.length / 1000)} kB: from starting the server to the first page`,
  firstPage,
);
report("from starting the server to the whole list", listed);
await cleanUp();
