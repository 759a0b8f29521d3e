// The page's plies, each beside its node in the library's tree.
import { players, Setup } from "fourfold";
import { MOST_PLIES } from "../game.js";
import { squareNumber } from "./scene.js";

/** @import { Node, Tree } from "fourfold" */
/** @import { Arrow, Ply } from "../types.js" */
/** @import { Step } from "./types.js" */

/** @type {WeakMap<Ply, Node>} */
const nodes = new WeakMap();

/** @param {Ply} ply */
export function nodeOf(ply) {
  return /** @type {Node} */ (nodes.get(ply));
}

/**
 * A pass has no squares.
 * @param {string} text As coordinates.
 * @returns {Step}
 */
export function stepOf(text) {
  const [, from = "", to = ""] = /^([a-n]\d+|[^&]+?@)([a-n]\d+)/u.exec(text) ?? [];
  return { text, from, to };
}

/** @param {Node} node */
function squaresOf(node) {
  const { from, to } = stepOf(node.coordinates?.replace(/^(freeze|jump)@\w+&/, "") ?? "");
  /** @param {string} name */
  const numbered = (name) => /\d$/.test(name) ? squareNumber(name) : undefined;
  return { from: numbered(from), to: numbered(to) };
}

/**
 * Brings the ply up to date with what its node's comments and glyphs say.
 * @param {Ply} ply
 */
export function readNotes(ply) {
  const node = nodeOf(ply);
  const rings = node.marks.map(({ square, colour }) => ({ tail: square, head: square, colour }));
  ply.arrows = [...node.arrows, ...rings].slice(0, 512).map(
    /** @returns {Arrow} */
    ({ tail, head, colour = "green" }) => [squareNumber(tail), squareNumber(head), colour[0].toUpperCase()],
  );
  Object.assign(ply, { nags: node.nags, before: node.commentBefore, comment: node.comment });
  [ply.clock, ply.eval, ply.mate] = [node.clock, node.eval, node.mate].map((n) => n ?? undefined);
}

/**
 * Adds the node's ply after the parent's other children.
 * @param {Node} node @param {Ply | null} parent @param {boolean} scored
 */
export function addPly(node, parent, scored) {
  /** @type {Ply} */
  const ply = {
    parent,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    number: node.moveNumber,
    player: players[node.tree.width].findIndex((name) => name === node.player),
    move: node.move ?? "",
    points: scored ? new Setup(node.fen).fields.points : undefined,
    ...squaresOf(node),
  };
  nodes.set(ply, node);
  readNotes(ply);
  parent?.children.push(ply);
  return ply;
}

/**
 * The root of the tree's plies; null if they are too many to show.
 * @param {Tree} tree @param {boolean} scored
 */
export function pliesOf(tree, scored) {
  const all = [tree.root];
  for (let at = 0; at < all.length; at++) {
    if (all.push(...all[at].variations) - 1 > MOST_PLIES) {
      return null;
    }
  }
  /** @type {Map<Node | null, Ply>} */
  const plies = new Map();
  for (const node of tree.walk()) {
    plies.set(node, addPly(node, plies.get(node.parent) ?? null, scored));
  }
  return plies.get(tree.root);
}
