// The WebAssembly build against the command, which FOURFOLD names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { bots, Game, read, variants } from "fourfold";

import { EXAMPLES, randomNumbers } from "./support.js";

const RULES = ["Crazyhouse", "DuckChess", "Spell=1+3", "Atomic", "Giveaway", "KotH", "3-check"];

function native(words, input) {
  const done = spawnSync(process.env.FOURFOLD, words, { input, maxBuffer: 1 << 28 });
  assert.ok(done.status === 0 || done.status === 1, String(done.error ?? done.stderr));
  return String(done.stdout);
}

function nativeRows(words, input) {
  const camel = (key) => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
  const lines = native(words, input)
    .replace(/"\w+":/g, camel)
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

function assertSameRecords(input) {
  const ours = [...read(input)].map((record) => JSON.parse(JSON.stringify(record)));
  ours.forEach((record) => delete record.text);
  const theirs = nativeRows(["export", "-"], input);
  theirs.forEach((record) => delete record.file);
  assert.deepEqual(ours, theirs);
}

// Plays at random, and notes how the game stands after each whole turn.
function randomGame(index, ...start) {
  const random = randomNumbers(index);
  const game = new Game(...start);
  const states = [];
  while (!game.over && game.plies < 120) {
    const [moves, before] = [game.legalMoves(), game.plies];
    const bot = bots[random(bots.length)];
    game.play(random(4) ? moves[random(moves.length)] : game.chooseMove(bot, index));
    if (game.plies > before) {
      const { plies: ply, fen, status } = game;
      states.push({ index, ply, fen, status, moves: game.legalMoves() });
    }
  }
  return { text: game.save(), states };
}

test("the example games", () => {
  for (const file of EXAMPLES) {
    assertSameRecords(file);
    const written = [...read(file)].map((record) => record.tree().write());
    assert.equal(written.join(""), native(["format", "-"], file));
  }
});

test("the example games, damaged", () => {
  const random = randomNumbers(1);
  for (const file of EXAMPLES) {
    const copies = Array.from({ length: 40 }, () => {
      const copy = Buffer.from(file);
      copy[random(copy.length)] = 32 + random(95);
      return copy;
    });
    assertSameRecords(Buffer.concat(copies));
  }
});

const starts = [
  ...variants.map(({ name, start }) => [start, name]),
  ...RULES.map((rules) => ["4PC", "teams", rules]),
];
for (const start of starts) {
  test(`random games of ${start.slice(1).join(" ")}`, () => {
    const games = [1, 2, 3].map((seed) => randomGame(seed, ...start));
    const text = games.map((game) => game.text).join("");
    assertSameRecords(text);
    const columns = "index,ply,fen,status,moves";
    const rows = nativeRows(["export", "--per", "move", "--columns", columns, "-"], text);
    for (const state of games.flatMap((game) => game.states)) {
      const isSamePly = (row) => row.index === state.index && row.ply === state.ply;
      assert.deepEqual(state, rows.find(isSamePly));
    }
  });
}

test("the state and the drawings", () => {
  for (const [position, move] of [
    ["start", "e4"],
    ["4PC", "h2-h4"],
  ]) {
    const game = new Game(position);
    game.play(move);
    assert.deepEqual([game.state()], nativeRows(["position", "--json", position, move]));
    assert.equal(new Game(position).svg(), native(["view", "--format", "svg", position]));
  }
});
