// The page around the games: loading, storage, links and failures.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { DIST, PHONE, visit } from "./visit.js";

test("settings survive a reload with the host gone, and a new build replaces the kept one", async (t) => {
  const visitor = await visit(t);
  const { page, host } = visitor;
  const kept = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split("/").at(-2)));
  const build = readdirSync(DIST).find((name) => name.startsWith("build-"));
  await visitor.press("common-settings");
  await visitor.press("settings-reduced");
  await visitor.press("common-done");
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
  await visitor.onScreen("Planner(AutoChess)");
  await visitor.skipIntro();
  await visitor.press("common-copy-link");
  assert.equal(await visitor.copied(), `${page.url()}#v=2&game=autochess&mode=planner&team=0-5-21&size=9&emblems=&end=1`);

  await visitor.follow("#v=1&game=<img src=x>", "Home");
  await visitor.notice('called "<img src=x>"');
  assert.equal(await page.locator("img").count(), 1);

  await page.evaluate(() => navigator.clipboard.writeText("RRRG..\nqueue: RB GG"));
  await visitor.keys("Control+v");
  await visitor.onScreen("Lab(Pairs)");
});

test("a link is used once, and asks before it replaces a team", async (t) => {
  const link = "#v=1&game=autochess&team=0-5";
  const visitor = await visit(t, { link });
  await visitor.onScreen("Planner(AutoChess)");
  await visitor.skipIntro();
  assert.equal(new URL(visitor.page.url()).hash, "");
  await visitor.press("Quill");
  const edited = (await visitor.stored("rosters/textbook.json")).plan.team;
  assert.equal(edited.length, 3);

  await visitor.reload();
  await visitor.onScreen("Home");
  await visitor.follow(link, "Planner(AutoChess)");
  await visitor.press("question-keep-mine");
  assert.deepEqual((await visitor.stored("rosters/textbook.json")).plan.team, edited);
});

test("a refused clipboard shows the link to copy by hand, and claims nothing", async (t) => {
  const prepare = () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError")));
  const visitor = await visit(t, { link: "#v=1&game=autochess&team=0-5", prepare });
  await visitor.onScreen("Planner(AutoChess)");
  await visitor.skipIntro();
  await visitor.press("common-copy-link");
  await visitor.page.waitForSelector("#uncopied");
  assert.match(await visitor.page.inputValue("#uncopied textarea"), /^http.*#v=2&game=autochess&mode=planner&team=0-5&.*end=1$/);
  assert.deepEqual((await visitor.seen()).notices, []);
  await visitor.page.click("#uncopied button");
  await visitor.press("common-home");
  await visitor.onScreen("Home");
});

test("a host that refuses folder addresses is kept, without old builds, and shown when it hangs", async (t) => {
  const visitor = await visit(t, { page: "index.html", refusesFolders: true });
  const { page, host } = visitor;
  await visitor.until(() => navigator.serviceWorker.controller !== null);
  await page.evaluate(() => caches.open(new URL("build-old/", location.href).href));
  await visitor.reload();
  for (let tries = 0; tries < 100 && (await page.evaluate(() => caches.keys())).length > 1; tries++) await visitor.frames(2);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);

  host.hangs = true;
  await visitor.reload();
  await visitor.press("common-library");
  await visitor.onScreen("Library");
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

/** A game is recorded only once a move has been made. */
async function placeAPairAndOpenTheLibrary(visitor) {
  await visitor.play(3);
  await visitor.page.keyboard.down("ArrowDown");
  await visitor.play(1);
  await visitor.page.keyboard.up("ArrowDown");
  for (const button of ["play-menu", "common-home", "common-library"]) await visitor.press(button);
}

test("full storage gives one warning, and the game is still in the library", async (t) => {
  const prepare = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const visitor = await visit(t, { link: "#v=1&game=pairs&seed=1", prepare });
  await visitor.skipIntro();
  await visitor.notice("storage is full");
  await placeAPairAndOpenTheLibrary(visitor);
  assert.ok((await visitor.seen()).notices.filter((text) => text.includes("storage")).length <= 1);
  await visitor.press("library-watch");
  await visitor.onScreen("Play(Pairs)");
});

test("a record leaves by download, and comes back by a drop", async (t) => {
  const visitor = await visit(t, { link: "#v=1&game=pairs&seed=1" });
  await visitor.skipIntro();
  await placeAPairAndOpenTheLibrary(visitor);
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("library-export")]);
  const file = await download.path();
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")), await visitor.record("pairs"));

  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await visitor.devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
  await visitor.notice("already has");
});

test("sound starts on the first gesture, and stops while the tab is hidden", async (t) => {
  // The tests' own scripts count as gestures, so the output is held back by hand, as a browser would.
  const prepare = () => {
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.output = this.context;
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.apply(this, times);
    };
  };
  const visitor = await visit(t, { prepare });
  await visitor.until(() => window.output !== undefined);
  await visitor.page.evaluate(() => window.output.suspend().then(() => (window.loudest = 0)));
  await visitor.press("common-settings");
  await visitor.until(() => window.output.state === "running" && window.loudest > 0.01);

  for (const [value, state] of [[true, "suspended"], [false, "running"]]) {
    await visitor.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
    await visitor.until((state) => window.output.state === state, state);
  }
});

test("the canvas follows the pixel ratio, and taps land", async (t) => {
  const visitor = await visit(t, { device: { ...PHONE, deviceScaleFactor: 2 } });
  assert.equal(await visitor.page.evaluate(() => document.getElementById("game").width), 2 * PHONE.viewport.width);
  await visitor.press("common-library");
  await visitor.onScreen("Library");
});

const without = (part) => (name, read) => (name.endsWith(part) ? undefined : read(name));
for (const [failure, options, message] of [
  ["no WebGL2", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) }, "needs WebGL2"],
  ["a missing script", { files: without("curtain.js") }, "download failed"],
  ["a missing game", { files: without("game.xz") }, "answered 404"],
  ["a cut-off game", { files: (name, read) => read(name)?.subarray(0, 1e6) }, "cut off"],
  ["a missing worker", { files: without("glassbox-worker.js") }, "worker stopped"],
]) {
  test(`the page explains ${failure}`, async (t) => {
    const { page } = await visit(t, { ...options, fails: true });
    await page.waitForSelector("#reload");
    assert.match(await page.textContent("#status"), new RegExp(message));
  });
}
