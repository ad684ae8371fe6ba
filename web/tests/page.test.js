// The page around the games: loading, storage, links and failures.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { DIST, PHONE, visit } from "./visit.js";

test("settings survive a reload with the host gone, and a new build replaces the kept one", async (t) => {
  const visitor = await visit(t);
  const { page, host } = visitor;
  const kept = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split("/").at(-2)));
  const build = readdirSync(DIST).find((name) => name.startsWith("build-"));
  await visitor.press("Settings");
  await visitor.press("Reduced");
  await visitor.press("Done");
  await visitor.until(() => navigator.serviceWorker.controller !== null);
  assert.deepEqual(await kept(), [build]);

  host.files = (name, read) => {
    const file = read(name.replace("build-next", build));
    return name.includes("/") ? file : file.toString().replaceAll(build, "build-next");
  };
  await visitor.reload();
  for (let tries = 0; (await kept()).length > 1 && tries < 100; tries++) await visitor.frames(5);
  assert.deepEqual(await kept(), ["build-next"]);

  host.stop();
  await visitor.reload();
  assert.equal(await page.evaluate(() => JSON.parse(glassbox.read("settings.json")).reduced_motion), true);
});

test("links open, copy and paste, and a damaged one is explained as plain text", async (t) => {
  const visitor = await visit(t, { link: "#v=1&game=autochess&team=0-5-21" });
  const { page } = visitor;
  await visitor.onScreen("Planner");
  await visitor.skipIntro();
  await visitor.press("Copy link");
  assert.match(page.url(), /#v=1&game=autochess&team=0-5-21$/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

  await visitor.follow("#v=1&game=<img src=x>", "Home");
  await visitor.notice('called "<img src=x>"');
  assert.equal(await page.locator("img").count(), 1);

  await page.evaluate(() => navigator.clipboard.writeText("RRRG..\nqueue: RB GG"));
  await visitor.keys("Control+v");
  await visitor.onScreen("PairsLab");
});

test("blocked storage gives one warning, play goes on, and hiding the tab pauses", async (t) => {
  const prepare = () => {
    indexedDB.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  };
  const visitor = await visit(t, { link: "#v=1&game=pairs&seed=1", prepare });
  await visitor.notice("storage is blocked");
  await visitor.skipIntro();
  await visitor.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await visitor.until(() => glassbox.seen.dialog === "Pause");
  assert.ok((await visitor.seen()).notices.filter((text) => text.includes("storage")).length <= 1);
});

test("the canvas follows the pixel ratio, and taps land", async (t) => {
  const visitor = await visit(t, { device: { ...PHONE, deviceScaleFactor: 2 } });
  assert.equal(await visitor.page.evaluate(() => document.getElementById("game").width), 2 * PHONE.viewport.width);
  await visitor.press("Replays");
  await visitor.onScreen("Replays");
});

const without = (part) => (name, read) => (name.endsWith(part) ? undefined : read(name));
for (const [failure, options, message] of [
  ["no WebGL2", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) }, "needs WebGL2"],
  ["a missing script", { files: without("glassbox.js") }, "download failed"],
  ["a missing game", { files: without(".gz") }, "answered 404"],
  ["a cut-off game", { files: (name, read) => read(name)?.subarray(0, 1e6) }, "cut off"],
  ["a missing worker", { files: without("worker_bg.wasm") }, "worker stopped"],
]) {
  test(`the page explains ${failure}`, async (t) => {
    const { page } = await visit(t, { ...options, fails: true });
    await page.waitForSelector("#reload");
    assert.match(await page.textContent("#status"), new RegExp(message));
  });
}
