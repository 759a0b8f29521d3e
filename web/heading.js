// What a game is called, and its tags.
import { byId, html, joined, plain, setText } from "./dom.js";
import { COLOUR_TAGS, tagOf } from "./game.js";
import { problemText } from "./moves.js";

/** @import { Entry, Game } from "./types.js" */

/** @param {Entry} entry */
function playersOf(entry) {
  const named = (/** @type {string} */ title) => tagOf(entry, title);
  const colours = named("Blue") || named("Green") ? COLOUR_TAGS : ["Red", "Yellow"];
  const titles = [["White", "Black"], colours].find((seats) => seats.some(named)) ?? [];
  return titles.map((title) => named(title) || title).join(titles.length === 2 ? " – " : ", ");
}

/** @param {Entry} entry */
export function titleOf(entry) {
  return playersOf(entry) || tagOf(entry, "Event") || `${entry.kind} ${entry.index}`;
}

/**
 * The event, unless that is the title.
 * @param {Entry} entry
 */
export function eventOf(entry) {
  return playersOf(entry) && tagOf(entry, "Event");
}

/**
 * "Sun Mar 06 2022 21:13:28 GMT+0000" and "1997.??.??" are cut to what a reader needs.
 * @param {Entry} entry
 */
export function dateOf(entry) {
  const date = tagOf(entry, "Date") || tagOf(entry, "UTCDate");
  return date.replace(/ \d\d:\d\d:\d\d.*/, "").replaceAll(".??", "");
}

/** @param {Game} game */
export function drawHeading(game) {
  document.title = plain(titleOf(game));
  setText("title", titleOf(game));
  setText("subtitle", joined([eventOf(game), game.variant, tagOf(game, "TimeControl"), dateOf(game)]));
  byId("refusal").hidden = !game.error;
  setText("error", game.error ? `Rejected. ${problemText(game.error)}` : "");
  byId("tags").replaceChildren();
  for (const [name, value] of game.tags) {
    byId("tags").append(html("dt", {}, name), html("dd", {}, value));
  }
  if (!game.root || byId("viewer").classList.contains("boardless")) {
    byId("details").toggleAttribute("open", !game.root);
  }
  byId("viewer").classList.toggle("boardless", !game.root);
}
