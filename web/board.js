// Draws a board with the shapes and classes of the library's own SVG.
import { byId, svg } from "./dom.js";

/** @import { Arrow, Cells, Layout, Place, Scene, Trace } from "./types.js" */

export const SQUARE = 100;
const EDGE = 50;
const HIDDEN = "x";
const WALL = "X";
/** @type {Record<string, string>} */
export const ARMIES = {
  r: "red", b: "blue", y: "yellow", g: "green", w: "white", k: "black", d: "dead", n: "neutral",
};
/** @type {Record<string, string>} */
const FIELDS = { f: "frozen", j: "jumped" };
/** @type {Record<string, string>} */
const PIECE_NAMES = {
  K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight", P: "pawn", E: "chancellor",
  H: "archbishop", D: "one-point queen", Θ: "duck",
};

/** @param {number} square */
export function squareName(square) {
  return String.fromCharCode(97 + (square % 16)) + ((square >> 4) + 1);
}

/**
 * Where each drawn square is, by its number, with the board turned and cropped.
 * @param {Cells} cells @param {number} width @param {number} quarterTurns
 * @returns {Layout}
 */
export function layOut(cells, width, quarterTurns) {
  /** @type {Map<number, Place>} */
  const places = new Map();
  for (let rank = 0; rank < width; rank++) {
    for (let file = 0; file < width; file++) {
      let [x, y] = [file, width - 1 - rank];
      for (let turn = 0; turn < quarterTurns; turn++) {
        [x, y] = [y, width - 1 - x];
      }
      const square = 16 * rank + file;
      if (cells[square] !== HIDDEN) {
        places.set(square, { x, y, name: squareName(square), dark: (file + rank) % 2 === 0 });
      }
    }
  }
  const all = [...places.values()];
  const left = Math.min(...all.map(({ x }) => x));
  const top = Math.min(...all.map(({ y }) => y));
  for (const place of all) {
    place.x -= left;
    place.y -= top;
  }
  const columns = Math.max(0, ...all.map(({ x }) => x)) + 1;
  const rows = Math.max(0, ...all.map(({ y }) => y)) + 1;
  const nearEdge = (/** @type {number} */ n) => n < 3 || n > 10;
  const cornersAreFree = !all.some(({ x, y }) => nearEdge(x) && nearEdge(y));
  const cross = columns === 14 && rows === 14 && cornersAreFree;
  return { places, columns, rows, cross, sideways: quarterTurns % 2 };
}

/** @param {string} army @param {string} letter */
function pieceShape(army, letter) {
  const piece = svg("g", { class: `ff-${army}` });
  if (byId(`ff-${letter}`)) {
    piece.append(svg("use", { href: `#ff-${letter}` }));
  } else {
    const text = svg("text", { class: "ff-letter", x: 50, y: 56 }, letter);
    piece.append(svg("use", { href: "#ff-fairy" }), text);
  }
  return piece;
}

/**
 * A piece that stands off the board.
 * @param {string} army @param {string} letter
 */
export function pieceIcon(army, letter, label = PIECE_NAMES[letter] ?? letter) {
  const attributes = { class: "icon", viewBox: "0 0 100 100", role: "img", "aria-label": label };
  return svg("svg", attributes, pieceShape(army, letter));
}

/** @param {Place} place @param {string} paint A class. */
export function paintedSquare({ x, y }, paint) {
  return svg("rect", { class: paint, x: x * SQUARE, y: y * SQUARE, width: SQUARE, height: SQUARE });
}

/** @param {Place} place @param {number} r @param {string} paint A class. */
export function circleOn({ x, y }, r, paint) {
  return svg("circle", { class: paint, cx: (x + 0.5) * SQUARE, cy: (y + 0.5) * SQUARE, r });
}

/**
 * A spell's field, or the gate of the army with this initial.
 * @param {Place} place @param {string} mark
 */
function squareMark({ x, y }, mark) {
  const href = `#ff-${FIELDS[mark] ?? "gate"}`;
  return svg("use", { href, class: `ff-${ARMIES[mark] ?? "neutral"}`, x: x * SQUARE, y: y * SQUARE });
}

/** @param {Layout} layout @param {Arrow} arrow */
function arrowShape({ places }, [from, to, colour]) {
  const [tail, head] = [places.get(from), places.get(to)];
  if (!tail || !head) {
    return "";
  }
  if (tail === head) {
    return circleOn(tail, 45, `ring pen-${colour}`);
  }
  const [across, down] = [head.x - tail.x, head.y - tail.y];
  const tip = Math.hypot(across, down) * SQUARE - 8;
  const start = [tail.x, tail.y].map((value) => (value + 0.5) * SQUARE);
  return svg("path", {
    class: `arrow pen-${colour}`,
    d: `M22 -8H${tip - 42}V-26L${tip} 0L${tip - 42} 26V8H22z`,
    transform: `translate(${start}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  });
}

/**
 * Each name stands beside the outermost square of its line.
 * @param {Layout} layout
 */
function coordinates({ places, columns, sideways }) {
  const labels = new Map();
  const outwards = [...places.values()].sort((a, b) => a.y - b.y || b.x - a.x);
  for (const { x, y, name } of outwards) {
    const names = [name[0], name.slice(1)];
    labels.set(`row ${y}`, [x * SQUARE - 26, y * SQUARE + 58, names[1 - sideways]]);
    labels.set(`column ${x}`, [x * SQUARE + 50, (y + 1) * SQUARE + 34, names[sideways]]);
  }
  const texts = [...labels.values()].map(([x, y, name]) => svg("text", { x, y }, name));
  return svg("g", { class: "coordinate", "font-size": 8 + 1.5 * columns }, ...texts);
}

/** @param {SVGElement} pieces @param {Layout} layout @param {Trace} trace */
function slide(pieces, { places }, trace) {
  const [from, to] = [places.get(trace.from ?? -1), places.get(trace.to ?? -1)];
  const piece = pieces.querySelector(`[data-square=${to?.name}]`);
  if (from && to && piece && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const offset = `${(from.x - to.x) * SQUARE}px ${(from.y - to.y) * SQUARE}px`;
    pieces.append(piece);
    piece.animate({ translate: [offset, "0 0"] }, { duration: 140, easing: "ease-out" });
  }
}

/**
 * @param {Element} board
 * @param {Layout} layout
 * @param {Pick<Scene, "cells" | "marks" | "status">} scene
 * @param {Trace} trace
 */
export function drawBoard(board, layout, scene, trace, slides = false) {
  const squares = svg("g");
  const pieces = svg("g");
  for (const [square, place] of layout.places) {
    const [army, letter, ...marks] = scene.cells[square] ?? "";
    const shade = place.dark ? "ff-dark" : "ff-light";
    squares.append(paintedSquare(place, army === WALL ? "ff-wall" : shade));
    if (square === trace.from || square === trace.to) {
      squares.append(paintedSquare(place, "ff-moved"));
    }
    if (marks.includes("+")) {
      squares.append(paintedSquare(place, "ff-check"));
    }
    for (const mark of scene.marks?.[square] ?? "") {
      squares.append(squareMark(place, mark));
    }
    if (letter) {
      const piece = pieceShape(ARMIES[army], letter);
      piece.setAttribute("transform", `translate(${place.x * SQUARE} ${place.y * SQUARE})`);
      piece.dataset.square = place.name;
      if (marks.includes("*")) {
        piece.append(svg("use", { href: "#ff-royal" }));
      }
      pieces.append(piece);
    }
  }
  const arrows = svg("g");
  trace.arrows?.forEach((arrow) => arrows.append(arrowShape(layout, arrow)));
  const size = [layout.columns, layout.rows].map((count) => count * SQUARE + EDGE);
  board.setAttribute("viewBox", `${-EDGE} 0 ${size.join(" ")}`);
  board.setAttribute("aria-label", `The board. ${scene.status}`);
  board.replaceChildren(squares, coordinates(layout), svg("g", { class: "hints" }), pieces, arrows);
  if (slides) {
    slide(pieces, layout, trace);
  }
}
