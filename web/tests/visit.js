// A plain file host, Chromium, and a visitor who uses real keys, a mouse and fingers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const SUB_PATH = "/games/glassbox/";
// It knows no type for .wasm, as some hosts do not.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png", ".json": "application/json" };
// The least window with a desktop's layout, in few pixels, because software WebGL2 pays for each.
export const DESKTOP = { viewport: { width: 960, height: 540 }, deviceScaleFactor: 2 / 3 };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const scratch = mkdtempSync(join(tmpdir(), "glassbox-web-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** Runs the desktop's binary, and gives the JSON that it prints. */
export function desktop(args, input) {
  return JSON.parse(execFileSync(process.env.GLASSBOX, [...args, "--json"], { input }).toString().trim().split("\n").at(-1));
}

// The engine logs its errors as plain lines.
const isError = (message) => message.type() === "error" || message.text().includes("ERROR");

function readBuilt(name) {
  return existsSync(DIST + name) ? readFileSync(DIST + name) : undefined;
}

/** Opens the page. `files` may stand in for the host's files, and `prepare` runs in the page before its scripts.
 * `servedAt` is the address of a Glassbox server to take it from instead. */
export async function visit(test, options = {}) {
  const { page = "", link = "", device = DESKTOP, files, prepare, refusesFolders = false, fails = false, servedAt } = options;
  const host = { files: files ?? ((name, read) => read(name)), hangs: false, asked: [] };
  const server = createServer((request, response) => {
    if (host.hangs) return;
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && !(refusesFolders && path.endsWith("/")) && host.files(name, readBuilt);
    host.asked.push(name);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = servedAt ? new URL(servedAt).origin : `http://127.0.0.1:${server.address().port}`;
  host.stop = () => server.close().closeAllConnections();

  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  const errors = [];
  context.on("console", (message) => isError(message) && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("request", (request) => request.url().includes(origin) || errors.push(`it asked for ${request.url()}`));
  context.setDefaultTimeout(120_000);
  test.after(async () => {
    await context.close();
    host.stop();
    if (!fails) assert.deepEqual(errors, []);
  });
  async function openTab(link = "") {
    const tab = await context.newPage();
    if (prepare) await tab.addInitScript(prepare);
    await tab.goto(`${servedAt ?? origin + SUB_PATH}${page}?probe${link}`);
    const devtools = await context.newCDPSession(tab);
    const visitor = new Visitor({ page: tab, devtools, host, hasTouch: Boolean(device.hasTouch), openTab });
    if (!fails) await visitor.loaded();
    return visitor;
  }
  return openTab(link);
}

class Visitor {
  constructor(parts) {
    Object.assign(this, parts);
  }

  async loaded() {
    await this.page.waitForFunction(() => window.glassbox?.seen?.frames > 6 || !document.getElementById("reload").hidden);
    assert.ok(await this.page.isHidden("#curtain"), await this.page.textContent("#status"));
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  seen() {
    return this.page.evaluate(() => glassbox.seen);
  }

  async until(condition, argument) {
    try {
      return await (await this.page.waitForFunction(condition, argument, { polling: 50, timeout: 30_000 })).jsonValue();
    } catch (cause) {
      throw new Error(`waited for ${condition} of ${argument}, and saw ${JSON.stringify(await this.seen())}`, { cause });
    }
  }

  async frames(count) {
    await this.until((end) => glassbox.seen.frames >= end, (await this.seen()).frames + count);
  }

  /** Lets some seconds of a game pass. On a slow machine, a frame counts for a quarter of a second at most. */
  async play(seconds) {
    await Promise.all([this.page.waitForTimeout(1000 * seconds), this.frames(4 * seconds)]);
  }

  onScreen(name) {
    return this.until((name) => glassbox.seen.screen === name, name);
  }

  notice(part) {
    return this.until((part) => glassbox.seen.notices.find((text) => text.includes(part)), part);
  }

  async follow(link, screen) {
    await this.page.evaluate((link) => (location.hash = link), link);
    await this.frames(3);
    await this.onScreen(screen);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** A place as shares of the window, in pixels. */
  pixel([x, y]) {
    const { width, height } = this.page.viewportSize();
    return { x: x * width, y: y * height };
  }

  /** Goes through `steps`, each a place for every finger, and then lets go. */
  async touch(...steps) {
    // All at once: on a slow machine, waiting for each would turn a tap into a long press.
    const sent = steps.map((places, step) => this.#fingers(step ? "touchMove" : "touchStart", places));
    await Promise.all([...sent, this.#fingers("touchEnd", [])]);
    await this.frames(3);
  }

  /** Goes through `steps` slowly, and lets go only once `condition` holds. */
  async hold(steps, condition, argument) {
    for (const [step, places] of steps.entries()) {
      await this.#fingers(step ? "touchMove" : "touchStart", places);
      await this.frames(2);
    }
    await this.until(condition, argument);
    await this.#fingers("touchEnd", []);
    await this.frames(3);
  }

  /** Sets off at once: on a slow machine, waiting a frame would make it a long press. */
  async carry([x, y], to) {
    await Promise.all([this.#fingers("touchStart", [[x, y]]), this.#fingers("touchMove", [[x + 0.025, y]])]);
    await this.frames(2);
    await this.#fingers("touchMove", [to]);
    await this.frames(2);
    await this.#fingers("touchEnd", []);
    await this.frames(3);
  }

  #fingers(type, places) {
    const touchPoints = places.map((place, id) => ({ ...this.pixel(place), id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async point(place) {
    if (this.hasTouch) return this.touch([place]);
    const { x, y } = this.pixel(place);
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.click(x, y);
    await this.frames(2);
  }

  async press(id, nth = 0) {
    const find = ([id, nth]) => glassbox.seen.buttons.filter((button) => button.id === id)[nth];
    await this.until(find, [id, nth]);
    // A new panel takes a frame or two to find its size.
    await this.frames(2);
    const { x, y } = await this.until(find, [id, nth]);
    await this.point([x, y]);
  }

  async skipIntro() {
    if ((await this.seen()).dialog === "Intro") await this.press("play-got-it");
  }

  async copied() {
    await this.notice("Copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async stored(name) {
    return JSON.parse(await this.until((name) => glassbox.read(name), name));
  }

  /** The newest record of a game. */
  async record(game) {
    const name = await this.until((game) => glassbox.names().sort().findLast((name) => name.includes(`-${game}-`)), game);
    return this.stored(name);
  }

  /** From now on, `window.messages` has what goes to the worker and comes back. */
  overhear() {
    return this.page.evaluate(() => {
      const { ask, answer } = glassbox;
      window.messages = [];
      glassbox.ask = (line, json) => (window.messages.push({ line, ...JSON.parse(json) }), ask(line, json));
      glassbox.answer = (line) => {
        const json = answer(line);
        if (json) window.messages.push({ line, ...JSON.parse(json) });
        return json;
      };
    });
  }
}
