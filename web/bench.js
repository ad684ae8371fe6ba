// Times a first visit to dist on a 10 Mbit/s line, until the game has drawn and takes input. Run: node web/bench.js
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };
const TYPES = { html: "text/html", js: "text/javascript", svg: "image/svg+xml" };
const VISITS = 5;

const server = createServer(({ url }, response) => {
  const name = url === "/" ? "/index.html" : url;
  response.setHeader("Content-Type", TYPES[name.split(".").at(-1)] ?? "application/octet-stream");
  response.end(readFileSync(new URL(`../dist${name}`, import.meta.url)));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });

for (let visit = 0; visit < VISITS; visit++) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(() => document.getElementById("curtain")?.hidden && performance.now(), null, { timeout: 0 });
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".xz")).responseEnd);
  console.log(`fetched after ${(fetched / 1000).toFixed(1)} s, playable after ${((await drawn.jsonValue()) / 1000).toFixed(1)} s`);
  await page.close();
}
await browser.close();
server.close();
