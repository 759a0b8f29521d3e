import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

import { FourfoldError, Game } from "fourfold";

export const root = new URL("../../", import.meta.url);

const examples = new URL("examples/games/", root);
export const EXAMPLES = readdirSync(examples).map((name) => readFileSync(new URL(name, examples)));

export function played(moves, ...start) {
  const game = new Game(...start);
  moves.split(" ").forEach((move) => game.play(move));
  return game;
}

export function refuses(action, code, more = {}) {
  assert.throws(action, FourfoldError);
  assert.throws(action, { code, ...more });
}

// Gives whole numbers below its argument.
export function randomNumbers(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return (seed >>> 8) % bound;
  };
}
