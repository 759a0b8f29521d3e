// Moves as coordinates. Making a string costs more than finding its move, so strings are kept.
import { textAt } from "./core.js";
import { c, words } from "./instance.js";

const CACHE_BITS = 13;
const cachedMoves = new Int32Array(1 << CACHE_BITS);
/** @type {string[]} */
const cachedTexts = new Array(1 << CACHE_BITS).fill("");

/** @param {number} move */
export function coordinatesOf(move) {
  const slot = Math.imul(move, 2654435761) >>> (32 - CACHE_BITS);
  if (cachedMoves[slot] !== move) {
    cachedTexts[slot] = textAt(c.js_coordinates(move));
    cachedMoves[slot] = move;
  }
  return cachedTexts[slot];
}

/**
 * @param {number} address Of a count, which that many moves follow.
 * @returns {string[]}
 */
export function movesAt(address) {
  const first = (address >> 2) + 1;
  const moves = new Array(words[first - 1]);
  for (let i = 0; i < moves.length; i++) {
    moves[i] = coordinatesOf(words[first + i]);
  }
  return moves;
}
