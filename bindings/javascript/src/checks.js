// The checks that arguments pass on their way to C, which would wrap or cut a wrong value.
import { encoder } from "./core.js";
import { FourfoldError } from "./error.js";
import { players } from "./lists.js";

/** @import { Piece, Width } from "./types.js" */

export const NO_SQUARE = 255;

/** @param {unknown} value */
function shown(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (value && (typeof value === "object" || typeof value === "function")) {
    return Array.isArray(value) ? "an array" : "an object";
  }
  return String(value);
}

/**
 * @param {string} what
 * @param {string} wanted
 * @param {unknown} value
 */
export function badArgument(what, wanted, value) {
  return new FourfoldError("bad_argument", `${what} must be ${wanted}, not ${shown(value)}`);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function text(what, value) {
  if (typeof value !== "string") {
    throw badArgument(what, "a string", value);
  }
  return value;
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function textOrNull(what, value) {
  return value === undefined || value === null ? null : text(what, value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function flag(what, value) {
  if (typeof value !== "boolean") {
    throw badArgument(what, "true or false", value);
  }
  return value;
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function integer(what, value, least = 0, most = Number.MAX_SAFE_INTEGER) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw badArgument(what, `a whole number from ${least} to ${most}`, value);
  }
  return value;
}

/**
 * A copy, so that no code of the caller's runs later.
 * @template T
 * @param {string} what
 * @param {readonly T[]} value
 * @returns {T[]}
 */
export function list(what, value) {
  if (!Array.isArray(value)) {
    throw badArgument(what, "an array", value);
  }
  return Array.from(value);
}

/**
 * An object, with no keys but these if they are given.
 * @template {object} T
 * @param {string} what
 * @param {T} value
 * @param {string[]} [keys]
 */
export function record(what, value, keys) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw badArgument(what, "an object", value);
  }
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (keys && unknown !== undefined) {
    throw badArgument(`a key of ${what}`, `one of ${keys.join(", ")}`, unknown);
  }
  return value;
}

/** @param {unknown} seed A random one is used if it is missing. */
export function seedOf(seed) {
  if (typeof seed === "bigint" && seed === BigInt.asUintN(64, seed)) {
    return seed;
  }
  return BigInt(integer("the seed", seed ?? Math.floor(Math.random() * 2 ** 53)));
}

/** @param {unknown} width */
export function widthOf(width) {
  if (width !== 8 && width !== 14) {
    throw badArgument("the width", "8 or 14", width);
  }
  return width;
}

/**
 * @param {unknown} name
 * @param {Width} width
 */
export function squareNumber(name, width) {
  if (typeof name === "string" && /^[a-z][1-9]\d?$/.test(name)) {
    const [file, rank] = [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
    if (file < width && rank < width) {
      return 16 * rank + file;
    }
  }
  throw badArgument("a square", 'one of this board, such as "e4"', name);
}

/** @param {number} square */
export function squareName(square) {
  return String.fromCharCode(97 + (square % 16)) + ((square >> 4) + 1);
}

/**
 * @param {unknown} name
 * @param {Width} width
 */
export function seatOf(name, width) {
  const seat = players[width].findIndex((player) => player === name);
  if (seat < 0) {
    throw badArgument("a player", `one of ${players[width].join(", ")}`, name);
  }
  return seat;
}

/**
 * @param {[number, number, boolean]} numbers
 * @param {Width} width
 * @returns {Piece | null}
 */
export function pieceOf([letter, seat, dead], width) {
  return letter
    ? { letter: String.fromCodePoint(letter), owner: players[width][seat] ?? null, dead }
    : null;
}

/**
 * A file's contents as bytes in one of the encodings that the core reads.
 * @param {unknown} source
 */
export function bytesOf(source) {
  if (typeof source === "string") {
    return encoder.encode(source);
  }
  const isView = ArrayBuffer.isView(source);
  // By name, since it may come from another frame.
  if (!isView && Object.prototype.toString.call(source) !== "[object ArrayBuffer]") {
    throw badArgument("the games", "a string, a Uint8Array or an ArrayBuffer", source);
  }
  const data = isView
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(/** @type {ArrayBuffer} */ (source));
  const utf16 = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(data[0] << 8) | data[1]];
  return utf16 ? encoder.encode(new TextDecoder(utf16).decode(data)) : data;
}

/**
 * Options may be an object, or as in Python a variant and rules.
 * @template {import("./types.js").Judging} T
 * @param {T | string | null | undefined} options
 * @param {string | null | undefined} rules
 * @param {string[]} keys Those that it may have beside `variant` and `rules`.
 */
export function optionsOf(options, rules, keys = []) {
  const given = /** @type {T} */ (
    typeof options === "object" && options
      ? record("the options", options, ["variant", "rules", ...keys])
      : { variant: options }
  );
  return {
    ...given,
    variant: textOrNull("the variant", given.variant),
    rules: textOrNull("the rules", given.rules ?? rules),
  };
}

/**
 * The arguments with which C's readers take their options.
 * @param {import("./types.js").ReadOptions | string | null} [options]
 * @param {string | null} [rules]
 */
export function readingArguments(options, rules) {
  const given = optionsOf(options, rules, ["pieceLetters", "strict"]);
  const letters = textOrNull("pieceLetters", given.pieceLetters);
  return [given.variant, given.rules, letters, flag("strict", given.strict ?? false)];
}

/** @param {boolean[]} flags One for each bit, from the lowest. */
export function setOf(flags) {
  return flags.reduce((set, isIn, bit) => set | (Number(isIn) << bit), 0);
}
