// The path, free practice and a ghost, through the worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./visit.js";

const training = (visitor, part) =>
  visitor.until((part) => glassbox.read("training.json")?.includes(part) && JSON.parse(glassbox.read("training.json")), part);

test("a lesson's star and a kept branch are earned by fingers, and survive a reload", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  await visitor.press("pairs/home-learn");
  await visitor.press("path-start");
  for (const on of ["coach-next-step", "coach-next-step", "coach-finish"]) {
    for (const button of ["coach-hint", "coach-another-hint", "coach-show-the-move", "falling-drop-piece", on]) {
      await visitor.press(button);
    }
  }
  for (const button of ["practice-title", "falling-drop-piece"]) await visitor.press(button);
  await training(visitor, "lines=");
  await visitor.press("practice-keep");
  await visitor.until(() => glassbox.seen.buttons.some((button) => button.id === "practice-forget/1"));
  await visitor.reload();
  assert.deepEqual((await training(visitor, "stars")).games.pairs.stars, { "lesson-pairs-controls": 1 });
  for (const button of ["pairs/home-learn", "practice-title", "practice-compare/1"]) await visitor.press(button);
});

test("the worker plans a route to race against", async (t) => {
  const visitor = await visit(t);
  for (const button of ["capsules/home-modes", "capsules-clock", "capsules-the-route", "new-game-start"]) await visitor.press(button);
  await visitor.press("play-got-it");
  await visitor.press("action-freeze");
  await visitor.press("capsules-watch-ghost");
  await visitor.until(() => glassbox.seen.buttons.some((button) => button.id === "play-on"));
});
