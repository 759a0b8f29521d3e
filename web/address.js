// The game and the ply in the page's address, as in `#game=7&ply=12&line=9.1&turn=2`.
import { opensVariation, pathTo, siblingsOf } from "./game.js";

/** @import { Address, Ply } from "./types.js" */

// Browsers refuse a flood of changes to the address, which a held key would cause.
const BURST = { writes: 40, lasts: 10000, pause: 300 };
const writing = { recent: 0, timer: 0, waiting: "" };

/** @param {Ply} ply */
export function placeOf(ply) {
  const branches = pathTo(ply).filter(opensVariation);
  const line = branches.map((first) => [first.depth, siblingsOf(first).indexOf(first)]);
  return { ply: ply.depth, line };
}

/**
 * The ply at that place, or the last that there is on the way to it.
 * @param {Ply} root
 * @param {Pick<Address, "ply" | "line">} place
 */
export function plyAt(root, { ply: depth, line }) {
  const choices = new Map(line.map(([at, child]) => [at, child]));
  let ply = root;
  for (let next; ply.depth < depth && (next = ply.children[choices.get(ply.depth + 1) ?? 0]);) {
    ply = next;
  }
  return ply;
}

/** @returns {Address | null} */
export function readAddress() {
  clearTimeout(writing.timer);
  writing.waiting = "";
  const values = new URLSearchParams(location.hash.slice(1));
  const number = (/** @type {string} */ name) => Math.max(0, parseInt(values.get(name) ?? "") || 0);
  const line = values.get("line")?.split("-").map((pair) => pair.split(".").map(Number)) ?? [];
  const address = { game: number("game"), ply: number("ply"), line, turn: number("turn") % 4 };
  return values.has("game") || values.has("ply") ? address : null;
}

function flushAddress() {
  clearTimeout(writing.timer);
  if (writing.waiting && writing.waiting !== location.hash) {
    history.replaceState(null, "", writing.waiting);
  }
  writing.waiting = "";
}

/**
 * @param {Address} address
 * @param {boolean} isNewPage Whether Back should return to the address before.
 */
export function writeAddress({ game, ply, line, turn }, isNewPage) {
  const branches = line.map((pair) => pair.join(".")).join("-");
  const hash = `#game=${game}&ply=${ply}${branches && `&line=${branches}`}${turn ? `&turn=${turn}` : ""}`;
  if (!writing.waiting && hash === location.hash) {
    return;
  }
  if (writing.recent >= BURST.writes) {
    clearTimeout(writing.timer);
    Object.assign(writing, { waiting: hash, timer: setTimeout(flushAddress, BURST.pause) });
    return;
  }
  writing.recent++;
  setTimeout(() => writing.recent--, BURST.lasts);
  if (isNewPage) {
    flushAddress();
    history.pushState(null, "", hash);
  } else {
    writing.waiting = hash;
    flushAddress();
  }
}
