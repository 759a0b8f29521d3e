// From text to the list of its games or positions.
import { Error as Refusal, Game, read, Setup, setups, Tree } from "fourfold";

/** @import { Record } from "fourfold" */
/** @import { Problem } from "../types.js" */
/** @import { Fault, Item } from "./types.js" */

export const MOST_MIB = 64;
/** In characters. */
export const LONGEST_GAME = 2 << 20;
const MOST_GAMES = 100000;
const SLICE_MILLISECONDS = 40;
const FEN4_START = /^[\s"']*[RBYG]-/;
const FEN_START = /^[\s"']*[1-8PNBRQKpnbrqk~]+\/(?!2-1)/;
const COMPRESSED = ["1f8b08", "28b52ffd", "502a4d18", "425a68", "fd377a58", "504b0304", "377abcaf"];

/**
 * A reason to give the user, where `error` is not a fault of the page's own.
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  if (!(error instanceof Refusal)) {
    throw error;
  }
  return { line: error.line, column: error.column, message: error.message };
}

/** @param {string} what */
export function tooLarge(what) {
  const limits = `${MOST_MIB} MiB and ${MOST_GAMES.toLocaleString("en")} games`;
  const advice = "Choose games with the command fourfold filter.";
  return new Refusal("limit", `${what} is too large for the page, which holds ${limits}. ${advice}`);
}

/** @param {string} text */
function isPosition(text) {
  const word = text.trim().split(/\s/, 1)[0].toLowerCase();
  const isName = word.startsWith("960:") || setups.some((name) => name.toLowerCase() === word);
  return isName || FEN_START.test(text) || FEN4_START.test(text);
}

/**
 * @param {Record} record
 * @returns {Item}
 */
function gameItem({ index, tags, text, errors, warnings }) {
  const results = /(?:^|\s)(1-0|0-1|1\/2-1\/2)$/;
  const result = (results.exec(tags.Result ?? "") ?? results.exec(text.slice(-9).trimEnd()))?.[1];
  return { kind: "Game", index, tags: Object.entries(tags), text, result, error: errors[0], warnings };
}

/**
 * @param {string} text @param {number} index @param {number} line
 * @returns {Item}
 */
function positionItem(text, index, line) {
  /** @type {Item} */
  const item = { kind: "Position", index, tags: [["Position", text]], text, warnings: [] };
  try {
    new Game(new Setup(text));
  } catch (error) {
    const problem = problemOf(error);
    const place = { line: line + Math.max(problem.line - 1, 0), column: problem.column || 1 };
    item.error = { ...problem, ...place };
  }
  return item;
}

/**
 * Each line is a position, but a FEN4 goes on over the lines that do not begin another.
 * @param {string} text
 */
function* positionItems(text) {
  const lines = text.split(/\r\n?|\n/);
  for (let [index, first, end] = [0, 0, 1]; first < lines.length; first = end++) {
    while (FEN4_START.test(lines[first]) && lines[end]?.trim() && !isPosition(lines[end])) {
      end++;
    }
    if (lines[first].trim()) {
      yield positionItem(lines.slice(first, end).join("\n").trimEnd(), ++index, first + 1);
    }
  }
}

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[bytes[0] * 256 + bytes[1]];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Generator<Item>}
 */
function* itemsIn(bytes) {
  if (isPosition(decoded(bytes.subarray(0, 4096)))) {
    yield* positionItems(decoded(bytes));
    return;
  }
  for (const record of read(bytes)) {
    yield gameItem(record);
  }
}

/**
 * The item, if the text holds just one.
 * @param {string} text
 */
export function soleItem(text) {
  const [first, second] = itemsIn(new TextEncoder().encode(text));
  return first && !second ? first : null;
}

/** Lets the page answer the user. A timer would crawl in a tab that is hidden. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name What to call it in a refusal.
 * @param {(count: number) => void} progress
 */
export async function readItems(bytes, name, progress) {
  const head = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, "0"));
  if (COMPRESSED.some((mark) => head.join("").startsWith(mark))) {
    throw new Refusal("bad_argument", `${name} is compressed. Unpack it, and open what it holds.`);
  }
  const items = [];
  let rested = performance.now();
  for (const item of itemsIn(bytes)) {
    if (items.push(item) > MOST_GAMES) {
      throw tooLarge(name);
    }
    if (performance.now() - rested > SLICE_MILLISECONDS) {
      progress(items.length);
      await breathe();
      rested = performance.now();
    }
  }
  if (items.length === 0) {
    throw new Refusal("bad_argument", `${name} holds no game and no position.`);
  }
  return items;
}

/**
 * The game as far as it is accepted; null if its start is unusable.
 * @param {Item} item
 */
export function treeOf({ kind, text }) {
  try {
    const [record] = kind === "Game" ? read(text) : [];
    return record ? record.partialTree() : new Tree(new Game(text));
  } catch (error) {
    problemOf(error);
    return null;
  }
}

/**
 * The word at which the text is rejected. Its lines must end in "\n".
 * @param {string} text
 * @returns {Fault | null}
 */
export function faultIn(text) {
  const problem = soleItem(text)?.error;
  if (!problem?.line) {
    return null;
  }
  const lines = text.split("\n", problem.line);
  const before = [...lines.pop()?.slice(0, 2 * problem.column) ?? ""].slice(0, problem.column - 1).join("");
  const start = [...lines, before].join("\n").length;
  const word = /^[^\s(){}]{1,40}|^./u.exec(text.slice(start, start + 80))?.[0] ?? "";
  return { problem, start, end: start + word.length };
}
