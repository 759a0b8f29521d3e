// The move list: the main line as a table of rounds, with comments and variations between them.
import { byId, html } from "./dom.js";
import { lineFrom, opensVariation, seatOf, tagOf } from "./game.js";

const DEEPEST_INDENT = 8;

function dot(army) {
  return html("i", { class: `dot ff-${army}` });
}

export function numberText(game, ply) {
  return ply.number + (game.seats.length === 2 && ply.player !== 0 ? "…" : ".");
}

function moveButton(game, ply, select) {
  const label = `${ply.number}. ${seatOf(game, ply.player)?.army} ${ply.text}`;
  ply.button = html("button", { class: "move", tabindex: -1, "aria-label": label }, ply.text);
  ply.button.addEventListener("click", () => select(ply));
  return ply.button;
}

function alternativesTo(ply) {
  return opensVariation(ply) ? [] : ply.parent.children.slice(1);
}

// One paragraph of a variation: up to its end, or to a ply that has alternatives of its own.
function paragraph(game, first, depth, select) {
  const block = html("div", { class: opensVariation(first) ? "variation opening" : "variation" });
  block.style.setProperty("--depth", Math.min(depth, DEEPEST_INDENT));
  const comment = (text) => text && block.append(html("span", { class: "comment" }, text), " ");
  for (let ply = first; ; ply = ply.children[0]) {
    const button = moveButton(game, ply, select);
    if (game.seats.length > 2) {
      button.prepend(dot(seatOf(game, ply.player).army));
    }
    if (ply === first || ply.number !== ply.parent.number) {
      button.prepend(html("span", { class: "number" }, numberText(game, ply)));
    }
    comment(ply.before);
    block.append(button, " ");
    comment(ply.comment);
    if (ply.children.length === 0 || alternativesTo(ply).length > 0) {
      return [block, ply];
    }
  }
}

// Nesting is shown by indenting, without recursion, as it may be thousands deep.
function appendVariations(list, game, branch, select) {
  const waiting = alternativesTo(branch).reverse().map((ply) => [ply, 1]);
  while (waiting.length > 0) {
    const [first, depth] = waiting.pop();
    const [block, last] = paragraph(game, first, depth, select);
    list.append(block);
    if (last.children.length > 0) {
      waiting.push([last.children[0], depth]);
    }
    alternativesTo(last).reverse().forEach((ply) => waiting.push([ply, depth + 1]));
  }
}

function appendMainLine(list, game, root, select) {
  const comment = (text) => text && list.append(html("p", { class: "comment" }, text));
  let round = null;
  comment(root.comment);
  for (const ply of lineFrom(root).slice(1)) {
    comment(ply.before);
    if (!round || list.lastChild !== round || ply.player <= ply.parent.player
        || ply.number !== ply.parent.number) {
      round = html("div", { class: "round" }, html("span", { class: "number" }, ply.number));
      list.append(round);
    }
    const button = moveButton(game, ply, select);
    button.style.gridColumn = game.seats.indexOf(seatOf(game, ply.player)) + 2;
    round.append(button);
    comment(ply.comment);
    appendVariations(list, game, ply, select);
  }
}

export function problemText({ line, column, message }) {
  return line ? `Line ${line}, column ${column}: ${message}` : message;
}

function appendEnding(list, game) {
  const [result, termination] = [tagOf(game, "Result"), tagOf(game, "Termination")];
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

export function drawMoves(game, root, select) {
  const list = byId("moves");
  const columns = game.seats.map(({ army, title }) => html("span", {}, dot(army), title));
  list.replaceChildren(html("div", { class: "round columns" }, html("span"), ...columns));
  list.style.setProperty("--seats", game.seats.length);
  list.classList.toggle("long", game.seats.length > 2);
  appendMainLine(list, game, root, select);
  appendEnding(list, game);
}

// Only one move is a tab stop; the arrow keys reach the rest.
export function markMove(ply) {
  const list = byId("moves");
  const stop = ply.button ?? ply.children[0]?.button;
  for (const old of list.querySelectorAll("[tabindex='0']")) {
    old.tabIndex = -1;
    old.ariaCurrent = null;
  }
  stop?.setAttribute("tabindex", 0);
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
