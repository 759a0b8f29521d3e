// The page at a phone's width, by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isOnScreen, last, open, PHONE, press } from "./browser.mjs";
import { ANNOTATED, WITH_FOUR, manyGames } from "./program.mjs";

test("the board, the comment and the buttons are on screen together", async (t) => {
  const comment = "The centre is worth a long comment. ".repeat(3).trim();
  const page = await open(t, ANNOTATED.replace("The centre.", comment) + ANNOTATED, PHONE);
  await page.tap("#forward");
  assert.equal(await page.textContent("#remark"), comment);
  for (const part of ["#board", "[data-army=white]", "#remark", "#status", "#forward"]) {
    assert.ok(await isOnScreen(page, part), part);
  }
});

test("variations and games are reached by touch", async (t) => {
  const page = await open(t, ANNOTATED + manyGames(3), { ...PHONE, args: ["--ply", "2"] });
  await page.tap("#choices :text('2. Nf3')");
  await page.tap("#choices :text('d6')");
  assert.equal(await page.textContent("#remark"), "Solid.");
  await page.tap("#leave");
  await page.tap("#leave");
  assert.equal(await last(page), "2. Bc4");
  await page.tap("#next-game");
  assert.equal(await page.title(), "white-1 – black-1");
  await page.tap("#search");
  await page.getByRole("option", { name: "white-3" }).tap();
  await page.tap("#previous-game");
  assert.equal(await page.title(), "white-2 – black-2");
});

test("names and fates are not cut", async (t) => {
  const names = ["Red", "Blue", "Yellow", "Green"].map((seat) => `[${seat} "a_rather_long_name_${seat}"]\n`);
  const page = await open(t, names.join("") + WITH_FOUR, PHONE);
  await page.tap("#end");
  const cut = await page.locator("h1, .name, .note").evaluateAll((parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth
      || part.scrollHeight > part.clientHeight + 2)
    .map((part) => part.textContent));
  assert.deepEqual(cut, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("the names turn with the board, at every width and on every board", async (t) => {
  const games = [[ANNOTATED, "white", "black"], ["2PC", "white", "black"], ["chaturaji", "red", "blue"], [WITH_FOUR, "red", "blue"]];
  for (const [game, first, second] of games) {
    const page = await open(t, game);
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const isAtBottom = async (army) => {
        const [card, board] = await Promise.all(
          [`[data-army=${army}]`, "#board"].map((part) => page.locator(part).boundingBox()));
        return card.y > board.y + board.height / 2;
      };
      assert.deepEqual([await isAtBottom(first), await isAtBottom(second)], [true, false]);
      await press(page, "t");
      assert.ok(await isAtBottom(second), `${second} at ${width}`);
      await press(page, "t t t");
    }
  }
});
