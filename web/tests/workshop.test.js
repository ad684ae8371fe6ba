// Each stepper, traced by the worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, PHONE, visit } from "./visit.js";

const ALGORITHMS = {
  pairs: ["groups", "chain", "greedy", "beam", "network"],
  capsules: ["chain", "greedy", "expectimax", "mcts", "network"],
  autochess: ["greedy", "backtracking", "dp"],
  tower: ["balance", "greedy", "minimax"],
};

test("every algorithm is stepped to its result, in as many steps as on the desktop", async (t) => {
  const visitor = await visit(t);
  await visitor.overhear();
  for (const [game, algorithms] of Object.entries(ALGORITHMS)) {
    for (const algorithm of algorithms) {
      await visitor.page.evaluate((link) => ((window.messages = []), (location.hash = link)), `#v=1&game=${game}&mode=workshop&algorithm=${algorithm}`);
      const steps = await visitor.until(() => window.messages.find((message) => message.report?.Ok)?.report.Ok.steps.length);
      assert.equal(steps, desktop([game, "trace", algorithm]).step, `${game} ${algorithm}`);
      await visitor.press("workshop-result");
      await visitor.press("common-copy-link");
      assert.match(await visitor.copied(), new RegExp(`algorithm=${algorithm}&step=${steps}&`));
    }
  }
});

test("a finger steps through a tree and zooms it", async (t) => {
  const visitor = await visit(t, { device: PHONE });
  for (const button of ["workshop-title", "autochess-title", "trace-backtracking", "workshop-result", "workshop-zoom-out"]) await visitor.press(button);
  await visitor.press("workshop-play");
  await visitor.until(() => glassbox.seen.buttons.some((button) => button.id === "workshop-pause"));
});
