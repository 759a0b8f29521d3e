// Draws the board with the shapes and classes of the library's own SVG.
import { byId, svg } from "./dom.js";

const SQUARE = 100;
const EDGE = 50;
const HIDDEN = "x";
const WALL = "X";
const ARMIES = {
  r: "red", b: "blue", y: "yellow", g: "green", w: "white", k: "black", d: "dead", n: "neutral",
};
const FIELDS = { f: "frozen", j: "jumped" };

// Where each drawn square is, by its number, with the board turned and cropped.
export function layOut(cells, width, quarterTurns) {
  const places = new Map();
  for (let rank = 0; rank < width; rank++) {
    for (let file = 0; file < width; file++) {
      let [x, y] = [file, width - 1 - rank];
      for (let turn = 0; turn < quarterTurns; turn++) {
        [x, y] = [y, width - 1 - x];
      }
      if (cells[16 * rank + file] !== HIDDEN) {
        const names = [String.fromCharCode(97 + file), String(rank + 1)];
        places.set(16 * rank + file, { x, y, names, dark: (file + rank) % 2 === 0 });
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
  const nearEdge = (n) => n < 3 || n > 10;
  const inCorner = ({ x, y }) => nearEdge(x) && nearEdge(y);
  const cross = columns === 14 && rows === 14 && !all.some(inCorner);
  return { places, columns, rows, cross, sideways: quarterTurns % 2 };
}

export function pieceShape(army, letter) {
  const piece = svg("g", { class: `ff-${army}` });
  if (byId(`ff-${letter}`)) {
    piece.append(svg("use", { href: `#ff-${letter}` }));
  } else {
    const text = svg("text", { class: "ff-letter", x: 50, y: 56 }, letter);
    piece.append(svg("use", { href: "#ff-fairy" }), text);
  }
  return piece;
}

function paintedSquare({ x, y }, paint) {
  const box = { x: x * SQUARE, y: y * SQUARE, width: SQUARE, height: SQUARE };
  return svg("rect", { class: `ff-${paint}`, ...box });
}

// A spell's field, or the gate of the army with this initial.
function squareMark({ x, y }, mark) {
  const href = `#ff-${FIELDS[mark] ?? "gate"}`;
  return svg("use", { href, class: `ff-${ARMIES[mark] ?? "neutral"}`, x: x * SQUARE, y: y * SQUARE });
}

// Each name stands beside the outermost square of its line.
function coordinates({ places, columns, sideways }) {
  const labels = new Map();
  const outwards = [...places.values()].sort((a, b) => a.y - b.y || b.x - a.x);
  for (const { x, y, names } of outwards) {
    labels.set(`row ${y}`, [x * SQUARE - 26, y * SQUARE + 58, names[1 - sideways]]);
    labels.set(`column ${x}`, [x * SQUARE + 50, (y + 1) * SQUARE + 34, names[sideways]]);
  }
  const texts = [...labels.values()].map(([x, y, name]) => svg("text", { x, y }, name));
  return svg("g", { class: "coordinate", "font-size": 8 + 1.5 * columns }, ...texts);
}

function slide(piece, from, to) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const offset = `${(from.x - to.x) * SQUARE}px ${(from.y - to.y) * SQUARE}px`;
    piece.animate({ translate: [offset, "0 0"] }, { duration: 140, easing: "ease-out" });
  }
}

export function drawBoard(layout, cells, ply, animate) {
  const squares = svg("g");
  const pieces = svg("g");
  let mover = null;
  for (const [square, place] of layout.places) {
    const [army, letter, ...marks] = cells[square] ?? "";
    const shade = place.dark ? "dark" : "light";
    squares.append(paintedSquare(place, army === WALL ? "wall" : shade));
    if (square === ply.from || square === ply.to) {
      squares.append(paintedSquare(place, "moved"));
    }
    if (marks.includes("+")) {
      squares.append(paintedSquare(place, "check"));
    }
    for (const mark of ply.marks?.[square] ?? "") {
      squares.append(squareMark(place, mark));
    }
    if (letter) {
      const piece = pieceShape(ARMIES[army], letter);
      piece.setAttribute("transform", `translate(${place.x * SQUARE} ${place.y * SQUARE})`);
      piece.dataset.square = place.names.join("");
      if (marks.includes("*")) {
        piece.append(svg("use", { href: "#ff-royal" }));
      }
      pieces.append(piece);
      mover = square === ply.to ? piece : mover;
    }
  }
  const board = byId("board");
  const size = [layout.columns, layout.rows].map((count) => count * SQUARE + EDGE);
  board.setAttribute("viewBox", `${-EDGE} 0 ${size.join(" ")}`);
  board.setAttribute("aria-label", `The board. ${ply.status}`);
  board.replaceChildren(squares, coordinates(layout), pieces);
  if (animate && mover && layout.places.has(ply.from)) {
    pieces.append(mover);
    slide(mover, layout.places.get(ply.from), layout.places.get(ply.to));
  }
}
