// Which game and ply are shown, and the keys and buttons that change them.
import { drawBoard, layOut } from "./board.js";
import { drawChart, markChart } from "./chart.js";
import { byId, dataOf, joined } from "./dom.js";
import {
  lineFrom, opensVariation, pathTo, positionAfter, unpackGame, unpackPlies,
} from "./game.js";
import { drawHeading, fillPicker } from "./heading.js";
import { drawMoves, markMove, numberText } from "./moves.js";
import { drawPlayers } from "./players.js";

const settings = JSON.parse(byId("settings").textContent);
const sources = [...document.querySelectorAll("script.game")];
const games = sources.map((source) => unpackGame(dataOf(source)));
const view = { game: null, mainLine: [], ply: null, quarterTurns: 0 };

function evaluationText({ eval: centipawns, mate }) {
  if (mate !== undefined) {
    return `#${mate}`;
  }
  return centipawns !== undefined && (centipawns > 0 ? "+" : "") + (centipawns / 100).toFixed(2);
}

function show(ply) {
  if (!ply) {
    return;
  }
  const { game, quarterTurns } = view;
  const { cells, fen } = positionAfter(ply);
  const layout = layOut(cells, game.width, quarterTurns);
  drawBoard(layout, cells, ply, ply.parent === view.ply);
  drawPlayers(game, ply, quarterTurns);
  view.ply = ply;
  // A card with a bank or spells is too tall for a corner of the cross.
  const fitsCorners = game.seats.length === 4 && !ply.pockets && !ply.reserves;
  byId("stage").classList.toggle("cross", layout.cross && fitsCorners);
  byId("status").textContent = ply.status;
  const move = ply.parent && `${numberText(game, ply)} ${ply.text}`;
  byId("last").textContent = joined([move, evaluationText(ply.rare)]);
  byId("fen").value = fen;
  byId("copy").textContent = game.width === 8 ? "Copy FEN" : "Copy FEN4";
  byId("first").ariaDisabled = byId("back").ariaDisabled = !ply.parent;
  byId("end").ariaDisabled = byId("forward").ariaDisabled = ply.children.length === 0;
  markMove(ply);
  markChart(view.mainLine, ply);
}

function openGame(index, depth = 0) {
  const game = games[index];
  if (!game) {
    return;
  }
  // A game's plies are unpacked only when it is opened.
  const root = unpackPlies(dataOf(sources[index].nextElementSibling));
  const quarterTurns = view.quarterTurns - (game.seats.length === 2 ? view.quarterTurns % 2 : 0);
  Object.assign(view, { game, mainLine: lineFrom(root), ply: root, quarterTurns });
  byId("picker").selectedIndex = index;
  byId("viewer").hidden = !root;
  drawHeading(game);
  if (root) {
    drawMoves(game, root, show);
    drawChart(game, view.mainLine, show);
    show(view.mainLine[depth]);
  }
}

// Returns false where there is no choice, to leave the key to the browser.
function showAlternative(step) {
  const choices = view.ply.parent?.children ?? [];
  show(choices[(choices.indexOf(view.ply) + step + choices.length) % choices.length]);
  return choices.length > 1;
}

function turnBoard() {
  view.quarterTurns = (view.quarterTurns + (view.game.seats.length === 2 ? 2 : 1)) % 4;
  show(view.ply);
}

async function copyPosition() {
  try {
    await navigator.clipboard.writeText(byId("fen").value);
    byId("copy").textContent = "Copied";
  } catch {
    byId("fen").focus();
    byId("fen").select();
    byId("copy").textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  }
}

const BUTTONS = {
  first: () => show(view.mainLine[0]),
  back: () => show(view.ply.parent),
  forward: () => show(view.ply.children[0]),
  end: () => show(lineFrom(view.ply).at(-1)),
  turn: turnBoard,
  copy: copyPosition,
};

const PLY_KEYS = {
  home: BUTTONS.first,
  arrowleft: BUTTONS.back,
  arrowright: BUTTONS.forward,
  end: BUTTONS.end,
  arrowdown: () => showAlternative(1),
  arrowup: () => showAlternative(-1),
  escape: () => show(pathTo(view.ply).findLast(opensVariation)?.parent.children[0]),
  t: turnBoard,
  c: copyPosition,
};

const GAME_KEYS = {
  p: () => openGame(byId("picker").selectedIndex - 1),
  n: () => openGame(byId("picker").selectedIndex + 1),
};

function onKey(event) {
  const key = event.key.toLowerCase();
  const action = GAME_KEYS[key] ?? (view.ply && PLY_KEYS[key]);
  const forPicker = event.target === byId("picker") && !["arrowleft", "arrowright"].includes(key);
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (action && !forPicker && !modified && action() !== false) {
    event.preventDefault();
  }
}

for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", action);
}
byId("fen").addEventListener("focus", (event) => event.target.select());
byId("picker").addEventListener("change", (event) => openGame(event.target.selectedIndex));
document.addEventListener("keydown", onKey);
view.quarterTurns = settings.quarterTurns;
fillPicker(games);
openGame(0, settings.ply);
