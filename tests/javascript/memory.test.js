import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, read, Tree } from "fourfold";

import { EXAMPLES, played, randomNumbers } from "./support.js";

test("memory is flat over 100,000 games, with no pause for the collector", () => {
  const kept = [];
  const peakOver = (games) => {
    let peak = 0;
    for (let i = 0; i < games; i++) {
      const game = i % 2 ? played("e4 e5 Nf3") : played("h2-h3 b7-c7", "4PC");
      if (i % 100 === 0) {
        new Tree(game).root.next.game().copy();
        read(EXAMPLES[0]).next();
      }
      if (i % 1000 === 0) {
        kept.push(game);
        peak = Math.max(peak, process.memoryUsage.rss());
      }
    }
    return peak;
  };
  const early = peakOver(30000);
  const growth = peakOver(100000) - early;
  // Keeping every game would take over 500 MB. What remains is the collector's own rhythm.
  assert.ok(growth < 64e6, `it grew by ${growth} bytes`);
  assert.ok(kept.every((game) => game.history.join(" ") === "h2-h3 b7-c7"));
});

test("many games, copies and trees in turn play as each does alone", () => {
  const random = randomNumbers(3);
  const all = Array.from({ length: 300 }, (_, i) => {
    const start = i % 2 ? ["start"] : ["4PC", i % 4 ? "teams" : "solo"];
    return { start, game: new Game(...start), moves: [] };
  });
  for (let round = 0; round < 15000; round++) {
    const one = all[random(all.length)];
    const moves = one.game.legalMoves();
    const choice = random(40);
    if (choice === 0) {
      all.push({ ...one, game: one.game.copy(), moves: [...one.moves] });
    } else if (choice === 1) {
      one.game = new Tree(one.game).mainLine().at(-1)?.game() ?? one.game;
    } else if (choice === 2 && one.moves.pop()) {
      one.game.undo();
    } else if (moves.length) {
      one.moves.push(moves[random(moves.length)]);
      one.game.play(one.moves.at(-1));
    }
  }
  for (const { start, game, moves } of all) {
    const alone = new Game(...start);
    moves.forEach((move) => alone.play(move));
    assert.deepEqual([game.fen, game.history], [alone.fen, alone.history]);
  }
});

test("readers in turn read as each does alone", () => {
  const texts = EXAMPLES.map((file) => `${file}\n\n`.repeat(100));
  const expected = texts.map((text) => Array.from(read(text), (record) => record.fen));
  const readers = Array.from({ length: 80 }, (_, i) => read(texts[i % texts.length]));
  for (let game = 0; game < 100; game++) {
    readers.forEach((reader, i) => {
      assert.equal(reader.next().value.fen, expected[i % texts.length][game]);
    });
  }
});
