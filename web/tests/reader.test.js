// The page as a screen reader finds it: by roles and names, and never by a place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit.js";

function reader({ page }) {
  return {
    choose: (name) => page.getByRole("button", { name, disabled: false }).first().press("Enter"),
    reads: (words) => page.getByRole("paragraph").filter({ hasText: words }).first().waitFor({ state: "attached" }),
    hears: (words) => page.getByRole("log").getByText(words).first().waitFor({ state: "attached" }),
  };
}

test("a game of the tower is played, and its review is read", async (t) => {
  const visitor = await visit(t);
  const [{ page }, { choose, reads, hears }] = [visitor, reader(visitor)];
  await choose("Tower: Versus");
  await page.getByRole("dialog", { name: "How to play" }).waitFor();
  assert.equal(await page.getByRole("heading", { name: "Tower", exact: true }).count(), 0);
  await choose("Got it");
  await reads("Layer 1 has blocks in: 1, 2, 3");
  await choose("AI insight");
  await hears(/^Layer \d+,? slot \d.* block/);
  await choose("Take Layer 1 slot 1");
  await visitor.until(() => document.activeElement.textContent.startsWith("Set it down"));
  await choose("Set it down in slot 2");
  await hears("You: Layer 1 slot 1, to slot 2 on top.");
  await choose("Take Layer 1 slot 2");
  await choose(/^Review$/);
  await page.getByRole("heading", { name: "What to take away" }).waitFor();
  await hears(/^Move 2: The middle block of layer 1.* Blunder/);
  await choose("Move back");
  await hears(/^Move 1: A side block of layer 1/);
});

test("settings are changed, Escape leaves them, and the keys' focus is announced", async (t) => {
  const visitor = await visit(t);
  const [{ page }, { choose, hears }] = [visitor, reader(visitor)];
  await visitor.keys("ArrowRight");
  await hears("Pairs: Learn");
  await choose("Settings");
  await page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
  await choose("Reduced");
  await page.getByRole("button", { name: "Reduced", pressed: true }).press("Escape");
  await page.getByRole("button", { name: "Library" }).waitFor();
  const settings = await visitor.stored("settings.json");
  assert.deepEqual([settings.music_volume, settings.reduced_motion], [45, true]);
});
