import * as check from "./checks.js";
import { asJson, asText, ERROR, Handle, RESULT } from "./core.js";
import { FourfoldError } from "./error.js";
import { c } from "./instance.js";
import { players } from "./lists.js";

/** @import { FenStyle, Fields, Judging, Piece, PieceToSet, Width } from "./types.js" */

/**
 * Any pieces on either board, as in a position editor. It need not be legal until a game starts
 * from it. A call that throws changes nothing.
 */
export class Setup {
  /** @param {string} position A FEN, a FEN4, or a name such as "start" or "4PC". */
  constructor(position = "start") {
    /** @private */
    this._setup = Handle.given(position) ?? parse(check.text("the position", position));
  }

  /**
   * A board with nothing on it.
   * @param {Width} width
   */
  static empty(width = 8) {
    const make = c.fourfold_setup_new;
    return Handle.make(c.fourfold_setup_free, make, check.widthOf(width), RESULT).as(Setup);
  }

  /** @returns {Width} */
  get width() {
    return /** @type {Width} */ (c.fourfold_setup_board(this._setup.enter()));
  }

  /**
   * @param {string} square
   * @returns {Piece | null}
   */
  pieceAt(square) {
    const number = check.squareNumber(square, this.width);
    return check.pieceOf(this._setup.ask(asJson, c.js_setup_piece, number), this.width);
  }

  /**
   * Puts a piece or a wall on the square, or for null empties it.
   * @param {string} square
   * @param {PieceToSet | null} piece
   */
  setPiece(square, piece) {
    const number = check.squareNumber(square, this.width);
    if (piece === null) {
      this._setup.tell(c.js_set_piece, number, 0, -1, false);
      return;
    }
    const keys = ["letter", "owner", "dead", "square"];
    const { letter, owner = null, dead = false } = check.record("a piece", piece, keys);
    if (!/^[^\0]$/u.test(check.text("a piece's letter", letter))) {
      throw check.badArgument("a piece's letter", "one character", letter);
    }
    const seat = owner === null ? -1 : check.seatOf(owner, this.width);
    const character = letter.codePointAt(0) ?? 0;
    this._setup.tell(c.js_set_piece, number, character, seat, check.flag("dead", dead));
  }

  /**
   * The turn, castling rights, counters and points.
   * @returns {Fields}
   */
  get fields() {
    const [turn, halfmoveClock, fullmoveNumber, enPassantFile, ...bySeat] = this._setup.ask(
      asJson,
      c.js_fields,
    );
    const names = players[this.width];
    const [kingside, queenside, dead, points] = [...bySeat.slice(0, 3), bySeat.slice(3)].map(
      (values) => values.slice(0, names.length),
    );
    const counters = { halfmoveClock, fullmoveNumber, enPassantFile };
    return { turn: names[turn], ...counters, kingside, queenside, dead, points };
  }

  /**
   * Changes the fields that are named, such as `{ turn: "black" }`.
   * @param {Partial<Fields>} changes
   */
  setFields(changes) {
    const { width, fields: old } = this;
    const fields = { ...old, ...check.record("the fields", changes, Object.keys(old)) };
    /** @param {"kingside" | "queenside" | "dead" | "points"} name */
    const bySeat = (name) => {
      const values = check.list(name, /** @type {unknown[]} */ (fields[name]));
      check.integer(`the length of ${name}`, values.length, old.dead.length, old.dead.length);
      return values;
    };
    const [kingside, queenside, dead] = /** @type {const} */ ([
      "kingside",
      "queenside",
      "dead",
    ]).map((name) => bySeat(name).map((value) => check.flag(name, value)));
    const points = new BigUint64Array(4);
    points.set(bySeat("points").map((value) => BigInt(check.integer("points", value))));
    const otherBoard = width === 8 ? ["dead", "points"] : ["fullmoveNumber", "enPassantFile"];
    for (const name of /** @type {(keyof Fields)[]} */ (otherBoard)) {
      if (String(fields[name]) !== String(old[name])) {
        throw new FourfoldError("bad_argument", `this board has no field ${name}`);
      }
    }
    this._setup.tell(
      c.js_set_fields,
      check.seatOf(fields.turn, width),
      BigInt(check.integer("halfmoveClock", fields.halfmoveClock)),
      BigInt(check.integer("fullmoveNumber", fields.fullmoveNumber)),
      fields.enPassantFile === null
        ? -1
        : check.integer("enPassantFile", fields.enPassantFile, 0, 7),
      ...[kingside, queenside, dead].map(check.setOf),
      new Uint8Array(points.buffer),
    );
  }

  /** FEN4's whole `{...}` block of extras; empty if all are at their defaults. */
  get extrasText() {
    return this._setup.ask(asText, c.js_extras_text);
  }

  set extrasText(text) {
    this._setup.tell(c.fourfold_setup_set_extras_text, check.text("the extras", text), ERROR);
  }

  /** The FEN, or the FEN4 in the spelling that it was read in. */
  get fen() {
    return this.write();
  }

  /**
   * The FEN or FEN4, with the command line's options of these names.
   * @param {FenStyle} style
   */
  write(style = {}) {
    const names = /** @type {(keyof FenStyle)[]} */ (["legalEnPassant", "shredder", "oldFen4"]);
    check.record("the style", style, names);
    const flags = check.setOf(names.map((name) => check.flag(name, style[name] ?? false)));
    return this._setup.ask(asText, c.js_setup_fen, flags);
  }

  /**
   * The reasons why no game can start from here; none if one can.
   * @param {Judging | string | null} [options] Or the variant.
   * @param {string | null} [rules]
   * @returns {FourfoldError[]}
   */
  problems(options, rules) {
    const given = check.optionsOf(options, rules);
    /** @type {[string, string, number, number][]} */
    const reasons = this._setup.ask(asJson, c.js_problems, given.variant, given.rules);
    return reasons.map((reason) => new FourfoldError(...reason));
  }

  /**
   * An ordinary two-player position on the board of this width.
   * @param {Width} width
   */
  convert(width) {
    const values = [check.widthOf(width), RESULT, ERROR];
    return this._setup.derive(c.fourfold_setup_free, c.fourfold_setup_convert, ...values).as(Setup);
  }

  copy() {
    return this.convert(this.width);
  }

  toString() {
    return this.fen;
  }

  toJSON() {
    return this.fen;
  }
}

/** @param {string} position */
function parse(position) {
  return Handle.make(c.fourfold_setup_free, c.js_setup_parse, position, RESULT);
}
