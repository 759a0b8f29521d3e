// Changing the game's tree, and taking a change back.
import { Tree } from "fourfold";
import { endOf, pathTo, siblingsOf, variationOf } from "../game.js";
import { currentAddress, drawGame, goTo, show, view } from "../viewer.js";
import { addPly, nodeOf, readNotes } from "./plies.js";
import { currentItem, rewrite, work } from "./work.js";

/** @import { Node } from "fourfold" */
/** @import { Address, Ply } from "../types.js" */

const MOST_UNDOS = 200;

/** @type {{file: string, before: string, address: Address}[]} */
const undos = [];

/** A rejected game is not changed on the board, as that would drop its text after the error. */
export function isEditable() {
  return Boolean(view.game.root) && !view.game.error;
}

/** Marks the place that the next undo returns to. */
export function remember() {
  undos.push({ file: work.file, before: currentItem().text, address: currentAddress() });
  undos.splice(0, undos.length - MOST_UNDOS);
}

function lastUndo() {
  const game = view.index + 1;
  return undos.findLast(({ file, address }) => file === work.file && address.game === game);
}

export function canUndo() {
  return lastUndo() !== undefined;
}

export function undo() {
  const last = lastUndo();
  if (last) {
    undos.splice(undos.indexOf(last), 1);
    rewrite(last.before);
    goTo({ ...last.address, turn: view.quarterTurns });
  }
}

/**
 * The library writes the result of a game that it has seen end, so the last move is played again.
 * @param {Ply} end
 */
function resultAt(end) {
  const tree = nodeOf(end).tree.copy();
  const last = tree.mainLine().findLast((node) => node.coordinates || node.move === "P");
  if (!last?.parent) {
    return undefined;
  }
  const [before, move] = [last.parent, last.move ?? ""];
  const exits = last.mainLine().map((node) => node.move?.[0]);
  last.delete();
  const game = before.game();
  game.play(move);
  for (const exit of exits.slice(game.plies - (end.depth - exits.length))) {
    if (!game.over && (exit === "R" || exit === "T")) {
      game[exit === "R" ? "resign" : "flag"]();
    }
  }
  return new Tree(game).tags.Result;
}

/**
 * An ending on the board comes and goes with its moves. A result that only the tags give stays.
 * @param {Ply} end Where the main line now ends.
 * @param {boolean} wasOver
 */
function updateResult(end, wasOver) {
  const { tags } = nodeOf(end).tree;
  delete tags.Actions;
  if (tags.PlyCount) {
    tags.PlyCount = String(end.depth);
  }
  const { over } = nodeOf(end).game();
  if (over || wasOver) {
    tags.Result = (over && resultAt(end)) || "*";
    delete tags.Termination;
    view.game.last = end;
  }
}

/** @param {Ply} ply */
function store(ply) {
  const { tags, result, error, warnings } = rewrite(nodeOf(ply).tree.write());
  Object.assign(view.game, { tags, result, error, warnings });
  drawGame();
}

/**
 * @param {() => Ply} change Returns the ply to show.
 * @param {boolean} slides
 */
function changeLines(change, slides = false) {
  const oldEnd = view.mainLine[view.mainLine.length - 1];
  const wasOver = nodeOf(oldEnd).game().over;
  const ply = change();
  const end = endOf(view.mainLine[0]);
  if (end !== oldEnd) {
    updateResult(end, wasOver);
  }
  store(ply);
  show(ply, slides);
}

/**
 * Goes on from the current ply by these plies, and adds those that are new.
 * @param {string[]} moves
 * @param {{byUser: boolean, slides: boolean}} how
 */
export function addMoves(moves, { byUser, slides }) {
  let ply = view.ply;
  let known = 0;
  for (let next; (next = ply.children.find(({ move }) => move === moves[known])); known++) {
    ply = next;
  }
  if (known === moves.length) {
    show(ply, slides);
    return;
  }
  if (byUser) {
    remember();
  }
  changeLines(() => moves.slice(known).reduce((parent, move) => {
    const node = nodeOf(parent).addVariation(move);
    return parent.children.find((child) => nodeOf(child) === node)
      ?? addPly(node, parent, view.game.scored);
  }, ply), slides);
}

/** The variation that holds the current ply takes the place of the line that it left. */
export function promote() {
  const first = variationOf(view.ply);
  if (first && isEditable()) {
    remember();
    changeLines(() => {
      const siblings = siblingsOf(first);
      nodeOf(first).promote();
      siblings.unshift(...siblings.splice(siblings.indexOf(first), 1));
      siblings.forEach(readNotes);
      return view.ply;
    });
  }
}

/** Removes the current ply and all after it. One that nobody chose goes with the move before. */
export function deleteFromHere() {
  const ply = pathTo(view.ply).findLast(({ move }) => move !== "S" && move !== "#");
  const parent = ply?.parent;
  if (ply && parent && isEditable()) {
    remember();
    changeLines(() => {
      nodeOf(ply).delete();
      parent.children.splice(parent.children.indexOf(ply), 1);
      return parent;
    });
  }
}

/** @param {(node: Node) => void} change Sets the comment, glyphs or arrows of the current ply. */
export function annotate(change) {
  change(nodeOf(view.ply));
  readNotes(view.ply);
  store(view.ply);
  show(view.ply);
}
