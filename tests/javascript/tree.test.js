import assert from "node:assert/strict";
import { test } from "node:test";

import { read, Tree } from "fourfold";

import { played, refuses } from "./support.js";

const movesOf = (nodes) => nodes.map((node) => node.move);

test("a tree is walked and edited", () => {
  const tree = Tree.parse("1. e4 {[%clk 0:03:00]} e5 2. Qh5 *");
  const node = tree.root.next;
  assert.deepEqual([node.coordinates, node.player, node.moveNumber], ["e2e4", "white", 1]);
  assert.deepEqual([tree.root.move, tree.root.coordinates, tree.root.player], [null, null, null]);
  node.comment = "Open.";
  assert.deepEqual([node.clock, node.rawComments], [180000, ["Open. [%clk 0:03:00]"]]);
  const reply = node.addVariation("c5");
  assert.ok(node.addVariation("c7c5") === reply && reply.parent === node);
  Object.assign(reply, { nags: [5], eval: 30, commentBefore: "Or" });
  reply.arrows = [{ tail: "g1", head: "f3" }];
  reply.marks = [{ square: "d4", colour: "red" }];
  assert.deepEqual(movesOf(tree.walk()), [null, "e4", "e5", "Qh5", "c5"]);

  const again = Tree.parse(String(tree)).root.next.variations[1];
  assert.deepEqual([again.nags, again.eval, again.commentBefore], [[5], 30, "Or"]);
  assert.deepEqual(again.arrows, [{ tail: "g1", head: "f3", colour: "green" }]);
  assert.deepEqual(again.marks, [{ square: "d4", colour: "red" }]);
  again.mate = -2;
  assert.deepEqual([again.eval, again.mate], [null, -2]);
  assert.deepEqual(again.state(), again.game().state());

  reply.promote();
  assert.deepEqual(movesOf(tree.mainLine()), ["e4", "c5"]);
  assert.match(tree.write({ comments: false, variations: false }), /\n1\. e4 c5 \$5 \*/);
});

test("a deleted node, and those after it, refuse every use", () => {
  const tree = new Tree(played("e4 e5 Nf3"));
  const copy = tree.copy();
  const [, second, third] = tree.mainLine();
  second.delete();
  tree.root.next.addVariation("d5");
  for (const node of [second, third]) {
    for (const use of [() => node.fen, () => node.game(), () => node.addVariation("a6")]) {
      refuses(use, "bad_argument", { message: /deleted/ });
    }
  }
  refuses(() => tree.root.delete(), "bad_argument");
  assert.deepEqual(movesOf(copy.convert(14).convert(8).mainLine()), ["e4", "e5", "Nf3"]);
});

test("read gives accepted and rejected games", () => {
  const text = '[White_2 "é"]\n[__proto__ "x"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e4 *';
  const [good, bad, ...rest] = read(text);
  assert.deepEqual([good.ok, good.status, good.points, rest], [true, "checkmate", null, []]);
  assert.equal(good.tags.White_2, "é");
  assert.deepEqual([good.game().plies, good.tree().mainLine().length], [4, 4]);
  assert.deepEqual([bad.ok, bad.index, bad.text], [false, 2, "1. e4 e4 *"]);
  refuses(() => bad.game(), "illegal_move", { line: 6, column: 7 });
  assert.equal(JSON.parse(JSON.stringify(bad)).errors[0].line, 6);
  assert.deepEqual([...read("")], []);
});

test("a file reads the same however it was saved", () => {
  const text = '[White "Blanché"]\n\n1. e4 {“so”} *';
  const files = [
    `\ufeff${text}`,
    Buffer.from(`xx${text}`).subarray(2),
    new TextEncoder().encode(text).buffer,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.from(text.replace("“", "\x93").replace("”", "\x94"), "latin1"),
  ];
  for (const file of files) {
    const [record] = read(file);
    assert.deepEqual([record.tags.White, record.text], ["Blanché", text]);
    assert.equal(Tree.parse(file).root.next.comment, "“so”");
  }
});

test("a record's game is judged by the reader's options", () => {
  const [record] = read("1. Sf3 *", { pieceLetters: "KDTLS" });
  assert.deepEqual(record.game().history, ["Nf3"]);
  assert.equal([...read("1. e4 -- *", { strict: true })][0].errors[0].code, "null_move");
});

test("a rejected game gives its tree as far as it is accepted", () => {
  const long = `{${"x".repeat(100000)}}`;
  const [cut, unusable] = read(`1. e4 ${long} (1. d4 Kd5) e5 2. Ke3 Nf6 *\n\n[FEN "8/8"]\n\n*`);
  assert.deepEqual(movesOf(cut.partialTree().walk()), [null, "e4", "e5", "d4"]);
  refuses(() => unusable.partialTree(), "bad_position");
});

test("a game tells its sides, and which royals are in check", () => {
  const game = played("h2-h3 b8-d8 g13-g12", "4PC");
  assert.deepEqual([game.twoPlayer, game.keepsScore, game.check], [false, true, false]);
  const checked = game.royals.filter(({ check }) => check);
  assert.deepEqual(checked, [{ player: "blue", square: "a7", check: true }]);
  const two = played("g5g7", "2PC");
  assert.deepEqual([two.twoPlayer, two.keepsScore], [true, false]);
  assert.deepEqual(two.royals.map(({ square }) => square), ["h4", "h11"]);
});
