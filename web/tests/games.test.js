// Each game by keys, mouse and fingers. What was played is read from its record, which the desktop must accept.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, desktop, scratch, visit } from "./visit.js";

/** Pauses, which saves, and checks that the desktop replays the record to the browser's end. */
async function saved(visitor, game) {
  await visitor.press("play-menu");
  await visitor.press("common-home");
  const record = await visitor.record(game);
  const file = join(scratch, `${game}.json`);
  writeFileSync(file, JSON.stringify(record));
  assert.deepEqual(desktop(["replay", "--check", file]).end, record.end);
  return record;
}

async function start(visitor, link, screen) {
  await visitor.follow(`#v=1&game=${link}`, screen);
  await visitor.skipIntro();
}

const FALLING = [
  ["pairs", "pairs&seed=1", "Play(Pairs)"],
  ["capsules", "capsules&mode=clock&seed=400&level=0", "Play(Capsules)"],
];

test("pairs and capsules by keys and mouse", async (t) => {
  const visitor = await visit(t);
  for (const [game, link, screen] of FALLING) {
    await start(visitor, link, screen);
    await visitor.play(3);
    await visitor.keys("ArrowLeft", "z", "ArrowRight", "x");
    await visitor.page.keyboard.down("ArrowDown");
    await visitor.play(2);
    await visitor.page.keyboard.up("ArrowDown");
    const { inputs } = await saved(visitor, game);
    for (const button of "LBRAD") assert.ok(inputs[0].includes(button), `${button} in ${inputs}`);
  }
});

test("pairs and capsules by drag, tap and flick", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  for (const [game, link, screen] of FALLING) {
    await start(visitor, link, screen);
    await visitor.play(4);
    await visitor.touch([[0.5, 0.5]], [[0.3, 0.5]]);
    await visitor.touch([[0.3, 0.5]], [[0.5, 0.5]]);
    await visitor.touch([[0.2, 0.5]]);
    await visitor.touch([[0.8, 0.5]]);
    await visitor.touch([[0.5, 0.4]], [[0.5, 0.6]]);
    await visitor.play(3);
    const { inputs } = await saved(visitor, game);
    for (const button of "LBRAD") assert.ok(inputs[0].includes(button), `${button} in ${inputs}`);
  }
});

test("the tower by keys and mouse", async (t) => {
  const visitor = await visit(t);
  await start(visitor, "tower&seed=1", "Play(Tower)");
  await visitor.keys("ArrowDown", "Enter");
  await visitor.play(2);
  await visitor.keys("Enter");
  await visitor.play(2);
  await visitor.point([0.5, 0.7]);
  await visitor.play(2);
  await visitor.keys("Enter");
  await visitor.play(2);
  assert.equal((await saved(visitor, "tower")).inputs.length, 2);
});

test("the planner by keys and mouse", async (t) => {
  const visitor = await visit(t);
  await visitor.press("autochess/autochess-planner");
  await visitor.skipIntro();
  await visitor.keys("/");
  await visitor.page.keyboard.type("quill", { delay: 100 });
  await visitor.until(() => glassbox.seen.buttons.every(({ id }) => id !== "Skitter"));
  await visitor.press("Quill");
  await visitor.press("common-copy-link");
  assert.match(await visitor.copied(), /&team=10&/);
});

test("the planner and the tower by fingers", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  await visitor.press("autochess/autochess-planner");
  await visitor.skipIntro();
  visitor.page.once("dialog", (box) => box.accept("tuck"));
  await visitor.press("autochess-search-units-traits");
  await visitor.until(() => glassbox.seen.buttons.every(({ id }) => id !== "Skitter"));
  await visitor.press("Tuck");
  await visitor.press("common-copy-link");
  assert.match(await visitor.copied(), /&team=4&/);

  await start(visitor, "tower&seed=1", "Play(Tower)");
  await visitor.touch([[0.1, 0.2]], [[0.2, 0.2]]);
  await visitor.touch([[0.1, 0.2], [0.3, 0.2]], [[0.1, 0.2], [0.31, 0.2]]);
  await visitor.point([0.45, 0.7]);
  await visitor.play(3);
  await visitor.point([0.5, 0.3]);
  await visitor.play(3);
  assert.equal((await saved(visitor, "tower")).inputs.length, 1);
});

test("a finger pulls a block by hand, turns the tower and zooms", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  await start(visitor, "tower&mode=hands-on&seed=1", "Play(Tower)");
  const { camera, blocks } = (await visitor.seen()).tower;
  const [end, beyond] = blocks.find(({ layer, slot }) => layer === 13 && slot === 1).pull;
  const way = (share) => [end.map((from, axis) => from + share * (beyond[axis] - from))];
  await visitor.hold([0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.75].map(way), () => glassbox.seen.tower.phase === "Placing");
  assert.deepEqual((await visitor.seen()).tower.camera.yaw, camera.yaw);
  await visitor.point([0.5, 0.3]);
  await visitor.until(() => glassbox.seen.tower.phase !== "Placing");

  await visitor.hold([[[0.1, 0.2]], [[0.15, 0.2]], [[0.3, 0.2]]], (yaw) => glassbox.seen.tower.camera.yaw < yaw - 0.2, camera.yaw);
  const pinch = [0.3, 0.35, 0.5].map((x) => [[0.1, 0.2], [x, 0.2]]);
  await visitor.hold(pinch, () => glassbox.seen.tower.camera.zoom > 1.3);
});

test("rounds of auto chess by fingers", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  await start(visitor, "autochess&mode=versus&seed=4&ai=normal", "Play(AutoChess)");
  const place = (id) => visitor.until((id) => glassbox.seen.buttons.find((button) => button.id === id), id);
  const carry = async (...names) => {
    const [from, to] = await Promise.all(names.map(place));
    await visitor.carry([from.x, from.y], [to.x, to.y]);
  };
  for (const hex of ["board/c2", "board/e3", "board/d4"]) {
    await visitor.press("shop/1");
    await carry("bench/1", hex);
    if (hex !== "board/c2") await carry("item/1", "board/c2");
    await visitor.press("autochess-fight");
    await visitor.press("autochess-skip");
    await place("autochess-fight");
  }
  const { end } = await saved(visitor, "autochess");
  assert.equal(end.rounds, 3);
  assert.match(end.boards[0], /\+.*@c2, .*@e3/);
});
