// Plays seeded random games with chessops, and expects the library to say the same of every
// position. Usage: node chessops.mjs DESCRIBE standard|chess960 [GAMES [SEED]]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Chess, castlingSide } from "chessops/chess";
import { INITIAL_FEN, makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { kingCastlesTo, makeUci, opposite, squareRank } from "chessops/util";

const [program, variant, games = 80, firstSeed = 1] = process.argv.slice(2);
let seed = Number(firstSeed);

function below(bound) {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % bound;
}

const pick = (list) => list[below(list.length)];

function chess960Start() {
  const rank = Array(8).fill("");
  rank[2 * below(4)] = rank[2 * below(4) + 1] = "b";
  const free = () => [...rank.keys()].filter((file) => !rank[file]);
  for (const piece of "qnn") {
    rank[pick(free())] = piece;
  }
  for (const piece of "rkr") {
    rank[free()[0]] = piece;
  }
  const black = rank.join("");
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}

function legalMoves(position) {
  return [...position.allDests()].flatMap(([from, goals]) =>
    [...goals].flatMap((to) =>
      position.board.pawn.has(from) && squareRank(to) % 7 === 0
        ? ["queen", "rook", "bishop", "knight"].map((promotion) => ({ from, to, promotion }))
        : [{ from, to }],
    ),
  );
}

function coordinates(position, move) {
  const side = variant === "standard" && castlingSide(position, move);
  return makeUci(side ? { from: move.from, to: kingCastlesTo(position.turn, side) } : move);
}

// chessops keeps no history, so positions are counted here, by its own EPD.
function count(history, position) {
  const key = makeFen(position.toSetup(), { epd: true });
  const rights = position.castles.castlingRights.size();
  if (position.halfmoves === 0 || rights !== history.rights) {
    history.counts = new Map();
  }
  history.rights = rights;
  history.counts.set(key, (history.counts.get(key) ?? 0) + 1);
  return history.counts.get(key);
}

function ending(position, repetitions) {
  if (position.isCheckmate()) {
    return "checkmate";
  }
  if (position.isStalemate()) {
    return "stalemate";
  }
  if (position.isInsufficientMaterial()) {
    return "insufficient_material";
  }
  if (repetitions >= 5) {
    return "fivefold_repetition";
  }
  return position.halfmoves >= 150 ? "seventy_five_move_rule" : "continue";
}

function describe(position, history) {
  const repetitions = count(history, position);
  const status = ending(position, repetitions);
  const over = status !== "continue";
  const opponent = opposite(position.turn);
  const onFlag = position.hasInsufficientMaterial(opponent) ? "insufficient_material" : "timeout";
  const moves = over ? [] : legalMoves(position);
  const line = [
    makeFen(position.toSetup()),
    status,
    `winners ${status === "checkmate" ? { white: 1, black: 2 }[opponent] : 0}`,
    `check ${Number(position.isCheck())}`,
    `claims ${over ? 0 : (repetitions >= 3) + 2 * (position.halfmoves >= 100)}`,
    `repetitions ${repetitions} of ${Math.max(...history.counts.values())}`,
    `flag ${over ? "refused" : onFlag}`,
    moves
      .map((move) => ` ${coordinates(position, move)}=${makeSan(position, move)}`)
      .sort()
      .join(""),
  ].join(";");
  return { line, status, moves };
}

// Plain random play seldom castles or repeats, so each game leans towards some kind of move.
const LEANINGS = [
  () => false,
  (position, move) => position.board.occupied.has(move.to) || move.to === position.epSquare,
  (position, move, last) => move.from === last?.to && move.to === last.from,
  (position, move) =>
    castlingSide(position, move) ||
    (position.castles.castlingRights.nonEmpty() &&
      !position.board.king.union(position.board.rook).has(move.from) &&
      squareRank(move.to) % 7 !== 0),
];

function randomGame(leaning) {
  const fen = variant === "standard" ? INITIAL_FEN : chess960Start();
  const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  const game = { fen, sans: [], lines: [] };
  const history = {};
  const played = [];
  for (;;) {
    const { line, status, moves } = describe(position, history);
    game.lines.push(line);
    if (status !== "continue") {
      return { ...game, status };
    }
    const liked = moves.filter((move) => leaning(position, move, played.at(-2)));
    const move = pick(liked.length > 0 && below(8) > 0 ? liked : moves);
    game.sans.push(makeSan(position, move));
    played.push(move);
    position.play(move);
  }
}

const endings = {};
let positions = 0;
let castlings = 0;
for (let number = 0; number < games; number++) {
  const game = randomGame(LEANINGS[number % LEANINGS.length]);
  const input = `${variant};${game.fen};${game.sans.join(" ")}\n`;
  const lines = execFileSync(program, { input, encoding: "utf8" }).trimEnd().split("\n");
  game.lines.forEach((line, ply) => assert.equal(lines[ply], line));
  positions += lines.length;
  castlings += game.sans.filter((san) => san.startsWith("O-O")).length;
  endings[game.status] = (endings[game.status] ?? 0) + 1;
}
console.log(`${positions} positions and ${castlings} castlings agree`, endings);
assert.ok(castlings > 0);
assert.equal(Object.keys(endings).length, 5, "the games should reach every automatic ending");
