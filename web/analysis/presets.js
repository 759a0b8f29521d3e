// The games that the dialog offers: each of the library's variants, and well-known sets of rules.
import { Game, Setup, variants } from "fourfold";

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {string} variant
 * @property {string | null} rules
 * @property {() => string} start
 * @property {{Event?: string}} [tags] Its name, where the tag `Variant` would not give it.
 */

const TWO = "EnPassant Play4Mate";
const FOUR = "DeadKingWalking EnPassant PromoteTo=D";

/**
 * The setup with all its pieces off, but its walls standing.
 * @param {Setup} setup
 */
export function cleared(setup) {
  for (let rank = 1; rank <= setup.width; rank++) {
    for (const square of [..."abcdefghijklmn".slice(0, setup.width)].map((file) => file + rank)) {
      const piece = setup.pieceAt(square);
      if (piece?.owner || piece?.dead) {
        setup.setPiece(square, null);
      }
    }
  }
  return setup;
}

/** @param {string} title @param {string} start @param {string} rules @returns {Preset} */
function ruleSet(title, start, rules) {
  const position = () => rules.includes("Setup=") ? cleared(new Setup(start)).fen : start;
  return { title, variant: "ffa", rules, start: position, tags: { Event: title } };
}

/** @param {number} width @returns {Preset[]} */
function variantsOn(width) {
  const onBoard = variants.filter((variant) => variant.width === width);
  return onBoard.map(({ name, title, start, rules }) => ({
    title,
    variant: name,
    rules,
    start: () => name === "chess960" ? `960:${Math.floor(Math.random() * 960)}` : start,
  }));
}

/** @type {Record<string, Preset[]>} */
export const PRESETS = {
  "Two players": [
    ...variantsOn(8),
    ruleSet("Duck", "2PC", `DuckChess ${TWO} Stalemate=win`),
    ruleSet("Spell", "2PC", `${TWO} Spell=1+3`),
    ruleSet("Setup", "2PC", `${TWO} Setup=39`),
    ruleSet("Seirawan", "2PC", `${TWO} PromoteTo=BEHNQR SeirawanSetup`),
    ruleSet("Torpedo", "2PC", `${TWO} Torpedo`),
  ],
  "Four players": [
    ...variantsOn(14),
    ruleSet("Chaturaji", "chaturaji", new Game("chaturaji").rules ?? ""),
    ruleSet("Crazyhouse for four", "4PC", `Crazyhouse ${FOUR}`),
    ruleSet("Duck for four", "4PC", `DuckChess ${FOUR}`),
    ruleSet("Spell for four", "4PC", `${FOUR} Spell=2+5`),
    ruleSet("King of the Hill for four", "4PC", `${FOUR} KotH`),
  ],
};
