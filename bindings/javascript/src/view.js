import { HasGameState } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { Player } from "./types.js" */

/**
 * A game's position as one player may see it. It never changes. It has a game's state keys, and
 * `hidden` lists the squares in the fog.
 */
export class View extends HasGameState {
  /**
   * Views come from `game.view(player)`.
   * @param {Game} seen
   * @param {Player} player
   */
  constructor(seen, player) {
    super();
    /** @private */
    this._seen = seen;
    /** @private */
    this._game = /** @type {any} */ (seen)._game;
    /** @readonly */
    this.player = player;
  }

  /** The legal moves as sorted coordinates. In the fog, an opponent to move has none. */
  legalMoves() {
    return this._seen.legalMoves();
  }

  /**
   * What stands on the square; null if it is empty or hidden.
   * @param {string} square
   */
  pieceAt(square) {
    return this._seen.pieceAt(square);
  }

  /** The whole state as plain data, for a server to send. */
  state() {
    return this._seen.state();
  }

  /** A picture of the board, with the player's side at the bottom. */
  svg() {
    return this._seen.svg(this.player);
  }

  toString() {
    return this._seen.toString(this.player);
  }

  toJSON() {
    return this.state();
  }
}
