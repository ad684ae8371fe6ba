// The browser and the desktop agree, and thinking holds nothing up.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, scratch, visit } from "./visit.js";

test("the desktop's records replay when uploaded", async (t) => {
  const visitor = await visit(t);
  for (const [game, screen] of [["pairs", "Play(Pairs)"], ["capsules", "Play(Capsules)"], ["autochess", "Play(AutoChess)"], ["tower", "Play(Tower)"]]) {
    const folder = join(scratch, game);
    desktop([game, "selfplay", "--ai", "easy", "--games", "1", "--record", folder]);
    const file = join(folder, readdirSync(folder)[0]);
    const upload = async (record) => {
      if ((await visitor.seen()).screen !== "Home") for (const button of ["play-menu", "common-home"]) await visitor.press(button);
      await visitor.press("common-library");
      const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("library-import")]);
      await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) });
    };
    // A record is taken only if it replays to its stored end, as the edited one shows.
    const record = JSON.parse(readFileSync(file));
    await upload(record);
    await visitor.notice("Added");
    await visitor.press("library-watch");
    await visitor.onScreen(screen);
    if (game !== "pairs") continue;
    await upload({ ...record, seed: record.seed + 1 });
    await visitor.notice("does not replay");
    await visitor.press("common-home");
  }
});

test("the worker ranks moves as the desktop does", async (t) => {
  const visitor = await visit(t);
  await visitor.overhear();
  for (const [game, screen, position] of [
    ["pairs", "Lab(Pairs)", "G.....\nBGY...\nRRRGYB\nqueue: RB GG"],
    ["capsules", "Lab(Capsules)", "..R.....\n.Y..B..R\nB..Y..R.\nqueue: RB YY"],
    ["tower", "Play(Tower)", "###\n#.#\n###\n.##\n###\n###\n###"],
  ]) {
    const mode = game === "tower" ? "watch" : "lab";
    await visitor.follow(`#v=1&game=${game}&mode=${mode}&position=${encodeURIComponent(position)}`, screen);
    await visitor.skipIntro();
    const isOpen = (await visitor.seen()).buttons.some(({ id }) => ["overlay-tune-weights", "action-details"].includes(id));
    if (!isOpen) await visitor.press("common-ai-insight");
    const { question } = await visitor.until((line) => window.messages.find((sent) => sent.line === line)?.Think, game);
    // The command line seeds the tower's rollouts with 0.
    Object.assign(question, game === "tower" ? { seed: 0 } : { level: "master" });
    const request = { Think: { id: 1e6, question } };
    await visitor.page.evaluate((message) => glassbox.ask(...message), [game, JSON.stringify(request)]);
    const isAnswer = (line) => window.messages.find((sent) => sent.line === line && sent.id === 1e6 && sent.done);
    const { report } = await visitor.until(isAnswer, game);
    const expected = desktop([game, "analyze", "--ai", question.level, ...(question.goal ? ["--goal", question.goal] : [])], position);
    if (game !== "tower") {
      const isEarly = (line) => window.messages.find((sent) => sent.line === line && sent.id === 1e6 && sent.done === false);
      assert.ok((await visitor.until(isEarly, game)).report.moves.length > 0, "a best so far comes first");
    }
    // The worker's sentences are still messages, and the desktop's are words.
    const fields = Object.keys(report.moves[0]).filter((name) => !["label", "effect", "score", "terms", "line"].includes(name));
    assert.ok(fields.length > 1, `${fields}`);
    const ranking = ({ moves }) => moves.map((move) => [...fields.map((name) => move[name]), move.score.toFixed(2)]);
    assert.deepEqual(ranking(report), ranking(expected));
  }
});

test("frames and input go on during a long search, which can be cancelled", async (t) => {
  const visitor = await visit(t, { link: "#v=1&game=tower&mode=lab" });
  await visitor.overhear();
  await visitor.skipIntro();
  await visitor.press("tower-batch");
  await visitor.press("tower-test-towers");
  const before = (await visitor.seen()).frames;
  await visitor.page.waitForTimeout(4000);
  assert.ok((await visitor.seen()).frames > before);
  await visitor.press("common-stop");
  await visitor.until(() => window.messages.some((sent) => sent.Cancel));
  await visitor.frames(10);
  const count = () => visitor.page.evaluate(() => window.messages.length);
  const afterCancel = await count();
  await visitor.frames(20);
  assert.equal(await count(), afterCancel);
});

test("master keeps up in a match, by its best so far if it must", async (t) => {
  const visitor = await visit(t, { link: "#v=1&game=pairs&mode=versus&ai=master&seed=3" });
  await visitor.skipIntro();
  await visitor.play(20);
  for (const button of ["play-menu", "common-home"]) await visitor.press(button);
  const file = join(scratch, "master.json");
  writeFileSync(file, JSON.stringify(await visitor.record("pairs")));
  const { moves, accuracy } = desktop(["review", "--player", "2", file]);
  assert.ok(moves >= 5 && accuracy >= 70, `${accuracy}% over ${moves} moves`);
});
