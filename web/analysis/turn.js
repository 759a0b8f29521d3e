// The turn that may be played from the ply on show. It has several steps if there is a spell or a
// duck, and goes into the tree only when it is whole.
import { show, view } from "../viewer.js";
import { addMoves, isEditable } from "./edits.js";
import { attempt } from "./notices.js";
import { nodeOf, stepOf } from "./plies.js";

/** @import { Game } from "fourfold" */
/** @import { Ply } from "../types.js" */

/** @type {{ply: Ply, game: Game} | null} */
let turn = null;

/** The library's game at the ply, with the steps that have been played from it. */
export function refereeAt(ply = view.ply) {
  if (turn?.ply !== ply) {
    turn = { ply, game: nodeOf(ply).game() };
  }
  return turn.game;
}

export function legalSteps() {
  return isEditable() && !refereeAt().over ? refereeAt().legalMoves().map(stepOf) : [];
}

/** In mid-turn, what is still to come. */
export function nextStep() {
  return refereeAt().reserves?.nextStep;
}

/** False if no turn was begun. */
export function cancelTurn() {
  const wasBegun = Boolean(nextStep());
  if (wasBegun) {
    turn = null;
    show(view.ply);
  }
  return wasBegun;
}

/**
 * Plays a step or a whole turn. False if it is refused, and the reason has been shown.
 * @param {string} text
 */
export function play(text, { byUser = true, slides = true } = {}) {
  const game = refereeAt();
  return isEditable() && attempt(() => {
    game.play(text);
    if (nextStep()) {
      show(view.ply);
      return;
    }
    turn = null;
    // The history also has the plies that the move forces, such as a stalemate.
    addMoves(game.history.slice(view.ply.depth), { byUser, slides });
  });
}
