// The dialog for setting a position up.
import { Game, players, Setup } from "fourfold";
import { drawBoard, layOut, paintedSquare, pieceIcon } from "../board.js";
import { byId, field, html, setText } from "../dom.js";
import { addCommands, view } from "../viewer.js";
import { watchGestures } from "./gestures.js";
import { attempt, dialog } from "./notices.js";
import { cleared } from "./presets.js";
import { cellsOf, seatsOf, squareNumber } from "./scene.js";
import { refereeAt } from "./turn.js";
import { addGame } from "./work.js";

/** @import { Judging, PieceToSet } from "fourfold" */

const WINGS = /** @type {const} */ ({ kingside: "O-O", queenside: "O-O-O" });
/** @type {Record<string, number[]>} */
const CURSOR_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const editor = {
  setup: new Setup(),
  /** The position that it was opened with, and the rules. */
  opened: "",
  judging: /** @type {Judging} */ ({}),
  twoPlayer: true,
  layout: layOut({}, 8, 0),
  /** What a tap puts down: "0:K" for the first player's king, ":X" for a wall, ":" for nothing. */
  brush: "0:P",
  /** The keyboard's square. */
  cursor: "",
};

/** @param {string} reason */
const complain = (reason) => setText("editor-problem", reason);

/** @param {string} brush @returns {PieceToSet | null} */
function pieceOf(brush) {
  const [player, letter] = brush.split(":");
  const owner = player ? players[editor.setup.width][Number(player)] : null;
  return letter ? { letter, owner } : null;
}

/** @param {string} brush @param {(Node | string)[]} content */
function brushButton(brush, ...content) {
  return html("button", { "type": "button", "data-hold": brush }, ...content);
}

function drawPalette() {
  const { width } = editor.setup;
  const seats = seatsOf(width, editor.twoPlayer);
  const other = width === 14 ? [...field("fairy").value.trim()].slice(0, 1) : [];
  byId("palette").replaceChildren(...seats.map(({ player, title }) => {
    const brushes = [..."KQRBNP", ...other].map((letter) =>
      brushButton(`${player}:${letter}`, pieceIcon(title.toLowerCase(), letter)));
    return html("div", { "role": "group", "aria-label": title }, ...brushes);
  }), html("div", {}, brushButton(":", "Erase"), width === 14 ? brushButton(":X", "Wall") : ""));
  byId("fairy-label").hidden = width === 8;
  byId("mover").replaceChildren(...seats.map(({ player, title }) =>
    html("option", { value: players[width][player] }, title)));
  byId("castling").replaceChildren(...seats.flatMap(({ player, title }) =>
    Object.entries(WINGS).map(([wing, sign]) =>
      html("label", {}, html("input", { type: "checkbox", name: wing, value: player }), `${title} ${sign}`))));
}

function castlingBoxes() {
  return [...byId("castling").querySelectorAll("input")].map((box) =>
    ({ box, wing: /** @type {keyof WINGS} */ (box.name), player: Number(box.value) }));
}

function draw() {
  const { setup, brush } = editor;
  const cells = cellsOf(setup, editor.twoPlayer);
  editor.layout = layOut(cells, setup.width, 0);
  drawBoard(byId("draft"), editor.layout, { cells, status: editor.cursor }, {});
  const cursor = editor.layout.places.get(squareNumber(editor.cursor));
  byId("draft").append(cursor ? paintedSquare(cursor, "cursor") : "");
  for (const holder of byId("palette").querySelectorAll("button")) {
    holder.ariaPressed = String(holder.dataset.hold === brush);
  }
  const { fields } = setup;
  field("mover").value = fields.turn;
  castlingBoxes().forEach(({ box, wing, player }) => (box.checked = fields[wing][player]));
  if (document.activeElement !== byId("draft-fen")) {
    field("draft-fen").value = setup.fen;
  }
  const [problem] = setup.problems(editor.judging);
  complain(problem?.message ?? "");
  field("analyse").disabled = Boolean(problem);
}

/** @param {() => void} change */
function edit(change) {
  field("analyse").disabled = true;
  return attempt(change, complain) && draw();
}

/** @param {string} square @param {PieceToSet | null} piece */
function put(square, piece) {
  editor.setup.setPiece(square, piece);
  editor.setup.setFields({ enPassantFile: null, halfmoveClock: 0 });
}

/** @param {string} name Tapping a piece with its own brush takes it off. */
function tap(name) {
  if (name.includes(":")) {
    editor.brush = name;
  } else if (name) {
    const [old, piece] = [editor.setup.pieceAt(name), pieceOf(editor.brush)];
    put(name, old?.letter === piece?.letter && old?.owner === piece?.owner ? null : piece);
  }
}

/** @param {string} from @param {string} to */
function drop(from, to) {
  const isBrush = from.includes(":");
  const piece = isBrush ? pieceOf(from) : editor.setup.pieceAt(from);
  if (!isBrush) {
    put(from, null);
  }
  if (to) {
    put(to, piece);
  }
}

/** @param {KeyboardEvent} event */
function moveCursor(event) {
  const places = [...editor.layout.places.values()];
  const here = places.find(({ name }) => name === editor.cursor) ?? places[0];
  const [across, down] = CURSOR_KEYS[event.key] ?? [];
  if (across !== undefined) {
    const next = places.find(({ x, y }) => x === here.x + across && y === here.y + down);
    editor.cursor = (next ?? here).name;
  } else if (event.key === "Enter" || event.key === " ") {
    tap(here.name);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    put(here.name, null);
  } else {
    return;
  }
  event.preventDefault();
}

function readFields() {
  const { kingside, queenside } = editor.setup.fields;
  const rights = { kingside, queenside };
  castlingBoxes().forEach(({ box, wing, player }) => (rights[wing][player] = box.checked));
  const turn = players[editor.setup.width].find((name) => name === field("mover").value);
  editor.setup.setFields({ ...rights, turn, enPassantFile: null });
}

/** @param {string} position One of the other board brings its usual rules. */
function load(position) {
  const setup = new Setup(position);
  if (setup.width !== editor.setup.width) {
    Object.assign(editor, { judging: {}, twoPlayer: setup.width === 8, brush: "0:P" });
  }
  editor.setup = setup;
  drawPalette();
}

/** @param {Game} game Gives the position to begin with, and the rules. */
export function editPosition(game) {
  const { variant, rules, twoPlayer, fen } = game;
  const judging = { variant, rules };
  Object.assign(editor, { setup: game.setup(), opened: fen, judging, twoPlayer });
  drawPalette();
  editor.brush = "0:P";
  editor.cursor = [...layOut(cellsOf(game, twoPlayer), game.width, 0).places.values()][0].name;
  draw();
  dialog("editor").showModal();
}

function analyse() {
  addGame(new Game(editor.setup, editor.judging).save());
  dialog("editor").close();
}

export function startEditor() {
  watchGestures(byId("editor"), byId("draft"), {
    layout: () => editor.layout,
    canDrag: (name) => name.includes(":") || (name !== "" && editor.setup.pieceAt(name) !== null),
    lift: () => {},
    drop: (from, to) => edit(() => drop(from, to)),
    tap: (name) => edit(() => tap(name)),
  });
  byId("draft").addEventListener("keydown", (event) => edit(() => moveCursor(event)));
  byId("draft-fen").addEventListener("input", () => edit(() => load(field("draft-fen").value)));
  byId("fairy").addEventListener("input", () => edit(drawPalette));
  byId("mover").addEventListener("change", () => edit(readFields));
  byId("castling").addEventListener("change", () => edit(readFields));
  byId("clear").addEventListener("click", () => edit(() => cleared(editor.setup)));
  byId("reset").addEventListener("click", () => edit(() => load(editor.opened)));
  byId("analyse").addEventListener("click", () => attempt(analyse, complain));
  addCommands([{ button: "set-up", key: "e", run: () => editPosition(refereeAt(view.ply)) }]);
}
