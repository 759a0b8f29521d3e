// Usage: node main_job.mjs FILE...
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Game, read } from "fourfold";

const game = new Game("4PC");
game.play(game.legalMoves()[0]);
assert.equal(game.turn, "blue");

const records = process.argv.slice(2).flatMap((file) => [...read(readFileSync(file))]);
assert.ok(records.every((record) => record.ok));
console.log(`${records.length} games accepted`);
