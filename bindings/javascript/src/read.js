import * as check from "./checks.js";
import { ask, asJson, asText, Handle, RESULT } from "./core.js";
import { FourfoldError } from "./error.js";
import { Game } from "./game.js";
import { bytes, c, host } from "./instance.js";
import { inCamelCase, withStateKeys } from "./state.js";
import { Tree } from "./tree.js";

/** @import { Nullable, Present, ReadOptions, Source, State } from "./types.js" */

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** @type {new () => Readonly<Nullable<State>>} */
const Position = withStateKeys((record, name) => record.position?.[name]);

/**
 * A game from a text, judged, under the keys of `fourfold export`. The keys of `position` are its
 * own too, and are null if the game's start is unusable.
 */
export class Record extends Position {
  /**
   * Records come from `read`.
   * @param {any} row
   * @param {string} text
   * @param {ReadOptions} options
   */
  constructor(row, text, options) {
    super();
    /** @type {number} Its number in the text, from 1. */
    this.index = row.index;
    /** @type {number} The line where it starts, from 1. */
    this.line = row.line;
    /** @type {number} The byte where it starts, from 0. A string counts as UTF-8. */
    this.offset = row.offset;
    /** @type {"pgn" | "pgn4"} */
    this.format = row.format;
    /** @type {string | null} */
    this.variant = row.variant;
    /** @type {{[name: string]: string}} */
    this.tags = row.tags;
    /** @type {number} Of the main line. */
    this.plies = row.plies;
    /** @type {boolean} Whether it is accepted. */
    this.ok = row.ok;
    /** @type {FourfoldError[]} Why it is rejected. */
    this.errors = row.errors.map(errorOf);
    /** @type {FourfoldError[]} What is doubtful in it. */
    this.warnings = row.warnings.map(errorOf);
    /** @type {Present<State> | null} The state at the end of its main line, or at its error. */
    this.position = inCamelCase(row.position);
    /** The game as it stood in the text. */
    this.text = text;
    /** @private */
    this._options = options;
  }

  /** The main line as a game that can be played on or undone. A rejected one throws. */
  game() {
    return Game.load(this._acceptedText(), this._options);
  }

  /** The game with its comments and variations, to read and edit. A rejected one throws. */
  tree() {
    return Tree.parse(this._acceptedText(), this._options);
  }

  /** The same as far as it is accepted. It throws only if the game's start is unusable. */
  partialTree() {
    if (this.ok) {
      return this.tree();
    }
    const data = check.bytesOf(this.text);
    const { variant = null, rules = null, pieceLetters = null } = this._options;
    const text = ask(asText, c.js_accepted_text, data, data.length, variant, rules, pieceLetters);
    if (!text) {
      throw this.errors[0];
    }
    return Tree.parse(text, variant, rules);
  }

  toJSON() {
    return { ...this, _options: undefined };
  }

  /** @private */
  _acceptedText() {
    if (!this.ok) {
      throw this.errors[0];
    }
    return this.text;
  }
}

/** @param {{code: string, message: string, line: number, column: number}} problem */
function errorOf({ code, message, line, column }) {
  return new FourfoldError(code, message, line, column);
}

/** @param {Uint8Array} data */
function decode(data) {
  try {
    return utf8.decode(data);
  } catch {
    return ask(asText, c.js_decode, data, data.length);
  }
}

/**
 * The games of a PGN or PGN4 text, in order, each judged. Rejected ones are among them.
 * @param {Source} source The text itself, or a file's bytes.
 * @param {ReadOptions} [options]
 * @returns {Generator<Record, void, undefined>}
 */
export function read(source, options) {
  const values = check.readingArguments(options);
  const data = check.bytesOf(source);
  const reading = Handle.make(c.js_reading_free, c.js_reading_new, ...values, RESULT);
  return recordsOf(
    reading,
    data,
    typeof options === "object" ? { ...options } : { variant: options },
  );
}

/**
 * @param {Handle} reading
 * @param {Uint8Array} data
 * @param {ReadOptions} options
 */
function* recordsOf(reading, data, options) {
  let given = 0;
  /** @type {typeof host.read} */
  const give = (address, capacity) => {
    const piece = data.subarray(given, given + capacity);
    bytes.set(piece, address);
    given += piece.length;
    return piece.length;
  };
  const idle = host.read;
  for (;;) {
    host.read = give;
    const batch = reading.ask(asJson, c.js_reading_next);
    host.read = idle;
    if (!batch) {
      reading.tell(c.js_reading_free);
      return;
    }
    for (let i = 0; i < batch.length; i += 2) {
      const { offset } = batch[i];
      yield new Record(batch[i], decode(data.subarray(offset, offset + batch[i + 1])), options);
    }
  }
}
