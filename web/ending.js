// How a game for two ended, where only its tags say so.
import { capitalised } from "./dom.js";
import { tagOf } from "./game.js";

/** @import { Game, Scene } from "./types.js" */

/** @type {[RegExp, string][]} What `Termination` may say. */
const CAUSES = [
  [/resign/i, "Resignation"],
  [/time forfeit|on time|timeout/i, "Out of time"],
  [/abandon/i, "Abandoned"],
  [/agree/i, "Agreement"],
];

/** @param {string} termination @param {boolean} isDraw @param {string} status */
function causeOf(termination, isDraw, status) {
  if (termination && termination.toLowerCase() !== "normal") {
    return CAUSES.find(([words]) => words.test(termination))?.[1] ?? capitalised(termination);
  }
  const claim = isDraw && /may claim a draw by (.*)/.exec(status)?.[1];
  // With no tag, a win may as well have been on time.
  return claim ? capitalised(claim) : termination && (isDraw ? "Agreement" : "Resignation");
}

/**
 * The last scene of the game, with the result if the board leaves that open.
 * @param {Game} game
 * @param {Scene} scene
 * @returns {Scene}
 */
export function withEnding(game, scene) {
  const outcome = ["1-0", "0-1", "1/2-1/2"].indexOf(game.result ?? "");
  if (scene.turn === undefined || game.seats.length !== 2 || game.error || outcome < 0) {
    return scene;
  }
  const winner = game.seats.at(outcome);
  const cause = causeOf(tagOf(game, "Termination"), !winner, scene.status);
  const verdict = winner ? `${winner.title} wins` : "draw";
  const status = cause ? `${cause}: ${verdict}` : capitalised(verdict);
  return { ...scene, status, turn: undefined, winners: winner ? [winner.player] : [] };
}
