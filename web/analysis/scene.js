// What the page shows of a position, from the library's own account of it.
import { players, variants } from "fourfold";
import { capitalised } from "../dom.js";

/** @import { Game, Piece, Player, Setup, Width } from "fourfold" */
/** @import { Cells, Scene, Start } from "../types.js" */

/** @param {string} name */
export function squareNumber(name) {
  return 16 * (Number(name.slice(1)) - 1) + name.charCodeAt(0) - 97;
}

/**
 * The players who have a seat, with their numbers and titles.
 * @param {Width} width @param {boolean} twoPlayer
 */
export function seatsOf(width, twoPlayer) {
  const numbers = twoPlayer && width === 14 ? [0, 2] : [...players[width].keys()];
  return numbers.map((player, place) =>
    ({ player, title: capitalised(players[twoPlayer ? 8 : 14][place]) }));
}

/**
 * @param {Game} game At its start.
 * @returns {Start}
 */
export function startOf(game) {
  const { width, twoPlayer, variant } = game;
  const isPlain = twoPlayer && (variant === "standard" || width === 14);
  return {
    width,
    variant: isPlain ? "" : variants.find(({ name }) => name === variant)?.title ?? "",
    scored: game.keepsScore,
    seats: seatsOf(width, twoPlayer),
    clock: game.clocks?.left[players[width][0]],
  };
}

/** @param {string} owner @param {boolean} twoPlayer */
function armyInitial(owner, twoPlayer) {
  const side = twoPlayer && { white: "w", red: "w", black: "k", yellow: "k" }[owner];
  return side || owner[0];
}

/** @param {Piece} piece @param {boolean} twoPlayer */
function cellOf({ letter, owner, dead }, twoPlayer) {
  if (dead || owner) {
    return (dead ? "d" : armyInitial(owner ?? "", twoPlayer)) + letter;
  }
  return letter.toLowerCase() === "x" ? letter : `n${letter}`;
}

/** @param {Game | Setup} board @param {boolean} twoPlayer */
export function cellsOf(board, twoPlayer) {
  /** @type {Cells} */
  const cells = {};
  const { width } = board;
  for (let rank = 1; rank <= width; rank++) {
    for (const file of "abcdefghijklmn".slice(0, width)) {
      const piece = board.pieceAt(file + rank);
      cells[squareNumber(file + rank)] = piece ? cellOf(piece, twoPlayer) : "";
    }
  }
  return cells;
}

/** @param {Game} game @param {Cells} cells */
function marksOf({ reserves, twoPlayer }, cells) {
  /** @type {Cells} */
  const marks = {};
  /** @param {number} square @param {string} mark */
  const add = (square, mark) => {
    const isWall = cells[square] === "X";
    marks[square] = (marks[square] ?? "").replace(mark, "") + (isWall ? "" : mark);
  };
  for (const { spell, square } of reserves?.fields ?? []) {
    const reach = spell === "freeze" ? [-17, -16, -15, -1, 0, 1, 15, 16, 17] : [0];
    reach.forEach((offset) => add(squareNumber(square) + offset, spell[0]));
  }
  for (const [owner, gates] of Object.entries(reserves?.gates ?? {})) {
    gates.forEach((square) => add(squareNumber(square), armyInitial(owner, twoPlayer)));
  }
  return marks;
}

/** @param {Game} game */
function reservesOf({ reserves, width }) {
  const isPlacing = Object.values(reserves?.setupPoints ?? {}).some((left) => left !== null);
  if (!reserves?.spells && !isPlacing) {
    return undefined;
  }
  return players[width].map((name) => [
    reserves?.setupPoints?.[name] ?? -1,
    ...Object.values(reserves?.spells?.[name] ?? {}).flatMap(({ left, lock }) => [left, lock]),
  ]);
}

/**
 * @param {Game} game
 * @returns {Scene}
 */
export function sceneOf(game) {
  const { pockets, remainingChecks: checks, royals } = game;
  const names = players[game.width];
  const numberOf = (/** @type {Player} */ name) => names.indexOf(name);
  const cells = cellsOf(game, game.twoPlayer);
  for (const { square, check } of royals) {
    const cell = cells[squareNumber(square)];
    cells[squareNumber(square)] += (cell.endsWith("K") ? "" : "*") + (check ? "+" : "");
  }
  return {
    cells,
    marks: marksOf(game, cells),
    fen: game.fen,
    status: game.statusText,
    turn: game.over ? undefined : numberOf(game.turn),
    checked: royals.filter(({ check }) => check).map(({ player }) => numberOf(player)),
    winners: game.winners.map(numberOf),
    points: game.points ?? undefined,
    lives: checks ? [checks.black, checks.white] : game.lives ?? undefined,
    fates: game.players ?? undefined,
    pockets: pockets ? names.map((name) => pockets[name]) : undefined,
    reserves: reservesOf(game),
  };
}
