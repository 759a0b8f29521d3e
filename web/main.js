// The page that `view` writes. Its games are in the page, as cli/view/page.c and plies.h put them.
import { byId } from "./dom.js";
import { gameOf, gameTooLong, MOST_PLIES, pathTo } from "./game.js";
import { startViewer } from "./viewer.js";

/** @import { Ply, Scene } from "./types.js" */

/** @param {Element | null} template */
function dataOf(template) {
  return JSON.parse(/** @type {HTMLTemplateElement} */ (template).content.textContent ?? "");
}

const templates = [...document.querySelectorAll("template.game")];
const entries = templates.map(dataOf);
/** @type {WeakMap<Ply, any>} How each ply's scene differs from its parent's. */
const changes = new WeakMap();

/** @param {any[][]} rows */
function unpackPlies(rows) {
  /** @type {Ply[]} */
  const plies = [];
  for (const [above, number, player, move, from, to, status, cells, fen, rare] of rows) {
    const { nags, before, after: comment, clock, eval: score, mate, arrows, ...scene } = rare;
    const parent = plies[above] ?? null;
    const ply = {
      parent, number, player, move, from, to, nags, before, comment, clock, mate, arrows,
      eval: score,
      children: [],
      depth: parent ? parent.depth + 1 : 0,
      points: scene.points ?? parent?.points,
    };
    changes.set(ply, { ...scene, status, cells, fen });
    parent?.children.push(ply);
    plies.push(ply);
  }
  return plies[0] ?? null;
}

/** @param {number} index */
function unpackGame(index) {
  const [entry, rows] = [entries[index], dataOf(templates[index].nextElementSibling)];
  const isTooLong = rows.length - 1 > MOST_PLIES;
  return isTooLong ? gameTooLong(entry) : gameOf(entry, entry, unpackPlies(rows));
}

/**
 * The changes from the root on, laid over one another.
 * @param {Ply} end
 * @returns {Scene}
 */
function unpackScene(end) {
  const [scene, cells, parts] = [{}, {}, /** @type {string[]} */ ([])];
  for (const change of pathTo(end).map((ply) => changes.get(ply))) {
    Object.assign(scene, change);
    Object.assign(cells, change.cells);
    Object.assign(parts, change.fen);
  }
  const { status, turn, checked, winners } = changes.get(end);
  return { ...scene, status, turn, checked, winners, cells, fen: parts.reverse().join("") };
}

const settings = JSON.parse(byId("settings").textContent ?? "");
startViewer(
  { entries, open: unpackGame, sceneAt: unpackScene },
  { game: 1, ply: settings.ply, line: [], turn: settings.quarterTurns },
);
