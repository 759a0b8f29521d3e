// Whatever is passed, the answer is a result or a FourfoldError, and other games are unharmed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { FourfoldError, Game, Node, read, Setup, Tree } from "fourfold";

import { played, refuses, root } from "./support.js";

const VALUES = [
  ...[undefined, null, true, 0, -1, 14, 1.5, NaN, 2 ** 32, 2 ** 53 - 1, 2n ** 64n, Symbol("x")],
  ...["", "e4", "h2", "red", "white", "e4\0", "\ud800", "}", "é".repeat(5000), "a".repeat(70000)],
  ...[[], [256], [null], {}, { letter: "\udfff" }, { letter: "K", owner: "white", dead: true }],
  ...[Object.create(null), () => {}, new Float64Array(3), new Game("4PC"), Setup.empty(14)],
];

function attempt(what, action) {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof FourfoldError, `${what}: ${error.stack}`);
  }
}

function withEveryPair(what, action) {
  for (const first of VALUES) {
    VALUES.forEach((second) => attempt(what, () => action(first, second)));
  }
}

test("every call takes every kind of value", () => {
  const bystander = played("h2-h3 b7-c7", "4PC");
  const before = bystander.save();
  const makers = [
    () => new Game("start", { timeControl: "60+1" }),
    () => new Game("4PC"),
    () => new Setup(),
    () => new Setup("4PC"),
    () => Tree.parse("1. e4 *"),
    () => Tree.parse("1. e4 *").root,
    () => Tree.parse("1. h2-h3").root.next,
  ];
  for (const make of makers) {
    const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(make()));
    for (const [name, { value, set }] of Object.entries(members)) {
      if ((value || set) && !/^_|constructor|winnable/.test(name)) {
        for (const given of VALUES) {
          const object = make();
          const seconds = /playTimed|Move$|attackers|setPiece|problems/.test(name) ? VALUES : [0];
          seconds.forEach((next) => attempt(name, () => (value ?? set).call(object, given, next)));
          attempt(name, () => JSON.stringify(object.tree ?? object));
        }
      }
    }
  }
  for (const Made of [Game, Setup, Tree, Node]) {
    withEveryPair(Made.name, (first, second) => new Made(first, second));
  }
  withEveryPair("read", (text, options) => [...read(text, options)]);
  withEveryPair("load", Game.load);
  const { tags } = new Game();
  VALUES.forEach((value) => attempt("tags", () => (tags.White = value)));
  assert.equal(bystander.save(), before);
});

test("a method of another class does not reach the module", () => {
  assert.throws(() => Game.prototype.undo.call(new Tree()), TypeError);
  assert.throws(() => Tree.prototype.write.call(new Setup()), TypeError);
});

test("a lone surrogate is kept as U+FFFD, and a NUL is refused", () => {
  const { root: node } = new Tree();
  node.comment = "a\ud800b😀";
  assert.equal(node.comment, "a\ufffdb😀");
  refuses(() => new Game().play("e4\0"), "bad_argument");
});

test("the limits are those of the library", () => {
  const nested = (depth) => `1. e4 ${"(1. d4 ".repeat(depth)}${")".repeat(depth)} *`;
  assert.equal(Tree.parse(Tree.parse(nested(10000)).write()).walk().length, 10002);
  refuses(() => Tree.parse(nested(10001)), "limit");
  const huge = `[Event "a"]\n\n1. e4 {${"x".repeat(17 << 20)}} *\n\n`;
  refuses(() => Game.load(huge), "limit");
  const records = [...read(`${huge}[Event "b"]\n\n1. d4 *`)];
  assert.deepEqual([records[0].errors[0].code, records[1].ok], ["limit", true]);
});

test("calls that overflow the caller's stack do no harm", () => {
  const game = played("e4 e5");
  const saved = game.save();
  const dive = () => {
    try {
      dive();
    } catch {
      game.copy().save();
      Tree.parse(saved).root.next.state();
    }
  };
  for (let i = 0; i < 20; i++) {
    dive();
  }
  assert.equal(game.save(), saved);
});

test("running out of memory is an error, and spoils nothing", () => {
  const script = `
    import { Game, Tree } from "fourfold";
    const game = new Game("4PC");
    game.play("h2-h3");
    const tree = new Tree(game);
    try {
      for (let node = tree.root; ; ) node.comment = "x".repeat(1e6) + Math.random();
    } catch (error) {
      console.log(error.code, game.history[0], tree.root.next.move, new Game().legalMoves().length);
    }`;
  const words = ["--wasm-max-mem-pages=400", "--input-type=module", "--eval", script];
  const done = spawnSync(process.execPath, words, { cwd: root, encoding: "utf8" });
  assert.equal(done.stdout, "no_memory h2-h3 h2-h3 20\n", done.stderr);
});
