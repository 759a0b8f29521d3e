// Plays seeded random games with chessops, and expects the library to say the same of every
// position. Usage: node chessops.mjs DESCRIBE VARIANT [GAMES [SEED]]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { castlingSide } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { SquareSet } from "chessops/squareSet";
import { kingCastlesTo, makeUci, roleToChar, squareRank } from "chessops/util";
import { defaultPosition, setupPosition } from "chessops/variant";

const [program, variant, games = 48, firstSeed = 1] = process.argv.slice(2);
let seed = Number(firstSeed);

// The endings that each variant's games have to reach, the variant's own first.
const ORDINARY = ["checkmate", "stalemate", "insufficient_material", "seventy_five_move_rule"];
const ENDINGS = {
  standard: ORDINARY,
  chess960: ORDINARY,
  crazyhouse: ["checkmate", "insufficient_material"],
  atomic: ["king_exploded", "checkmate", "insufficient_material"],
  antichess: ["no_moves", "insufficient_material"],
  horde: ["horde_captured", "checkmate", "stalemate"],
  racingkings: ["race"],
  kingofthehill: ["king_of_the_hill", "checkmate"],
  "3check": ["three_checks", "insufficient_material"],
}[variant];
const rules = ENDINGS === ORDINARY ? "chess" : variant;
const castles = defaultPosition(rules).castles.castlingRights.nonEmpty();
const OFFICERS = ["queen", "rook", "bishop", "knight"];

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
  const files = [black.lastIndexOf("r"), black.indexOf("r")].map((file) => "abcdefgh"[file]).join("");
  if (variant === "horde") {
    return `${black}/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w ${files} - 0 1`;
  }
  const rights = variant === "chess960" ? "KQkq" : files.toUpperCase() + files;
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w ${rights} - 0 1`;
}

// A few pieces anywhere, as play from the start would seldom try the rules on material.
function sparseStart() {
  const roles = [...OFFICERS, "bishop", "bishop", "knight", "pawn"];
  for (;;) {
    const setup = parseFen(`8/8/8/8/8/8/8/8 ${pick("wb")} - - 0 1`).unwrap();
    for (const color of ["white", "black"]) {
      const isHorde = variant === "horde" && color === "white";
      const hasKing = !isHorde && (variant !== "antichess" || below(4) === 0);
      const most = variant === "horde" && !isHorde ? 6 : pick([1, 2, 4]);
      for (let left = below(most) + !hasKing; left > 0; left--) {
        setup.board.set(below(64), { color, role: pick(roles) });
      }
      if (hasKing) {
        setup.board.set(below(64), { color, role: "king" });
      }
    }
    const position = setupPosition(rules, setup);
    const { white, black, king } = setup.board;
    const isHorde = variant !== "horde" || black.intersects(king);
    if (position.isOk && white.nonEmpty() && black.nonEmpty() && isHorde) {
      return makeFen(setup);
    }
  }
}

function drops(position) {
  return [...OFFICERS, "pawn"]
    .filter((role) => position.pockets?.[position.turn][role] > 0)
    .flatMap((role) =>
      [...position.dropDests()]
        .filter((to) => role !== "pawn" || !SquareSet.backranks().has(to))
        .map((to) => ({ role, to })),
    );
}

function legalMoves(position) {
  const promotions = variant === "antichess" ? [...OFFICERS, "king"] : OFFICERS;
  const moves = [...position.allDests()].flatMap(([from, goals]) =>
    [...goals].flatMap((to) =>
      position.board.pawn.has(from) && squareRank(to) % 7 === 0
        ? promotions.map((promotion) => ({ from, to, promotion }))
        : [{ from, to }],
    ),
  );
  return [...moves, ...drops(position)];
}

// chessops writes a pocket from its pawns up, and a pawn's drop with no letter.
const fenOf = (position) =>
  makeFen(position.toSetup()).replace(/\[([A-Z]*)([a-z]*)\]/, (_, white, black) =>
    ["[", ...[...white].reverse(), ...[...black].reverse(), "]"].join(""),
  );
const notation = (position, move) => makeSan(position, move).replace(/^@/, "P@");

function coordinates(position, move, isShuffled) {
  const side = !isShuffled && castlingSide(position, move);
  return makeUci(side ? { from: move.from, to: kingCastlesTo(position.turn, side) } : move);
}

function takenBy(position, move) {
  const piece = position.board.get(move.to);
  if (move.to === position.epSquare && !move.role && position.board.pawn.has(move.from)) {
    return "pawn";
  }
  return piece && piece.color !== position.turn && piece.role;
}

function describeMove(position, move) {
  const letter = (role) => (role ? roleToChar(role).toUpperCase() : "-");
  const moved = letter(move.role ?? position.board.getRole(move.from));
  const after = position.clone();
  after.play(move);
  const taken = letter(takenBy(position, move));
  return `${notation(position, move)},${moved}${taken}${Number(after.isCheck())}`;
}

function describeArmy(squares) {
  const bits = [...squares].reduce((sum, square) => sum + (1n << BigInt(square)), 0n);
  return `pieces ${squares.size()} on ${bits.toString(16)}`;
}

// chessops keeps no history, so positions are counted here, by its own EPD.
function count(history, position) {
  const key = makeFen(position.toSetup(), { epd: true });
  const rights = position.castles.castlingRights.size();
  const checks = JSON.stringify(position.remainingChecks);
  const isReset = position.halfmoves === 0 && !position.pockets;
  if (isReset || rights !== history.rights || checks !== history.checks) {
    history.counts = new Map();
  }
  history.rights = rights;
  history.checks = checks;
  history.counts.set(key, (history.counts.get(key) ?? 0) + 1);
  return history.counts.get(key);
}

const countedPlies = (position) => (position.pockets ? 0 : position.halfmoves);

function ending(position, repetitions) {
  if (position.variantOutcome()) {
    return ENDINGS[0];
  }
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
  return countedPlies(position) >= 150 ? "seventy_five_move_rule" : "continue";
}

function describe(position, history, isShuffled) {
  const repetitions = count(history, position);
  const status = ending(position, repetitions);
  const over = status !== "continue";
  const onFlag = (opponent) =>
    position.hasInsufficientMaterial(opponent) ? "insufficient_material" : "timeout";
  const moves = over ? [] : legalMoves(position);
  const captures = moves.filter((move) => takenBy(position, move));
  const line = [
    fenOf(position),
    status,
    `winners ${{ white: 1, black: 2 }[position.outcome()?.winner] ?? 0}`,
    `check ${Number(position.isCheck())}`,
    `claims ${over ? 0 : (repetitions >= 3) + 2 * (countedPlies(position) >= 100)}`,
    `repetitions ${repetitions} of ${Math.max(...history.counts.values())}`,
    `flags ${over ? "refused refused" : `${onFlag("black")} ${onFlag("white")}`}`,
    moves
      .map((move) => ` ${coordinates(position, move, isShuffled)}=${describeMove(position, move)}`)
      .sort()
      .join(""),
    `captures ${captures.map((move) => coordinates(position, move, isShuffled)).sort().join(" ")}`,
    `others ${moves.length - captures.length}`,
    describeArmy(position.board.white),
    describeArmy(position.board.black),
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

function randomGame({ fen, isShuffled, mostPlies }, leaning) {
  const position = setupPosition(rules, parseFen(fen).unwrap()).unwrap();
  const game = { fen, sans: [], lines: [] };
  const history = {};
  const played = [];
  for (;;) {
    const { line, status, moves } = describe(position, history, isShuffled);
    game.lines.push(line);
    if (status !== "continue" || played.length === mostPlies) {
      return { ...game, status };
    }
    const liked = moves.filter((move) => leaning(position, move, played.at(-2)));
    const move = pick(liked.length > 0 && below(8) > 0 ? liked : moves);
    game.sans.push(makeSan(position, move));
    played.push(move);
    position.play(move);
  }
}

function fullStart(number) {
  const isShuffled = variant === "chess960" || (rules !== "chess" && castles && number % 3 === 2);
  const fen = isShuffled ? chess960Start() : makeFen(defaultPosition(rules).toSetup());
  return { fen, isShuffled, mostPlies: variant === "crazyhouse" ? 200 : Infinity };
}

const endings = {};
let positions = 0;
let castlings = 0;

function compare(played) {
  const input = played.map((game) => `${variant};${game.fen};${game.sans.join(" ")}\n`).join("");
  const output = execFileSync(program, { input, encoding: "utf8", maxBuffer: Infinity });
  // chessops judges a flag fall by material alone. The proofs that go further have their own tests.
  const byMaterial = rules === "chess" ? output.replaceAll("unwinnable", "timeout") : output;
  const lines = byMaterial.trimEnd().split("\n");
  played.flatMap((game) => game.lines).forEach((line, index) => assert.equal(lines[index], line));
  positions += lines.length;
  for (const game of played) {
    castlings += game.sans.filter((san) => san.startsWith("O-O")).length;
    endings[game.status] = (endings[game.status] ?? 0) + 1;
  }
}

for (let number = 0; number < games; number++) {
  const leaning = LEANINGS[number % LEANINGS.length];
  const short = () => randomGame({ fen: sparseStart(), mostPlies: 2 }, leaning);
  compare([randomGame(fullStart(number), leaning), ...Array.from({ length: 25 }, short)]);
}
console.log(`${positions} positions and ${castlings} castlings agree`, endings);
assert.equal(castlings > 0, castles);
for (const name of variant === "antichess" ? ENDINGS : [...ENDINGS, "fivefold_repetition"]) {
  assert.ok(endings[name], `no game has ended by ${name}`);
}
