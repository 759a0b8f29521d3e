// Walking a game's plies, and reading its tags.

/** @import { Entry, Game, Ply, Start } from "./types.js" */

/** Beyond this, drawing the list of moves would stall the page. */
export const MOST_PLIES = 20000;
export const COLOUR_TAGS = ["Red", "Blue", "Yellow", "Green"];

/** @param {Entry} entry @param {string} name */
export function tagOf(entry, name) {
  const wanted = name.toLowerCase();
  const value = entry.tags.find(([key]) => key.toLowerCase() === wanted)?.[1].trim() ?? "";
  return /^[?.* -]*$/.test(value) ? "" : value;
}

/**
 * @param {Entry} entry
 * @param {Start} start
 * @param {Ply | null} root
 * @returns {Game}
 */
export function gameOf(entry, start, root) {
  const seats = start.seats.map(({ player, title }) => {
    const name = tagOf(entry, title) || (start.width > 8 ? tagOf(entry, COLOUR_TAGS[player]) : "");
    return { player, title, name, army: title.toLowerCase() };
  });
  return { ...entry, ...start, seats, root, last: root && endOf(root) };
}

/**
 * A game that has only its tags and its error to show.
 * @param {Entry} entry
 */
export function gameWithoutBoard(entry) {
  return gameOf(entry, { width: 8, variant: "", scored: false, seats: [] }, null);
}

/** @param {Entry} entry */
export function gameTooLong(entry) {
  const message = "This game is too large for the page.";
  return gameWithoutBoard({ ...entry, error: { line: 0, column: 0, message } });
}

/** @param {Ply} start */
export function lineFrom(start) {
  const line = [];
  for (let ply = start; ply; ply = ply.children[0]) {
    line.push(ply);
  }
  return line;
}

/** @param {Ply} start */
export function endOf(start) {
  return /** @type {Ply} */ (lineFrom(start).pop());
}

/** @param {Ply} end */
export function pathTo(end) {
  const path = [end];
  for (let ply = end.parent; ply; ply = ply.parent) {
    path.push(ply);
  }
  return path.reverse();
}

/**
 * The ply and its alternatives, in order.
 * @param {Ply} ply
 */
export function siblingsOf(ply) {
  return ply.parent?.children ?? [ply];
}

/** @param {Ply} ply */
export function opensVariation(ply) {
  return siblingsOf(ply)[0] !== ply;
}

/**
 * The first ply of the innermost variation that holds this one.
 * @param {Ply} ply
 */
export function variationOf(ply) {
  return pathTo(ply).findLast(opensVariation);
}

/** @param {Game} game @param {number} player */
export function seatOf(game, player) {
  return game.seats.find((seat) => seat.player === player) ?? game.seats[0];
}

/**
 * How many quarter turns bring the player's side to the bottom.
 * @param {Start} start
 * @param {number} player
 */
export function sideOf(start, player) {
  return start.width === 8 ? 2 * player : player;
}
