// Writing on a ply: its comment, its glyph, and arrows.
import { byId, field } from "../dom.js";
import { addCommands, view } from "../viewer.js";
import { annotate, isEditable, remember } from "./edits.js";
import { squareUnder } from "./gestures.js";
import { attempt } from "./notices.js";

/** @import { Node } from "fourfold" */
/** @import { Ply } from "../types.js" */

/** Glyphs up to this one judge the move, and a ply has one of them. */
const LAST_VERDICT = 6;

/** @type {Ply | null} The ply whose comment is being written. One undo takes all of that back. */
let writingOn = null;

export function drawNotes() {
  const { ply } = view;
  if (writingOn !== ply) {
    writingOn = null;
    field("comment").value = ply.comment ?? "";
  }
  field("comment").disabled = !isEditable();
  field("glyph").disabled = !isEditable() || !ply.parent;
  field("glyph").value = String(ply.nags?.find((nag) => nag <= LAST_VERDICT) ?? 0);
}

function writeComment() {
  if (writingOn !== view.ply) {
    remember();
    writingOn = view.ply;
  }
  attempt(() => annotate((node) => (node.comment = field("comment").value)));
}

function chooseGlyph() {
  const chosen = [Number(field("glyph").value)].filter(Boolean);
  remember();
  annotate((node) => (node.nags = [...chosen, ...node.nags.filter((nag) => nag > LAST_VERDICT)]));
}

/**
 * Adds the arrow, or removes it if it is there. From a square to itself it is a ring.
 * @param {Node} node @param {string} tail @param {string} head
 */
function toggleArrow(node, tail, head) {
  const { arrows, marks } = node;
  if (tail === head) {
    const others = marks.filter(({ square }) => square !== tail);
    node.marks = others.length < marks.length ? others : [...marks, { square: tail }];
  } else {
    const others = arrows.filter((arrow) => arrow.tail !== tail || arrow.head !== head);
    node.arrows = others.length < arrows.length ? others : [...arrows, { tail, head }];
  }
}

function watchRightButton() {
  const board = byId("board");
  let tail = "";
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    tail = event.button === 2 ? squareUnder(board, view.layout, event) : "";
  });
  board.addEventListener("pointerup", (event) => {
    const head = tail && squareUnder(board, view.layout, event);
    if (head && isEditable()) {
      remember();
      annotate((node) => toggleArrow(node, tail, head));
    }
    tail = "";
  });
}

export function startNotes() {
  const comment = byId("comment");
  comment.addEventListener("input", writeComment);
  comment.addEventListener("blur", () => (writingOn = null));
  const leave = () => byId("board").focus({ preventScroll: true });
  const glyph = byId("glyph");
  // A list that kept the focus after a click would take the keys for stepping.
  let isByPointer = false;
  glyph.addEventListener("pointerdown", () => (isByPointer = true));
  glyph.addEventListener("keydown", () => (isByPointer = false));
  glyph.addEventListener("change", () => {
    chooseGlyph();
    return isByPointer && leave();
  });
  for (const input of [comment, glyph]) {
    input.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  }
  watchRightButton();
  addCommands([{ key: "w", run: () => comment.focus() }]);
}
