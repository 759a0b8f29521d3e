// Symbols and words for annotation glyphs, and for the plies of PGN4 that move no piece.
import { capitalised } from "./dom.js";

/** @import { Ply } from "./types.js" */

/** @type {Record<number, string>} */
const SYMBOLS = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 8: " □", 10: " =", 11: " =", 12: " =",
  13: " ∞", 14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+", 20: " +−", 21: " −+",
  22: " ⨀", 23: " ⨀", 26: " ○", 27: " ○", 32: " ⟳", 33: " ⟳", 36: " ↑", 37: " ↑", 40: " →",
  41: " →", 44: " =∞", 45: " =∞", 130: " ⇆", 131: " ⇆", 132: " ⇆", 133: " ⇆", 134: " ⇆", 135: " ⇆",
  136: " ⊕", 137: " ⊕", 138: " ⊕", 139: " ⊕", 140: " ∆", 141: " ∇", 142: " ⌓", 143: " ≤", 146: " N",
};

/** @param {string} what */
const degrees = (what) => ["slight", "clear", "decisive"].map((size) => `has a ${size} ${what}`);

/** From $14 on, each phrase has two numbers: White's, then Black's. */
const PHRASES = [
  "is slightly better", "is clearly better", "is winning", "is winning easily", "is in zugzwang",
  ...degrees("edge in space"), ...degrees("lead in development"),
  "has the initiative", "has a lasting initiative", "has an attack",
  ...["too little", "enough", "ample"].map((amount) => `has ${amount} compensation`),
  ...["centre", "kingside", "queenside"].flatMap((part) => degrees(`grip on the ${part}`)),
  "has a weak back rank", "has a safe back rank", "has an exposed king", "has a safe king",
  "has a badly placed king", "has a well placed king",
  ...["very weak", "weak", "strong", "very strong"].map((state) => `has ${state} pawns`),
  ...["knights", "bishops", "rooks", "a queen"].flatMap((pieces) =>
    [`has ${pieces} badly placed`, `has ${pieces} well placed`]),
  "is badly coordinated", "is well coordinated",
  ...["opening", "middlegame", "ending"].flatMap((phase) =>
    ["very badly", "badly", "well", "very well"].map((how) => `played the ${phase} ${how}`)),
  "has some counterplay", "has counterplay", "has decisive counterplay",
  "is short of time", "is in time trouble",
];

/** By number, from 0. */
const MEANINGS = [
  "", "good move", "mistake", "brilliant move", "blunder", "interesting move", "dubious move",
  "forced move", "only move", "worst move", "drawish", "equal and quiet", "equal and lively",
  "unclear", ...PHRASES.flatMap((phrase) => [`White ${phrase}`, `Black ${phrase}`]),
  "with the idea", "aimed against", "better is", "worse is", "just as good is", "editor's remark",
  "novelty",
];

/** @type {Record<string, string>} */
const ACTIONS = { "R": "resigns", "T": "out of time", "S": "stalemated", "P": "passes", "#": "mated" };

/** @param {number} nag */
function meaningOf(nag) {
  return MEANINGS[nag] ?? `annotation ${nag}`;
}

/** @param {Ply} ply */
export function movesNoPiece({ move }) {
  return /^[RTSP#][+#]*$/.test(move);
}

/**
 * The move with its glyphs. One that has no symbol is put in words.
 * @param {Ply} ply
 */
export function moveText({ move, nags = [] }) {
  const glyphs = nags.filter(Boolean).map((nag) => SYMBOLS[nag] ?? ` (${meaningOf(nag)})`);
  const words = move
    .replace(/^[RTSP#](?=[+#]*$)/, (letter) => `${ACTIONS[letter]} `)
    .replace(/(?<=\d[+#]*)[RTS](?=[+#]*$)/, (letter) => ` (${ACTIONS[letter]})`);
  return words.trim() + glyphs.join("");
}

/**
 * What the ply's symbols mean, but for the six that everyone knows.
 * @param {Ply} ply
 */
export function glyphWords({ nags = [] }) {
  return capitalised(nags.filter((nag) => nag > 6 && SYMBOLS[nag]).map(meaningOf).join("; "));
}
