// What `view` reads and writes, short of opening it in a browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ANNOTATED, REJECTED, output, records, run, scratch, zombieGame } from "./program.mjs";

const picture = (args, input) => output(["view", "--format", "svg", ...args], input);

test("a position is read as a name, FEN or FEN4, from a file or the argument", () => {
  for (const name of ["start", "960:3", "4PC", "chaturaji"]) {
    const [{ fen }] = records(["position", name, "--json"]);
    const expected = output(["view", name]);
    assert.match(expected, /^<svg /);
    assert.equal(output(["view", fen]), expected);
    assert.equal(output(["view", scratch("name.txt", `\uFEFF${name}\r\n`)]), expected);
    const text = fen.includes(" ") ? fen : fen.replaceAll("/", "/\r\n");
    assert.equal(output(["view"], text), expected);
    assert.equal(output(["view", "-"], gzipSync(text)), expected);
  }
});

test("the name of the output chooses the format", () => {
  output(["view", "-o", "game.svg"], ANNOTATED);
  output(["view", "start", "-o", "position.HTML"]);
  assert.match(readFileSync(scratch("game.svg"), "utf8"), /^<svg /);
  assert.match(readFileSync(scratch("position.HTML"), "utf8"), /^<!doctype html>/);
  assert.match(output(["view"], ANNOTATED), /^<!doctype html>/);
});

test("--game, --ply and --seat choose what the picture shows", () => {
  assert.match(picture([], ANNOTATED + REJECTED), /Checkmate: White wins/);
  assert.match(picture(["--ply", "1"], ANNOTATED), />1\. e4 The centre\.</);
  assert.match(picture(["--game", "2"], REJECTED + ANNOTATED), /bot-1.*bot-2/);
  assert.equal(picture(["--game", "2"], "start\n4PC\n"), picture(["4PC"]));
  assert.match(picture(["4PC", "--seat", "blue"]), /"ff-blue" transform="translate\(700 1300\)"/);
});

test("the picture in the manual is what its command makes", () => {
  const committed = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const made = picture(["--ply", "72"], committed("examples/games/ffa.pgn4"));
  assert.ok(made === committed("docs/board.svg"), "run the command in docs/viewing.md");
});

test("a picture shows an ending that the moves alone do not", () => {
  assert.match(picture([], '[Actions "resign:white"]\n\n1. e4 0-1\n'), /Resignation: Black wins/);
});

test("a rejected game is drawn up to its error, with the message", () => {
  const { status, stdout, stderr } = run(["view", "--format", "svg"], REJECTED);
  assert.equal(status, 1);
  assert.match(stderr, /:4:13: error: .*Ke3.*\[illegal_move\]/);
  assert.match(stdout, /Ke3[^]*White to move/);
});

test("an error in a variation is not the caption of the main line's end", () => {
  const { status, stdout } = run(["view", "--format", "svg"], "1. e4 (1. Ke3) e5 *\n");
  assert.equal(status, 1);
  assert.match(stdout, />1\.\.\. e5</);
  assert.doesNotMatch(stdout, /Ke3/);
});

test("what cannot be shown is refused with its reason, and nothing is written", () => {
  const cases = [
    [["--game", "3"], ANNOTATED, 2, /no game 3.* holds 1/],
    [["--ply", "8"], ANNOTATED, 2, /no ply 8.* has 7/],
    [["--seat", "green"], ANNOTATED, 2, /white and black/],
    [["missing.pgn"], "", 2, /missing\.pgn/],
    [[], "", 1, /no game and no position/],
    [[], "\n8/8/8/8/8/8/8 w - - 0 1\n", 1, /:2:\d+: error: .*\[bad_position\]/],
  ];
  for (const [args, input, expected, message] of cases) {
    const { status, stderr } = run(["view", "-o", "refused.svg", ...args], input);
    assert.match(stderr, message);
    assert.equal(status, expected, stderr);
    assert.ok(!existsSync(scratch("refused.svg")));
  }
  assert.equal(run(["view", "start", "-o", "board.png"]).status, 2);
  assert.equal(run(["view", scratch("own.html", ANNOTATED), "-o", "own.html"]).status, 2);
  assert.equal(readFileSync(scratch("own.html"), "utf8"), ANNOTATED);
});

test("the page of a four-player game of 500 plies or more is under 300 KB", () => {
  const game = zombieGame("rando", 1).split(/^161\. /m)[0];
  assert.ok(records(["export"], game)[0].plies >= 500);
  assert.ok(Buffer.byteLength(output(["view"], game)) < 300_000);
});

test("a page beyond the limit is refused, and says what to do", () => {
  const games = `[Event "Long"]\n\n1. e4 {${"x".repeat(14 << 20)}} *\n\n`.repeat(10);
  const { status, stderr } = run(["view", scratch("long.pgn", games), "-o", "long.html"]);
  assert.match(stderr, /limit of 128 MiB at game 10; .*--game/);
  assert.equal(status, 1);
  assert.ok(!existsSync(scratch("long.html")));
});
