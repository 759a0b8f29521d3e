// Usage: node javascript_loops.js LOOP FILE [GAMES]
// The same jobs through Fourfold and through its peers. Prints the work done and its seconds.
// With GAMES it only plays that many, for a measure of memory.
import { readFileSync } from "node:fs";

import { Chess } from "chess.js";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { Game, read } from "fourfold";

// Each loop takes the same games again and again: first to warm up, and then against the clock.
const HEAD_BYTES = 2 << 20;
const GAMES_TO_PLAY = 50;
const SECONDS = 1;

const LOOPS = {
  "fourfold read"(text) {
    let games = 0;
    for (const record of read(text)) {
      games += record.ok;
    }
    return games;
  },

  "chessops read"(text) {
    let games = 0;
    for (const game of parsePgn(text)) {
      const position = startingPosition(game.headers).unwrap();
      for (const { san } of game.moves.mainline()) {
        position.play(parseSan(position, san));
      }
      games++;
    }
    return games;
  },

  "fourfold play"(games) {
    let plies = 0;
    for (const moves of games) {
      const game = new Game();
      for (const move of moves) {
        plies += game.legalMoves().length > 0;
        game.play(move);
      }
    }
    return plies;
  },

  "chess.js play"(games) {
    let plies = 0;
    for (const moves of games) {
      const game = new Chess();
      for (const move of moves) {
        plies += game.moves().length > 0;
        game.move(move);
      }
    }
    return plies;
  },
};

function repeat(loop, given, seconds = SECONDS) {
  const start = performance.now();
  let work = 0;
  do {
    work += loop(given);
  } while (performance.now() - start < 1000 * seconds);
  return `${work} in ${(performance.now() - start) / 1000} s`;
}

const [name, path, games] = process.argv.slice(2);
const records = [...read(readFileSync(path).subarray(0, HEAD_BYTES))]
  .slice(0, -1)
  .filter((record) => record.ok && record.variant === "standard" && !record.tags.FEN);
const given = name.endsWith("play")
  ? records.slice(0, GAMES_TO_PLAY).map((record) => record.game().history)
  : records.map((record) => record.text).join("\n\n");
if (games) {
  const all = Array.from({ length: Number(games) }, (_, i) => given[i % given.length]);
  console.log(repeat(LOOPS[name], all, 0));
} else {
  repeat(LOOPS[name], given);
  console.log(repeat(LOOPS[name], given));
}
