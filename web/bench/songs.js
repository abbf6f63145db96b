// Times a large songs folder.

import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { silence } from "../tests/dancing.js";
import { Folder } from "../tests/harness.js";
import { compare, context, lasting, time } from "./tools.js";

const SONGS = 2000;
const rows = `${"1000\n0000\n0100\n0000\n0010\n0000\n0001\n0000\n".repeat(2)}, // measure\n`.repeat(
  120,
);
const chart = (style) =>
  `#NOTEDATA:;\n#STEPSTYPE:${style};\n#DIFFICULTY:Hard;\n#METER:9;\n#NOTES:\n${rows};\n`;
const charts = chart("dance-single").repeat(5) + chart("dance-double").repeat(4);

const library = new Folder(lasting);
for (let song = 0; song < SONGS; song++) {
  const folder = `Songs/Pack ${song % 40}/Song ${song}`;
  library.write(
    `${folder}/song.ssc`,
    `#TITLE:Song ${song};\n#MUSIC:SONG.WAV;\n#BPMS:0=150,64=75;\n${charts}`,
  );
  library.write(`${folder}/song.wav`, silence(10));
  for (const file of ["banner.png", "background.png"]) library.write(`${folder}/${file}`, "");
}

await compare(31, async (eralk, report) => {
  const folder = new Folder(context, {}, eralk);
  fs.symlinkSync(library.path("Songs"), folder.path("Songs"));
  const firstPage = await time(async () => {
    await folder.start("play --no-open --songs Songs");
    await (await fetch(folder.url)).text();
  });
  const rest = await time(async () => {
    while ((await (await fetch(`${folder.url}api/songs`)).json()).is_scanning) await sleep(20);
  });
  const songs = `${SONGS} songs of ${Math.round(charts.length / 1000)} kB`;
  report(`with ${songs}: from starting the server to the first page`, firstPage);
  report("from starting the server to the whole list", firstPage + rest);
});
