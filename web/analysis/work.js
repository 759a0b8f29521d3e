// The list of games: those of one file, then those that were started or pasted here.
import { Game } from "fourfold";
import { gameOf, gameTooLong, gameWithoutBoard } from "../game.js";
import { currentAddress, goTo, view } from "../viewer.js";
import { LONGEST_GAME, readItems, soleItem, treeOf } from "./items.js";
import { notify } from "./notices.js";
import { pliesOf } from "./plies.js";
import { startOf } from "./scene.js";
import { keep, keepFile, recall, recallFile, WORK_KEY } from "./storage.js";

/** @import { Item, Kept } from "./types.js" */

const NOT_KEPT = "The browser cannot keep this work, so a reload would lose it. Download it with Save.";
const BLANK = new Game().save();

export const work = {
  items: /** @type {Item[]} */ ([]),
  /** The file: its key in storage, its name, and its games as they were read. */
  file: "",
  name: "",
  read: /** @type {Item[]} */ ([]),
  /** Whether anything has changed since all was downloaded. */
  unsaved: false,
};

export function currentItem() {
  return work.items[view.index];
}

/** @param {number} index */
export function openItem(index) {
  const item = work.items[index];
  if (item.text.length > LONGEST_GAME) {
    return gameTooLong(item);
  }
  const tree = treeOf(item);
  if (!tree) {
    return gameWithoutBoard(item);
  }
  const start = startOf(tree.root.game());
  const root = pliesOf(tree, start.scored);
  return root ? gameOf(item, start, root) : gameTooLong(item);
}

export function keepWork() {
  const { file, name, unsaved, items } = work;
  const games = items.filter(({ edited, bots }) => edited || bots)
    .map(({ index, edited, text, bots }) => ({ index, bots, text: edited ? text : undefined }));
  if (!keep(WORK_KEY, /** @type {Kept} */ ({ file, name, unsaved, games }))) {
    notify(NOT_KEPT);
  }
}

/**
 * Puts the text of one game at this place in the list, or after its end.
 * @param {number} index @param {string} text
 */
function putText(index, text) {
  const at = Math.min(index, work.items.length);
  const item = soleItem(text) ?? { kind: "Game", tags: [], warnings: [] };
  work.items[at] = { ...item, text, index: at + 1, edited: true, bots: work.items[at]?.bots };
  return work.items[at];
}

/**
 * Gives the current game a new text.
 * @param {string} text
 */
export function rewrite(text) {
  const item = putText(view.index, text);
  work.unsaved = true;
  keepWork();
  return item;
}

/**
 * Adds a game and shows it. It takes the place of a last one in which nothing was done.
 * @param {string} text
 */
export function addGame(text) {
  const last = work.items[work.items.length - 1];
  if (last.edited && last.text === BLANK) {
    work.items.pop();
  }
  const { index } = putText(Infinity, text);
  work.unsaved ||= text !== BLANK;
  keepWork();
  goTo({ game: index, ply: 0, line: [], turn: 0 }, true);
}

/** @param {string} name @returns {(count: number) => void} */
const progressOf = (name) => (count) => notify(`Reading ${name}: ${count} games…`, false);

/** @param {Kept["games"]} games */
function fillList(games) {
  work.items.length = 0;
  work.read.forEach((item) => work.items.push({ ...item }));
  for (const { index, text, bots } of games) {
    const item = text ? putText(index - 1, text) : work.items[index - 1];
    Object.assign(item ?? {}, { bots });
  }
  if (work.items.length === 0) {
    putText(0, BLANK);
  }
}

/** @param {string} action */
function mayDiscard(action) {
  return !work.unsaved || confirm(`${action}? Changes that you have not downloaded will be lost.`);
}

/** @param {Uint8Array} bytes @param {string} name @param {Item[]} read */
async function replaceAll(bytes, name, read) {
  const file = `${Date.now()} ${name}`;
  const isKept = await keepFile(file, bytes);
  Object.assign(work, { file, name, read, unsaved: false });
  fillList([]);
  notify(isKept === null && name ? NOT_KEPT : "");
  keepWork();
  goTo({ game: 1, ply: 0, line: [], turn: 0 }, true);
}

/**
 * The file's games replace the list. A refusal changes nothing.
 * @param {Uint8Array} bytes @param {string} name
 */
export async function openBytes(bytes, name) {
  const read = await readItems(bytes, name, progressOf(name));
  notify();
  if (mayDiscard(`Open ${name} in place of these games`)) {
    await replaceAll(bytes, name, read);
  }
}

export async function closeAll() {
  if (mayDiscard("Close all games")) {
    await replaceAll(new Uint8Array(), "", []);
  }
}

/** Takes up what the browser has kept. */
export async function restoreWork() {
  /** @type {Kept} */
  const { file = "", name = "" } = recall(WORK_KEY) ?? {};
  if (file !== work.file) {
    const bytes = name && await recallFile(file);
    work.read = bytes ? await readItems(bytes, name, progressOf(name)) : [];
    notify(name && !bytes ? `The browser did not keep ${name}, but only the games that you changed.` : "");
  }
  /** @type {Kept} It may have changed while the file was read. */
  const { unsaved = false, games = [] } = recall(WORK_KEY) ?? {};
  Object.assign(work, { file, name, unsaved });
  fillList(games);
}

/** Several tabs share one list, so that none writes over the work of another. */
export function followOtherTabs() {
  const catchUp = async () => {
    await restoreWork();
    goTo(currentAddress());
  };
  addEventListener("storage", ({ key }) => key === WORK_KEY && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}
