// Rooms of the desktop's server, on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { DIST, scratch, visit } from "./visit.js";

// Three pages share a software renderer.
const SMALL = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 0.4 };

/** Starts the desktop's binary, and gives a function for each next answer of it. */
function start(t, args) {
  const child = spawn(process.env.GLASSBOX, [...args, "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.exitCode ?? (child.kill(), once(child, "exit")));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async () => JSON.parse((await lines.next()).value);
}

async function serve(t) {
  return (await start(t, ["serve", "--listen", "127.0.0.1:0", "--page", DIST, "--data", mkdtempSync(join(scratch, "rooms-"))])()).address;
}

const has = (id) => glassbox.seen.buttons.some((button) => button.id === id);

async function getReady(visitor) {
  await visitor.press("play-got-it");
  await visitor.press("room-ready");
}

/** Holds down until the match is lost. */
async function topOut(visitor) {
  await visitor.page.keyboard.down("ArrowDown");
  await visitor.page.waitForFunction(has, "play-review", { polling: 200 });
  await visitor.page.keyboard.up("ArrowDown");
}

test("two pages and a spectator play through a reload, and both keep one record", async (t) => {
  const options = { servedAt: await serve(t), device: SMALL };
  const host = await visit(t, options);
  for (const button of ["room-play-a-friend", "1", "room-open"]) await host.press(button);
  await getReady(host);
  await host.press("room-copy-link");
  const link = new URL(await host.copied()).hash;
  const [guest, spectator] = [await visit(t, { ...options, link }), await visit(t, { ...options, link })];
  await spectator.press("room-watch");
  await guest.press("room-join");
  await getReady(guest);
  for (const visitor of [host, guest, spectator]) await visitor.onScreen("Play(Pairs)");
  await guest.play(3);
  await guest.keys("ArrowLeft", "ArrowLeft");
  await guest.play(1);
  await guest.reload();
  await guest.onScreen("Play(Pairs)");
  await topOut(host);
  for (const visitor of [guest, spectator]) await visitor.until(has, "play-review");
  const [first, second] = [await host.record("pairs"), await guest.record("pairs")];
  assert.deepEqual([first.inputs, first.end, first.seed], [second.inputs, second.end, second.seed]);
  assert.deepEqual([first.end.wins, first.online.own, second.online.own], [[0, 1], 0, 1]);
  assert.match(second.inputs[1], /L/);
});

test("a page plays the desktop's binary", async (t) => {
  const servedAt = await serve(t);
  const answer = start(t, ["capsules", "host", servedAt, "--ai", "easy", "--first-to", "1", "--level", "10"]);
  const visitor = await visit(t, { servedAt, link: new URL((await answer()).link).hash });
  await visitor.press("room-join");
  await getReady(visitor);
  await visitor.onScreen("Play(Capsules)");
  await topOut(visitor);
  const result = await answer();
  assert.deepEqual([result.place, result.conceded, result.end], [1, null, (await visitor.record("capsules")).end]);
});

test("a page from a plain host opens no socket", async (t) => {
  const visitor = await visit(t);
  await visitor.page.evaluate(() => (glassbox.openSocket = () => console.error("it opened a socket")));
  await visitor.press("room-play-a-friend");
  await visitor.until(has, "room-server-hint");
  await visitor.press("room-open");
  assert.ok(await visitor.page.evaluate(has, "room-server-hint"));
});
