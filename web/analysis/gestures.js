// Taps and drags, on a board and on the buttons beside it that have `data-hold`.
import { SQUARE } from "../board.js";

/** @import { Layout } from "../types.js" */

/**
 * Places are named: a square, a button's `data-hold`, or "" for anywhere else.
 * @typedef {object} Gestures
 * @property {() => Layout} layout
 * @property {(name: string) => boolean} canDrag
 * @property {(name: string) => void} lift A drag begins.
 * @property {(from: string, to: string) => void} drop
 * @property {(name: string) => void} tap
 */

const DRAG_PIXELS = 6;

/** @param {Element} board */
function screenMatrix(board) {
  return /** @type {DOMMatrix} */ (/** @type {SVGSVGElement} */ (board).getScreenCTM());
}

/** @param {Element} board @param {Layout} layout @param {MouseEvent} event */
export function squareUnder(board, layout, { clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(screenMatrix(board).inverse());
  const [column, row] = [point.x, point.y].map((value) => Math.floor(value / SQUARE));
  return [...layout.places.values()].find(({ x, y }) => x === column && y === row)?.name ?? "";
}

/**
 * A copy of the piece, to follow the pointer.
 * @param {Element} board @param {Element | null} piece
 */
function ghostOf(board, piece) {
  const ghost = /** @type {SVGElement} */ (board.cloneNode());
  ghost.getAttributeNames().forEach((name) => ghost.removeAttribute(name));
  ghost.setAttribute("viewBox", `0 0 ${SQUARE} ${SQUARE}`);
  ghost.classList.add("ghost");
  ghost.style.width = `${1.15 * SQUARE * screenMatrix(board).a}px`;
  ghost.append(piece?.cloneNode(true) ?? "");
  ghost.firstElementChild?.removeAttribute("transform");
  piece?.classList.add("lifted");
  board.after(ghost);
  return ghost;
}

/**
 * @param {HTMLElement} area Holds the board and the buttons.
 * @param {HTMLElement} board
 * @param {Gestures} gestures
 */
export function watchGestures(area, board, { layout, canDrag, lift, drop, tap }) {
  /** @type {{name: string, x: number, y: number, holder?: Element, ghost?: SVGElement} | null} */
  let press = null;
  /** @param {Event} event @returns {HTMLElement | undefined} */
  const holderOf = ({ target }) =>
    /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest("[data-hold]:enabled") ?? undefined);
  const release = () => {
    press?.ghost?.remove();
    area.querySelector(".lifted")?.classList.remove("lifted");
    press = null;
  };

  area.addEventListener("pointerdown", (event) => {
    release();
    const holder = holderOf(event);
    if (event.isPrimary && event.button === 0 && (holder || event.target === board)) {
      const name = holder?.dataset.hold ?? squareUnder(board, layout(), event);
      board.focus({ preventScroll: true });
      press = { name, holder, x: event.clientX, y: event.clientY };
    }
  });
  addEventListener("pointermove", (event) => {
    const { clientX, clientY } = event;
    if (press && !press.ghost && Math.hypot(clientX - press.x, clientY - press.y) > DRAG_PIXELS
        && canDrag(press.name)) {
      const piece = press.holder ? press.holder.querySelector("g") : board.querySelector(`[data-square=${press.name}]`);
      press.ghost = ghostOf(board, piece);
      lift(press.name);
    }
    press?.ghost?.style.setProperty("translate", `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`);
  });
  addEventListener("pointerup", (event) => {
    const ended = press;
    release();
    const square = ended ? squareUnder(board, layout(), event) : "";
    if (ended?.ghost && square !== ended.name) {
      drop(ended.name, square);
    } else if (ended && !ended.ghost && (ended.holder || square === ended.name)) {
      tap(ended.name);
    }
  });
  addEventListener("pointercancel", release);
  area.addEventListener("click", (event) => {
    const isFromKeyboard = event.detail === 0;
    return isFromKeyboard && holderOf(event) && tap(holderOf(event)?.dataset.hold ?? "");
  });

  // A finger on a piece drags it; elsewhere it scrolls the page. A tap must not go on to click on
  // whatever it has brought up.
  board.addEventListener("touchstart", (event) => press && canDrag(press.name) && event.preventDefault(), { passive: false });
  board.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
