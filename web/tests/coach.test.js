// The coach, through the worker.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, desktop, visit } from "./visit.js";

const progress = (visitor, part) =>
  visitor.until((part) => glassbox.read("progress.json")?.includes(part) && JSON.parse(glassbox.read("progress.json")), part);

test("a linked puzzle is solved by fingers, and stays solved", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  for (const [game, play] of [["pairs", "falling-drop-piece"], ["capsules", "falling-drop-piece"], ["tower", "tower-pull-block"]]) {
    await visitor.follow(`#v=1&game=${game}&puzzle=1-2`, "Coach");
    for (const button of ["coach-hint", "coach-another-hint", "coach-show-the-move", play]) await visitor.press(button);
    await progress(visitor, `${game}-1-2`);
  }
  await visitor.reload();
  assert.equal((await progress(visitor, "tower")).puzzles.length, 3);
});

test("a review gives the accuracy that the desktop does", async (t) => {
  const visitor = await visit(t);
  const file = new URL("../../tests/fixtures/pairs-record-v1.json", import.meta.url).pathname;
  const record = JSON.parse(readFileSync(file));
  const buffer = Buffer.from(JSON.stringify({ ...record, players: ["human", ...record.players.slice(1)] }));
  await visitor.press("common-library");
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("library-import")]);
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await visitor.press("common-review");
  await visitor.page.waitForFunction(() => glassbox.read("progress.json"), undefined, { polling: 500, timeout: 240_000 });
  assert.deepEqual(
    Object.values((await progress(visitor, "pairs")).reviews).map((review) => review.accuracy),
    [desktop(["review", file]).accuracy],
  );
});
