// Languages, their fonts, and what a first visit costs.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, DIST, visit } from "./visit.js";

const speaking = (locale) => ({ ...DESKTOP, locale });
const languageFiles = ({ host }) => host.asked.filter((name) => name.includes("languages/")).map((name) => name.split("/").at(-1)).sort();
const shows = (visitor, words) => visitor.until((words) => glassbox.seen.buttons.some(({ text }) => text === words), words);

test("an unknown language gets English and no font, the game is fetched once, and the page can be installed", async (t) => {
  const visitor = await visit(t, { device: speaking("fi-FI") });
  await visitor.press("common-settings");
  await shows(visitor, "日本語");
  await visitor.until(() => navigator.serviceWorker.controller !== null);
  assert.deepEqual([languageFiles(visitor), (await visitor.seen()).notices], [[], []]);
  const large = visitor.host.asked.filter((name) => statSync(DIST + name).size > 50_000);
  assert.deepEqual(large.map((name) => name.split("/").at(-1)), ["game.xz"]);
  const { installabilityErrors } = await visitor.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("the browser's language is followed, and one that is chosen is kept, offline too", async (t) => {
  const visitor = await visit(t, { device: speaking("ja-JP") });
  const { page, host } = visitor;
  await shows(visitor, "設定");
  assert.match(await page.textContent("#curtain"), /4つの定番ゲーム/);
  assert.deepEqual(languageFiles(visitor), ["ja-bold.ttf.xz", "ja-regular.ttf.xz", "ja.ftl.xz"]);
  await visitor.press("common-settings");
  await visitor.press("简体中文");
  await shows(visitor, "跟随系统");
  await visitor.until(() => navigator.serviceWorker.controller !== null);
  host.stop();
  await visitor.reload();
  await shows(visitor, "设置");
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
});

test("a font that cannot be fetched says so, and English is shown", async (t) => {
  const files = (name, read) => (name.endsWith("zh-bold.ttf.xz") ? read(name).subarray(0, 9000) : read(name));
  const visitor = await visit(t, { device: speaking("zh-CN"), files });
  assert.match(await visitor.notice("could not be fetched"), /zh-bold.ttf.*English is shown/);
  await shows(visitor, "Settings");
});

test("an input method types a name, and its font is fetched then", async (t) => {
  const visitor = await visit(t, { link: "#v=1&game=autochess&mode=planner" });
  await visitor.skipIntro();
  await visitor.press("autochess-edit");
  await visitor.press("autochess-the-units-name");
  await visitor.until(() => document.activeElement.value === "Skitter");
  await visitor.page.keyboard.press("Control+a");
  await visitor.devtools.send("Input.imeSetComposition", { text: "qi lin", selectionStart: 6, selectionEnd: 6 });
  await visitor.devtools.send("Input.insertText", { text: "麒麟" });
  await visitor.press("autochess-save-roster");
  await visitor.until(() => glassbox.seen.buttons.some(({ text }) => text.includes("麒麟")));
  await visitor.frames(10);
  assert.deepEqual([languageFiles(visitor), (await visitor.seen()).notices], [["zh-names.ttf.xz"], []]);
});

test("a failure is explained in the browser's language", async (t) => {
  const files = (name, read) => (name.endsWith("game.xz") ? undefined : read(name));
  const { page } = await visit(t, { device: speaking("zh-TW"), files, fails: true });
  await page.getByRole("button", { name: "重试" }).waitFor();
  assert.match(await page.textContent("#status"), /下载失败.*404/);
});
