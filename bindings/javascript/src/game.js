import * as check from "./checks.js";
import { asFlag, asJson, asText, asWord, ERROR, Handle, OUTPUT, RESULT } from "./core.js";
import { c } from "./instance.js";
import { players } from "./lists.js";
import { coordinatesOf, movesAt } from "./moves.js";
import { Setup } from "./setup.js";
import { HasGameState, inCamelCase } from "./state.js";
import { liveTags } from "./tags.js";
import { View } from "./view.js";

/** @import { Clocks, GameOptions, GameState, Piece, Player, ReadOptions } from "./types.js" */
/** @import { Seed, Source, Tags, Width } from "./types.js" */

/** A game in play, on either board. A call that throws changes nothing. */
export class Game extends HasGameState {
  /**
   * @param {string | Setup} position A FEN, a FEN4, or a name such as "start", "960:518" or "4PC".
   * @param {GameOptions | string | null} [options] Or the variant, such as "teams".
   * @param {string | null} [rules] What the PGN4 tag RuleVariants takes.
   */
  constructor(position = "start", options, rules) {
    super();
    const given = check.optionsOf(options, rules, ["tags", "timeControl"]);
    /** @private */
    this._game = Handle.given(position) ?? begin(position, given.variant, given.rules);
    if (given.tags !== undefined) {
      Object.assign(this.tags, check.record("the tags", given.tags));
    }
    if (given.timeControl !== undefined && given.timeControl !== null) {
      this.tags.TimeControl = check.text("timeControl", given.timeControl);
    }
  }

  /**
   * One game's text, played to its end.
   * @param {Source} text
   * @param {ReadOptions | string | null} [options] Or the variant, if no tag names it.
   * @param {string | null} [rules]
   */
  static load(text, options, rules) {
    const values = check.readingArguments(options, rules);
    const data = check.bytesOf(text);
    const free = c.fourfold_game_free;
    return Handle.make(free, c.js_game_load, data, data.length, ...values, RESULT).as(Game);
  }

  /** @param {string} move In the game's notation ("Nf3", "Qg1xQn8+") or as coordinates. */
  play(move) {
    this._game.tell(c.fourfold_game_play, check.text("a move", move), ERROR);
  }

  /**
   * Spends the time, and plays the move. False if the flag fell instead.
   * @param {string} move
   * @param {number} time In whole milliseconds.
   */
  playTimed(move, time) {
    const values = [check.text("a move", move), milliseconds(time), RESULT, ERROR];
    return this._game.ask(asFlag, c.fourfold_game_play_timed, ...values);
  }

  /**
   * The player to move has used this much more time. False if the flag fell.
   * @param {number} time In whole milliseconds.
   */
  spend(time) {
    return this._game.ask(asFlag, c.fourfold_game_spend, milliseconds(time), RESULT, ERROR);
  }

  /** Takes back the last move or action, with all that followed from it. */
  undo() {
    this._game.tell(c.fourfold_game_undo, ERROR);
  }

  /** @param {Player | null} [player] The one to move, if it is left out. */
  resign(player = null) {
    this._game.tell(c.fourfold_game_resign, this._seatOr(player, -1), ERROR);
  }

  /** @param {Player | null} [player] Whose time has run out; the one to move, if it is left out. */
  flag(player = null) {
    this._game.tell(c.fourfold_game_flag, this._seatOr(player, -1), ERROR);
  }

  /** The players agree to a draw. */
  agree() {
    this._game.tell(c.fourfold_game_agree, ERROR);
  }

  /**
   * Claims a draw as the position stands, or by naming the move that brings it about.
   * @param {string | null} [move]
   */
  claim(move) {
    this._game.tell(c.fourfold_game_claim, check.textOrNull("a move", move), ERROR);
  }

  /**
   * Offers a draw. It lapses when a player who has not accepted it moves.
   * @param {Player} player
   */
  offerDraw(player) {
    this._game.tell(c.fourfold_game_offer_draw, check.seatOf(player, this.width), ERROR);
  }

  /**
   * Accepts the open offer. The game is drawn once all who are still in have agreed.
   * @param {Player} player
   */
  acceptDraw(player) {
    this._game.tell(c.fourfold_game_answer_draw, check.seatOf(player, this.width), true, ERROR);
  }

  /** @param {Player} player */
  declineDraw(player) {
    this._game.tell(c.fourfold_game_answer_draw, check.seatOf(player, this.width), false, ERROR);
  }

  /**
   * The zombie to move chooses and plays.
   * @param {Seed} [seed] The same seed gives the same move.
   */
  zombie(seed) {
    this._game.tell(c.js_step, "zombie", check.seedOf(seed));
  }

  /**
   * The move, as coordinates, that a zombie of this type would play in any seat.
   * @param {string} bot One of `bots`.
   * @param {Seed} [seed]
   */
  chooseMove(bot = "muncher", seed) {
    const values = [check.text("the bot", bot), check.seedOf(seed), RESULT];
    return coordinatesOf(this._game.ask(asWord, c.js_choose_move, ...values));
  }

  /**
   * Who can still mate, in ordinary chess and Chess960.
   * @param {number | null} [nodes] The most positions to search for each side.
   * @returns {import("./types.js").Winnable}
   */
  winnable(nodes = null) {
    const limit = nodes === null ? 0 : check.integer("nodes", nodes, 1, 2 ** 31 - 1);
    const [[white, ...whiteLine], [black, ...blackLine]] = [0, 1].map((seat) =>
      this._game.ask(asJson, c.js_winnable, seat, limit),
    );
    return {
      white,
      black,
      whiteLine: white ? whiteLine : null,
      blackLine: black ? blackLine : null,
    };
  }

  /**
   * The legal moves, or those of the piece on one square, as sorted coordinates.
   * @param {string | null} [square]
   */
  legalMoves(square = null) {
    const from = square === null ? check.NO_SQUARE : check.squareNumber(square, this.width);
    return movesAt(c.js_legal_moves(this._game.enter(), from));
  }

  /**
   * A legal move as SAN, or in PGN4's notation.
   * @param {string} move
   * @returns {string}
   */
  toNotation(move) {
    return this._game.ask(asJson, c.js_spell_move, check.text("a move", move))[0];
  }

  /**
   * A legal move as coordinates.
   * @param {string} move
   * @returns {string}
   */
  toCoordinates(move) {
    return this._game.ask(asJson, c.js_spell_move, check.text("a move", move))[1];
  }

  /**
   * @param {string} square
   * @returns {Piece | null}
   */
  pieceAt(square) {
    const number = check.squareNumber(square, this.width);
    return check.pieceOf(this._game.ask(asJson, c.js_game_piece, number), this.width);
  }

  /**
   * The squares of the player's pieces that attack this one, sorted.
   * @param {string} square
   * @param {Player} player
   * @returns {string[]}
   */
  attackers(square, player) {
    const values = [check.squareNumber(square, this.width), check.seatOf(player, this.width)];
    const squares = this._game.ask(asJson, c.js_attackers, ...values);
    return squares.map(check.squareName).sort();
  }

  /** @returns {Width} */
  get width() {
    return /** @type {Width} */ (c.js_game_width(this._game.enter()));
  }

  /** Whether the game has ended. A draw that could only be claimed has not ended it. */
  get over() {
    return c.fourfold_game_is_over(this._game.enter()) !== 0;
  }

  /** The number of plies, as PGN or PGN4 counts them. */
  get plies() {
    return c.fourfold_game_plies(this._game.enter());
  }

  /**
   * The plies so far, in the game's notation.
   * @returns {string[]}
   */
  get history() {
    return this._game.ask(asJson, c.js_history);
  }

  /** The last ply that moved a piece, as coordinates. */
  get lastMove() {
    return coordinatesOf(c.fourfold_game_last_move(this._game.enter())) || null;
  }

  /** The status in words: "Blue to move, in check", "Stalemate: draw". */
  get statusText() {
    return this._game.ask(asText, c.js_describe);
  }

  /**
   * The variant's name, such as "standard" or "teams".
   * @returns {string}
   */
  get variant() {
    return this._game.ask(asJson, c.js_variant_and_rules)[0];
  }

  /**
   * The tokens of RuleVariants that it is judged by; null on the small board.
   * @returns {string | null}
   */
  get rules() {
    return this._game.ask(asJson, c.js_variant_and_rules)[1];
  }

  /**
   * Whether it is for two. On the large board, Red and Yellow then stand for White and Black.
   * @returns {boolean}
   */
  get twoPlayer() {
    return this._game.ask(asJson, c.js_sides)[0];
  }

  /**
   * Whether `points` decide the game.
   * @returns {boolean}
   */
  get keepsScore() {
    return this._game.ask(asJson, c.js_sides)[1];
  }

  /**
   * The pieces that can be checked. With four players, several may be in check at once.
   * @returns {{player: Player, square: string, check: boolean}[]}
   */
  get royals() {
    /** @type {[number, boolean][]} */
    const seats = this._game.ask(asJson, c.js_sides).slice(2);
    return seats.flatMap(([square, inCheck], seat) =>
      square === check.NO_SQUARE
        ? []
        : { player: players[this.width][seat], square: check.squareName(square), check: inCheck },
    );
  }

  /**
   * The tags that it would be saved with, to read and change.
   * @returns {Tags}
   */
  get tags() {
    const handle = this._game;
    return liveTags(
      () => handle.ask(asJson, c.js_game_tags),
      (name, value) => handle.tell(c.fourfold_game_set_tag, name, value, ERROR),
    );
  }

  /**
   * How the clocks stand; null with no time control.
   * @returns {Clocks | null}
   */
  get clocks() {
    const [increment, delay, movesToGo, ...times] = this._game.ask(asJson, c.js_clocks);
    const left = Object.fromEntries(players[this.width].map((name, seat) => [name, times[seat]]));
    return times.length ? { left, increment, delay, movesToGo: movesToGo || null } : null;
  }

  /**
   * The players who have offered or accepted the draw that is on offer.
   * @returns {Player[]}
   */
  get drawOffers() {
    const seats = c.fourfold_game_draw_offers(this._game.enter());
    return players[this.width].filter((_, seat) => (seats >> seat) & 1);
  }

  /**
   * The position as this player may see it. Under FogOfWar it holds nothing else.
   * @param {Player} player
   * @returns {View}
   */
  view(player) {
    const seat = check.seatOf(player, this.width);
    const seen = this._game.derive(c.fourfold_game_free, c.fourfold_game_view, seat, RESULT);
    return new View(seen.as(Game), player);
  }

  /** The position, as a setup to edit or write. */
  setup() {
    return this._game.derive(c.fourfold_setup_free, c.js_game_setup, RESULT).as(Setup);
  }

  /**
   * The whole state as plain data, with the keys that the game's board has.
   * @returns {import("./types.js").Present<GameState>}
   */
  state() {
    return inCamelCase(this._game.ask(asJson, c.js_state, null));
  }

  /**
   * A picture of the board.
   * @param {Player | null} [seat] Whose side is at the bottom.
   */
  svg(seat = null) {
    return this._game.ask(asText, c.js_draw, true, this._seatOr(seat, 0));
  }

  /** The game as PGN or PGN4, from which `load` restores its history and ending. */
  save() {
    return this._game.ask(asText, c.fourfold_game_save, OUTPUT);
  }

  /** An independent game with the same history. */
  copy() {
    return this._game.derive(c.fourfold_game_free, c.fourfold_game_copy, RESULT).as(Game);
  }

  /**
   * The board as text.
   * @param {Player | null} [seat] Whose side is at the bottom.
   */
  toString(seat = null) {
    return this._game.ask(asText, c.js_draw, false, this._seatOr(seat, 0)).trimEnd();
  }

  toJSON() {
    return this.state();
  }

  /**
   * @private
   * @param {Player | null} player
   * @param {number} otherwise
   */
  _seatOr(player, otherwise) {
    return player === null ? otherwise : check.seatOf(player, this.width);
  }
}

/**
 * @param {unknown} position
 * @param {string | null} variant
 * @param {string | null} rules
 */
function begin(position, variant, rules) {
  const free = c.fourfold_game_free;
  return position instanceof Setup
    ? Handle.of(position).derive(free, c.js_game_from_setup, variant, rules, RESULT)
    : Handle.make(
        free,
        c.js_game_new,
        check.text("the position", position),
        variant,
        rules,
        RESULT,
      );
}

/** @param {number} time */
function milliseconds(time) {
  return BigInt(check.integer("the time in milliseconds", time));
}
