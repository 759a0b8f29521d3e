// The move list: the main line as a table of rounds, with comments and variations between them.
import { button, byId, html } from "./dom.js";
import { lineFrom, opensVariation, seatOf, siblingsOf, tagOf } from "./game.js";
import { glyphWords, moveText } from "./glyphs.js";

/** @import { Game, Ply, Problem } from "./types.js" */
/** @typedef {(ply: Ply) => void} Select */

const DEEPEST_INDENT = 8;
const LONGEST_COMMENT = 50000;

/** @param {string} army */
function dot(army) {
  return html("i", { class: `dot ff-${army}` });
}

/** @param {Game} game @param {Ply} ply */
export function numberText(game, ply) {
  return ply.number + (game.seats.length === 2 && ply.player !== 0 ? "…" : ".");
}

/** A blank line ends a paragraph. A single line break is only the file's wrapping. */
export function paragraphsOf(comment = "") {
  const texts = comment.slice(0, LONGEST_COMMENT).split(/\n[ \t\r]*\n/);
  const paragraphs = texts.map((text) => text.replace(/\s+/g, " ").trim()).filter(Boolean);
  const isCut = comment.length > LONGEST_COMMENT;
  return isCut ? [...paragraphs, "The rest of this comment is too long to show."] : paragraphs;
}

/** @param {Game} game @param {Ply} ply @param {Select} select */
function moveButton(game, ply, select) {
  const text = moveText(ply);
  const label = `${ply.number}. ${seatOf(game, ply.player).army} ${text}`;
  const attributes = { class: "move", tabindex: -1, "aria-label": label, title: glyphWords(ply) };
  ply.button = button(attributes, () => select(ply), text);
  return ply.button;
}

/** @param {Ply} ply */
function alternativesTo(ply) {
  return opensVariation(ply) ? [] : siblingsOf(ply).slice(1);
}

/**
 * One block of a variation: up to its end, or to a ply that has alternatives of its own.
 * @param {Game} game @param {Ply} first @param {number} depth @param {Select} select
 */
function variationBlock(game, first, depth, select) {
  const block = html("div", { class: opensVariation(first) ? "variation opening" : "variation" });
  block.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
  const comment = (text = "") => paragraphsOf(text).forEach((paragraph, index) =>
    block.append(html("span", { class: index > 0 ? "comment apart" : "comment" }, paragraph), " "));
  for (let ply = first; ; ply = ply.children[0]) {
    const move = moveButton(game, ply, select);
    if (game.seats.length > 2) {
      move.prepend(dot(seatOf(game, ply.player).army));
    }
    if (ply === first || ply.number !== ply.parent?.number) {
      move.prepend(html("span", { class: "number" }, numberText(game, ply)));
    }
    comment(ply.before);
    block.append(move, " ");
    comment(ply.comment);
    if (ply.children.length === 0 || alternativesTo(ply).length > 0) {
      return { block, last: ply };
    }
  }
}

/**
 * Nesting is shown by indenting, without recursion, as it may be thousands deep.
 * @param {HTMLElement} list @param {Game} game @param {Ply} branch @param {Select} select
 */
function appendVariations(list, game, branch, select) {
  const waiting = alternativesTo(branch).reverse().map((first) => ({ first, depth: 1 }));
  for (let next; (next = waiting.pop());) {
    const { depth } = next;
    const { block, last } = variationBlock(game, next.first, depth, select);
    list.append(block);
    if (last.children.length > 0) {
      waiting.push({ first: last.children[0], depth });
    }
    alternativesTo(last).reverse().forEach((first) => waiting.push({ first, depth: depth + 1 }));
  }
}

/** @param {HTMLElement} list @param {Game} game @param {Ply} root @param {Select} select */
function appendMainLine(list, game, root, select) {
  const comment = (text = "") => {
    const paragraphs = paragraphsOf(text).map((paragraph) => html("p", {}, paragraph));
    return paragraphs.length > 0 && list.append(html("div", { class: "comment" }, ...paragraphs));
  };
  let round = null;
  let before = root;
  comment(root.comment);
  for (const ply of lineFrom(root).slice(1)) {
    comment(ply.before);
    if (!round || list.lastChild !== round || ply.player <= before.player
        || ply.number !== before.number) {
      round = html("div", { class: "round" }, html("span", { class: "number" }, ply.number));
      list.append(round);
    }
    const move = moveButton(game, ply, select);
    move.style.gridColumn = String(game.seats.indexOf(seatOf(game, ply.player)) + 2);
    round.append(move);
    comment(ply.comment);
    appendVariations(list, game, ply, select);
    before = ply;
  }
}

/** @param {Problem} problem */
export function problemText({ line, column, message }) {
  return line ? `Line ${line}, column ${column}: ${message}` : message;
}

/** @param {HTMLElement} list @param {Game} game */
function appendEnding(list, game) {
  const result = tagOf(game, "Result") || (game.result ?? "");
  const termination = tagOf(game, "Termination");
  if (game.error) {
    list.append(html("p", { class: "problem" }, problemText(game.error)));
  } else if (result || termination) {
    const parts = [html("strong", {}, result), html("p", {}, termination)];
    list.append(html("div", { class: "ending" }, ...parts));
  }
  for (const warning of game.warnings) {
    list.append(html("p", { class: "problem warning" }, `Warning. ${problemText(warning)}`));
  }
}

/** @param {Game} game @param {Ply} root @param {Select} select */
export function drawMoves(game, root, select) {
  const list = byId("moves");
  const { scrollTop } = list;
  if (list.contains(document.activeElement)) {
    byId("board").focus({ preventScroll: true });
  }
  const columns = game.seats.map(({ army, title }) => html("span", {}, dot(army), title));
  list.replaceChildren(html("div", { class: "round columns" }, html("span"), ...columns));
  list.style.setProperty("--seats", String(game.seats.length));
  list.classList.toggle("long", game.seats.length > 2);
  appendMainLine(list, game, root, select);
  appendEnding(list, game);
  list.scrollTop = scrollTop;
}

/**
 * Only one move is a tab stop; the arrow keys reach the rest.
 * @param {Ply} ply
 */
export function markMove(ply) {
  const list = byId("moves");
  const stop = ply.button ?? ply.children[0]?.button;
  for (const old of list.querySelectorAll("[tabindex='0']")) {
    old.setAttribute("tabindex", "-1");
    old.ariaCurrent = null;
  }
  stop?.setAttribute("tabindex", "0");
  ply.button?.setAttribute("aria-current", "true");
  if (list.contains(document.activeElement)) {
    stop?.focus({ preventScroll: true });
  }
  const top = ply.button?.offsetTop ?? 0;
  const shown = (top - list.scrollTop) / list.clientHeight;
  if (shown < 0.2 || shown > 0.7) {
    list.scrollTop = top - list.clientHeight * (shown < 0.2 ? 0.2 : 0.45);
  }
}
