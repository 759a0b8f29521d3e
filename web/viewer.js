// Which game and ply are shown, and the keys and buttons that change them.
import { placeOf, plyAt, readAddress, writeAddress } from "./address.js";
import { drawBoard, layOut } from "./board.js";
import { drawChart, markChart } from "./chart.js";
import { byId, field } from "./dom.js";
import { withEnding } from "./ending.js";
import { endOf, lineFrom, siblingsOf, variationOf } from "./game.js";
import { drawHeading } from "./heading.js";
import { drawMoves, markMove } from "./moves.js";
import { copyField, drawNow, uncoverBoard } from "./now.js";
import { drawPicker, startPicker } from "./picker.js";
import { drawPlayers } from "./players.js";

/** @import { Address, Game, Layout, Ply, Source } from "./types.js" */

/**
 * What is on show. `ply` and `layout` mean nothing while the game has no root.
 * @type {{source: Source, index: number, game: Game, mainLine: Ply[], ply: Ply, layout: Layout,
 *   quarterTurns: number}}
 */
export const view = /** @type {any} */ ({});

/** @returns {Address} */
export function currentAddress() {
  const place = view.game.root ? placeOf(view.ply) : { ply: 0, line: [] };
  return { game: view.index + 1, ...place, turn: view.quarterTurns };
}

/** @param {Ply} ply @param {boolean} slides */
function drawPly(ply, slides) {
  const { game, quarterTurns } = view;
  const found = view.source.sceneAt(ply);
  const scene = ply === game.last ? withEnding(game, found) : found;
  Object.assign(view, { ply, layout: layOut(scene.cells, game.width, quarterTurns) });
  drawBoard(byId("board"), view.layout, scene, ply, slides);
  byId("stage").classList.toggle("cross", view.layout.cross && game.seats.length === 4);
  drawPlayers(game, ply, scene, quarterTurns);
  drawNow(game, ply, scene, show);
  markMove(ply);
  markChart(view.mainLine, ply);
}

/**
 * @param {Ply | null | undefined} ply
 * @param {boolean} slides Whether the piece is seen to move.
 */
export function show(ply, slides = ply?.parent === view.ply) {
  if (ply) {
    drawPly(ply, slides);
    writeAddress(currentAddress(), false);
    view.source.shown?.();
    uncoverBoard();
  }
}

/** Draws all that depends on the game and not on the ply. */
export function drawGame() {
  const { game } = view;
  drawHeading(game);
  drawPicker(view.source.entries, view.index);
  if (game.root) {
    view.mainLine = lineFrom(game.root);
    drawMoves(game, game.root, show);
    drawChart(game, view.mainLine, show);
  }
}

/**
 * An address that asks for more than there is gets the nearest.
 * @param {Address} address
 * @param {boolean} isNewPage Whether Back should return to what is shown now.
 */
export function goTo(address, isNewPage = false) {
  view.index = Math.max(0, Math.min(address.game, view.source.entries.length) - 1);
  const game = (view.game = view.source.open(view.index));
  view.quarterTurns = address.turn - (game.seats.length === 2 ? address.turn % 2 : 0);
  drawGame();
  if (game.root) {
    drawPly(plyAt(game.root, address), false);
  }
  writeAddress(currentAddress(), isNewPage);
  view.source.shown?.();
}

/** @param {number} index */
function openGame(index) {
  if (index in view.source.entries && index !== view.index) {
    goTo({ game: index + 1, ply: 0, line: [], turn: view.quarterTurns }, true);
  }
}

/**
 * Returns false where there is no choice, to leave the key to the browser.
 * @param {number} step
 */
function showAlternative(step) {
  const choices = siblingsOf(view.ply);
  if (choices.length > 1) {
    show(choices.at((choices.indexOf(view.ply) + step) % choices.length));
  }
  return choices.length > 1;
}

function leaveVariation() {
  const variation = variationOf(view.ply);
  show(variation && siblingsOf(variation)[0]);
}

function turnBoard() {
  view.quarterTurns = (view.quarterTurns + (view.game.seats.length === 2 ? 2 : 1)) % 4;
  show(view.ply);
}

/** @typedef {{button?: string, key?: string, always?: boolean, run: () => unknown}} Command */

/** @type {Command[]} Only those marked `always` work in a game that has no board. */
const COMMANDS = [
  { button: "first", key: "home", run: () => show(view.game.root) },
  { button: "back", key: "arrowleft", run: () => show(view.ply.parent) },
  { button: "forward", key: "arrowright", run: () => show(view.ply.children[0]) },
  { button: "end", key: "end", run: () => show(endOf(view.ply)) },
  { key: "arrowdown", run: () => showAlternative(1) },
  { key: "arrowup", run: () => showAlternative(-1) },
  { key: "escape", run: leaveVariation },
  { button: "turn", key: "t", run: turnBoard },
  { button: "copy", key: "c", run: () => copyField("fen", "copy") },
  { button: "previous-game", key: "p", always: true, run: () => openGame(view.index - 1) },
  { button: "next-game", key: "n", always: true, run: () => openGame(view.index + 1) },
  { key: "/", always: true, run: () => byId("search").focus() },
];

/**
 * Whether the key belongs to a field or a dialog. An empty field marked `data-steps` lets the keys
 * that move a caret step through the game.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target, key }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const steps = input.matches("[data-steps]") && !input.value && /^(Arrow|Home|End)/.test(key);
  const isField = input.matches("input:not([readonly]), textarea, select");
  return (isField && !steps) || document.querySelector("dialog[open]") !== null;
}

/** @param {Command[]} commands */
export function addCommands(commands) {
  for (const { button, key, always, run } of commands) {
    const runs = () => Boolean(always || view.game.root) && run() !== false;
    if (button) {
      byId(button).addEventListener("click", runs);
    }
    document.addEventListener("keydown", (event) => {
      const held = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + (event.altKey ? "alt+" : "");
      const isFree = !event.defaultPrevented && !isTyping(event);
      if (held + event.key?.toLowerCase() === key && isFree && runs()) {
        event.preventDefault();
      }
    });
  }
}

/**
 * @param {Source} source
 * @param {Address} start What to show if the page's address does not say.
 */
export function startViewer(source, start) {
  view.source = source;
  addCommands(COMMANDS);
  startPicker(openGame);
  byId("fen").addEventListener("focus", () => field("fen").select());
  addEventListener("popstate", () => goTo(readAddress() ?? start));
  byId("viewer").hidden = false;
  goTo(readAddress() ?? start);
}
