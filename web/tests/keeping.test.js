// Nothing is lost: not by a reload, a closed tab, a second tab or a database that fails for a while.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit.js";

async function dropAPiece(visitor) {
  await visitor.play(3);
  await visitor.page.keyboard.down("ArrowDown");
  await visitor.play(1);
  await visitor.page.keyboard.up("ArrowDown");
}

/** Each from a layer of its own, so that the tower stands. */
async function pullABlock(visitor, move) {
  await visitor.until(() => glassbox.seen.tower.phase === "Choosing");
  await visitor.keys(...Array(2 + 3 * move).fill("ArrowDown"), "Enter");
  await visitor.until(() => glassbox.seen.tower.phase === "Placing");
  await visitor.keys("Enter");
  await visitor.until(() => glassbox.seen.tower.phase === "Choosing");
}

const turns = ({ inputs }) => inputs[0].split("B").length - 1;
const turn = (visitor) => visitor.play(1).then(() => visitor.keys("z"));
const trades = ({ inputs }) => inputs.join(" ").split(" ").filter((action) => action.startsWith("0")).length;
const buyOrSell = async (visitor, move) => {
  await visitor.press(move % 2 ? "bench/1" : `shop/${move + 1}`);
  if (move % 2) await visitor.keys("e");
};

// A link, what starts a record, one more move, and the count of such moves in a record.
const GAMES = [
  ["pairs", "Play(Pairs)", "seed=1", dropAPiece, turn, turns],
  ["capsules", "Play(Capsules)", "seed=400&level=0", dropAPiece, turn, turns],
  ["autochess", "Play(AutoChess)", "mode=versus&seed=4&ai=easy", () => {}, buyOrSell, trades],
  ["tower", "Play(Tower)", "seed=1", () => {}, pullABlock, ({ end }) => end.moves],
];

for (const [game, screen, link, begin, move, count] of GAMES) {
  test(`${game} goes on after a reload, and after a closed tab`, async (t) => {
    let visitor = await visit(t, { link: `#v=1&game=${game}&${link}` });
    await visitor.onScreen(screen);
    await visitor.skipIntro();
    await begin(visitor);
    const close = async () => {
      await visitor.page.close();
      visitor = await visitor.openTab();
    };
    for (const [moves, interrupt] of [() => visitor.reload(), close].entries()) {
      await move(visitor, moves);
      await visitor.page.waitForTimeout(2000);
      await interrupt();
      assert.equal(count(await visitor.record(game)), moves + 1);
      await visitor.press("common-continue");
      await visitor.onScreen(screen);
      if ((await visitor.seen()).dialog === "Pause") await visitor.press("play-resume");
    }
    assert.equal(await visitor.page.evaluate(() => glassbox.names().filter((name) => name.startsWith("records/")).length), 1);
  });
}

test("two tabs keep each other's saved teams", async (t) => {
  const first = await visit(t);
  await first.press("autochess/autochess-planner");
  await first.skipIntro();
  const second = await first.openTab();
  await second.press("autochess/autochess-planner");
  for (const [visitor, unit] of [[first, "Quill"], [second, "Tuck"]]) {
    await visitor.page.bringToFront();
    for (const button of [unit, "autochess-saved", "autochess-save-name"]) await visitor.press(button);
  }
  await first.page.close();
  await second.reload();
  assert.deepEqual((await second.stored("rosters/textbook.json")).plan.saved_teams.sort(), [["Quill"], ["Tuck"]]);
});

test("a closed database is opened again, a full one still deletes, and saving recovers", async (t) => {
  const prepare = () => {
    const [{ transaction }, { put }] = [IDBDatabase.prototype, IDBObjectStore.prototype];
    IDBDatabase.prototype.transaction = function (...parts) {
      window.database = this;
      return transaction.apply(this, parts);
    };
    IDBObjectStore.prototype.put = function (...parts) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, parts);
    };
    navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  };
  const visitor = await visit(t, { link: "#v=1&game=pairs&seed=1", prepare });
  await visitor.skipIntro();
  await visitor.page.evaluate(() => window.database.close());
  await dropAPiece(visitor);
  for (const button of ["play-menu", "common-home"]) await visitor.press(button);
  assert.ok(await visitor.page.evaluate(() => window.hasAskedToPersist));
  await visitor.reload();

  await visitor.page.evaluate(() => (window.isFull = true));
  for (const button of ["common-settings", "settings-reduced", "common-done"]) await visitor.press(button);
  await visitor.notice("storage is full");
  for (const button of ["common-library", "library-delete", "library-delete-it"]) await visitor.press(button);
  await visitor.page.evaluate(() => (window.isFull = false));
  await visitor.notice("Saving works again");
  await visitor.reload();
  assert.deepEqual(await visitor.page.evaluate(() => glassbox.names()), ["settings.json"]);
  assert.equal((await visitor.stored("settings.json")).reduced_motion, true);
});

test("a backup takes everything to another browser", async (t) => {
  const visitor = await visit(t, { link: "#v=1&game=pairs&seed=1" });
  await visitor.skipIntro();
  await dropAPiece(visitor);
  for (const button of ["play-menu", "common-home", "common-library"]) await visitor.press(button);
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("library-export-all")]);
  const [record, file] = [await visitor.record("pairs"), await download.path()];
  await visitor.page.close();

  const other = await visit(t);
  await other.press("common-library");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press("library-import")]);
  await chooser.setFiles(file);
  await other.notice("added 1 game");
  assert.deepEqual(await other.record("pairs"), record);
  assert.equal((await other.stored("settings.json")).pairs.has_seen_intro, true);
});
