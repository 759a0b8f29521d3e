// The viewer page and the picture, in a real browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { last, open, press, texts } from "./browser.mjs";
import { leastDifference, seenAs } from "./colours.mjs";
import { ANNOTATED, REJECTED, WITH_FOUR, output, records, zombieGame } from "./program.mjs";

const place = (page, square) => page.getAttribute(`[data-square=${square}]`, "transform");

test("steps through a two-player game by keys, buttons and clicks", async (t) => {
  const page = await open(t, ANNOTATED);
  assert.equal(await page.title(), "bot-1 – bot-2");
  assert.equal(await page.locator("[data-square]").count(), 32);
  await press(page, "ArrowRight");
  assert.equal(await last(page), "1. e4 · +0.30");
  assert.equal(await place(page, "e4"), "translate(400 400)");
  await page.click("#forward");
  assert.deepEqual(await texts(page, ".clock"), ["5:00", "1:04:59"]);
  await page.click("#end");
  assert.equal(await page.textContent("#status"), "Checkmate: White wins");
  assert.equal(await page.locator("#board .ff-check").count(), 1);
  await page.click("#back");
  assert.equal(await last(page), "3… Nf6??");
  await page.getByText("Bc4").click();
  assert.equal(await page.textContent(".move[aria-current]"), "Bc4");
  await page.click("#first");
  assert.equal(await page.textContent("#status"), "White to move");
  assert.deepEqual(await texts(page, ".comment"), ["Before the game.", "The centre.", "Solid."]);
  assert.ok(await page.isHidden("#scores"));
});

test("enters and leaves nested variations by keyboard alone", async (t) => {
  const page = await open(t, ANNOTATED, { args: ["--ply", "3"] });
  const walk = [
    ["ArrowUp", "2. f4!?"], ["ArrowUp", "2. Nf3"], ["ArrowRight ArrowDown", "2… d6"],
    ["End", "3. d4"], ["Escape", "2… Nc6"], ["ArrowRight", "3. Bb5"], ["Escape", "2. Bc4"],
  ];
  for (const [keys, move] of walk) {
    await press(page, keys);
    assert.equal(await last(page), move);
  }
  await page.getByLabel("black d6").click();
  const [{ fen }] = records(["position", "start", "e4", "e5", "Nf3", "d6", "--json"]);
  assert.equal(await page.inputValue("#fen"), fen);
  await press(page, "c");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), fen);
});

test("the tab key reaches every control, and the move list in one stop", async (t) => {
  const page = await open(t, ANNOTATED + ANNOTATED);
  const stops = [];
  while (stops.length < 12) {
    await press(page, "Tab");
    stops.push(await page.evaluate(({ activeElement: at } = document) => at.id || at.textContent));
  }
  assert.equal(stops.join(), "search,previous-game,next-game,e4,first,back,forward,end,turn,fen,copy,Tags and keys");
});

test("turns either board to each seat", async (t) => {
  const page = await open(t, WITH_FOUR + "\n" + ANNOTATED, { args: ["--seat", "blue"] });
  for (const king of ["a7", "g14", "n8", "h1"]) {
    assert.equal(await place(page, king), "translate(700 1300)");
    await page.click("#turn");
  }
  await press(page, "n");
  assert.equal(await place(page, "e1"), "translate(400 700)");
  await press(page, "t");
  assert.equal(await place(page, "e1"), "translate(300 0)");
});

test("shows a four-player game's variation, clocks and who went out", async (t) => {
  const page = await open(t, WITH_FOUR);
  await press(page, "ArrowRight ArrowRight ArrowDown ArrowRight");
  assert.equal(await last(page), "1. g13-g12+");
  await press(page, "Escape End");
  assert.deepEqual(await texts(page, ".note"), ["", "", "flagged", "resigned"]);
  assert.deepEqual(await texts(page, ".clock"), ["1:01"]);
  assert.equal(await page.locator("#board .ff-dead").count(), 30);
});

// The pieces of a FEN4 as "h1 rK", in the form that `shownPlies` gives.
function piecesOf(fen) {
  return fen.split("-").at(-1).split("/").flatMap((rank, row) => rank.split(",")
    .flatMap((cell) => (Number(cell) ? Array(Number(cell)).fill("") : [cell]))
    .map((cell, file) => cell[1] && `${"abcdefghijklmn"[file]}${14 - row} ${cell[0]}${cell.at(-1)}`))
    .filter(Boolean).sort();
}

function shownPlies(count) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return Array.from({ length: count }, () => {
    document.getElementById("forward").click();
    const pieces = all("[data-square]").map((piece) => `${piece.dataset.square} `
      + piece.classList[0][3] + piece.firstChild.getAttribute("href").at(-1));
    const points = all(".points").map((score) => Number(score.textContent));
    return { fen: document.getElementById("fen").value, points, pieces: pieces.sort() };
  });
}

test("board, FEN4 and scores agree with `export` at every ply of a game", async (t) => {
  const game = zombieGame("muncher", 5);
  const rows = records(["export", "--per", "move"], game);
  const page = await open(t, game);
  const shown = await page.evaluate(shownPlies, rows.length);
  rows.forEach(({ fen, points }, ply) => {
    assert.deepEqual(shown[ply].points, points);
    assert.deepEqual(shown[ply].pieces, piecesOf(fen));
    // Only the page's last ply may carry the closing message of a draw.
    assert.ok(shown[ply].fen === fen || ply === rows.length - 1, `ply ${ply + 1}`);
  });
  const [{ position }] = records(["export"], game);
  assert.equal(shown.at(-1).fen, position.fen);
  const totals = ["Red", "Blue", "Yellow", "Green"].map((name, i) => `${name} ${position.points[i]}`);
  assert.deepEqual((await texts(page, "#chart .total")).sort(), totals.sort());
  await page.click("#chart", { position: { x: 2, y: 50 } });
  assert.deepEqual(await texts(page, ".points"), ["0", "0", "0", "0"]);
});

test("draws walls and fairy pieces with their letters", async (t) => {
  const { fen } = records(["position", "chaturaji", "--json"])[0];
  const page = await open(t, fen.replace("rR,rN,rB", "X,rα,rG"));
  assert.equal(await page.locator("#board .ff-wall").count(), 1);
  assert.equal(await page.getAttribute("[data-square=e4] use", "href"), "#ff-α");
  assert.equal(await page.textContent("[data-square=f4]"), "G");
});

test("the picker offers every game, and a rejected one ends at its error", async (t) => {
  const unusable = '[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n\n*\n\n';
  const page = await open(t, [unusable, REJECTED, ANNOTATED].join("\n"), { status: 1 });
  assert.match(await page.textContent("#error"), /king/);
  await press(page, "End");
  await page.click("#search");
  assert.deepEqual(await texts(page, "#games .names"), ["Game 1", "bot-3 – bot-4", "bot-1 – bot-2"]);
  assert.deepEqual(await texts(page, "#games .result"), ["rejected", "rejected", "1-0"]);
  await page.getByRole("option", { name: "bot-3" }).click();
  assert.match(await page.textContent("#error"), /Line 9, column 13: .*Ke3/);
  assert.deepEqual(await texts(page, ".move"), ["d4", "d5"]);
  await press(page, "n");
  assert.ok(await page.isHidden("#error"));
});

test("names and comments stay text in the page and in the picture", async (t) => {
  const [name, comment] = ["<b>&amp;<!--", "</script><i id=stray>]]>"];
  const game = `[White "${name}"]\n\n1. e4 {${comment}} *\n`;
  const page = await open(t, game);
  assert.equal(await page.textContent(".name"), name);
  assert.equal(await page.textContent(".comment"), comment);
  const picture = await open(t, game, { name: "board.svg" });
  assert.deepEqual((await texts(picture, "svg > text")).slice(0, 2), [
    `${name} – Black`, `1. e4 ${comment}`,
  ]);
  for (const document of [page, picture]) {
    assert.equal(await document.locator("b, #stray, parsererror").count(), 0);
  }
});

test("opens variations nested thousands deep", async (t) => {
  const depth = 2000;
  const rounds = ["Nf3 (Nc3", "Nf6 (Nc6", "e3 (Nb1", "e6 (Nb8"];
  const moves = Array.from({ length: depth }, (_, index) => rounds[index % 4]).join(" ");
  const page = await open(t, `${moves}${")".repeat(depth)} *\n`);
  assert.equal(await page.locator(".move").count(), 2 * depth);
});

test("fits a phone and a desktop, light and dark", async (t) => {
  const game = output(["format"], WITH_FOUR).replace("[", `[Red "${"W".repeat(80)}"]\n[`);
  const papers = [];
  for (const [width, height, colorScheme] of [[320, 640, "light"], [1280, 720, "dark"]]) {
    const page = await open(t, game, { viewport: { width, height }, colorScheme });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    for (const part of ["#board", "#forward"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y + box.height <= height, `${part} at ${width}`);
    }
    papers.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.notEqual(papers[0], papers[1]);
});

test("the four armies and the dead stay far apart for the colour-blind", async (t) => {
  const page = await open(t, WITH_FOUR, { args: ["--ply", "4"] });
  const fills = await page.evaluate(() => ["red", "blue", "yellow", "green", "dead"]
    .map((army) => getComputedStyle(document.querySelector(`#board .ff-${army}`)).fill));
  for (const type of ["none", "protanopia", "deuteranopia", "tritanopia"]) {
    const difference = leastDifference(await seenAs(page, type, fills));
    t.diagnostic(`${type}: ${difference.toFixed(0)}`);
    assert.ok(difference > 25, `${type}: ${difference}`);
  }
});

test("lets no name or comment reorder the text around it", async (t) => {
  const page = await open(t, '[White "a\u202eb"]\n[Black "c\u2067d"]\n\n1. e4 {e\u202ef} *\n');
  assert.equal(await page.title(), "a b – c d");
  assert.deepEqual(await texts(page, ".comment"), ["e f"]);
});

test("shows Crazyhouse's pockets as a piece is taken and dropped", async (t) => {
  const game = '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n';
  const page = await open(t, game, { args: ["--ply", "4"], reducedMotion: "no-preference" });
  assert.equal(await page.getByLabel("Pocket: P").count(), 2);
  await press(page, "ArrowRight");
  assert.equal(await page.getByLabel("Pocket: empty").count(), 1);
  assert.equal(await page.locator("[data-square]").count(), 31);
  assert.match(await page.inputValue("#fen"), /RNBQKBNR\[p\] b/);
});

test("shows the checks that are left in Three-check", async (t) => {
  const page = await open(t, '[Variant "Three-check"]\n\n1. e4 f5 2. Qh5+ *\n');
  await press(page, "End");
  const notes = await texts(page, ".player .note");
  assert.deepEqual(notes, ["2 checks to give", "in check · 3 checks to give"]);
});

test("shows the large board's banks, gates, duck and spells", async (t) => {
  const tags = '[Variant "FFA"]\n[StartFen4 "2PC"]\n[RuleVariants "SeirawanSetup DuckChess Spell=1+3"]';
  const page = await open(t, `${tags}\n\n1. freeze@k11&Nj4-i6&@rH-j4Θ-g8 .. d10-d9Θg8-g7\n`);
  const count = (name) => page.locator(`#board use[href="#ff-${name}"]`).count();
  const counts = () => Promise.all(["gate", "frozen", "Θ"].map(count));
  await press(page, "Home");
  assert.deepEqual(await counts(), [16, 0, 0]);
  await press(page, "ArrowRight");
  assert.deepEqual(await counts(), [15, 4, 1]);
  assert.equal(await page.getByLabel("Pocket: E", { exact: true }).count(), 1);
  assert.deepEqual(await texts(page, ".reserves button"), [
    "4 freezes (wait 3)", "2 jumps", "5 freezes", "2 jumps",
  ]);
  await press(page, "ArrowRight");
  assert.deepEqual(await counts(), [15, 0, 1]);
});
