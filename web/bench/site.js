// Times the first visit to the built-in site, on a processor that is made four times slower.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, open } from "../tests/harness.js";
import { StaticHost } from "../tests/hosts.js";
import { cleanUp, context, heading, repeat, report } from "./tools.js";

const browser = await launch();
const host = await StaticHost.start(context);
const url = host.publish("eralk");

async function visit() {
  const page = await open(context, browser, url, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  });
  const shown = await page.waitForFunction(
    () => document.querySelector("output[aria-label=Robot]") && performance.now(),
  );
  return shown.jsonValue();
}

heading();
report("from opening the site to its first puzzle", await repeat(5, visit));
const gzipped = (file) => gzipSync(fs.readFileSync(host.path(file))).length;
const bytes = [...new Set(host.served)].reduce((sum, file) => sum + gzipped(file), 0);
console.log(`\nUntil then it loads ${Math.round(bytes / 1000)} kB, gzipped.`);
await cleanUp();
await browser.close();
