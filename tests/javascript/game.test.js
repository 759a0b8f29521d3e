import assert from "node:assert/strict";
import { test } from "node:test";

import { bots, Game, Setup, variants } from "fourfold";

import { played, refuses } from "./support.js";

test("a game is played, undone, saved and loaded", () => {
  const game = played("f3 e7e5 g4");
  assert.deepEqual(game.legalMoves("d8"), ["d8e7", "d8f6", "d8g5", "d8h4"]);
  assert.deepEqual([game.toNotation("d8h4"), game.toCoordinates("Qh4")], ["Qh4#", "d8h4"]);
  game.play("Qh4");
  assert.deepEqual([game.status, game.winners, game.over], ["checkmate", ["black"], true]);
  assert.deepEqual([game.lastMove, game.statusText], ["d8h4", "Checkmate: Black wins"]);
  assert.deepEqual(game.attackers("e1", "black"), ["h4"]);
  assert.deepEqual(game.pieceAt("h4"), { letter: "Q", owner: "black", dead: false });
  const loaded = Game.load(game.save());
  game.undo();
  assert.deepEqual([game.plies, game.over, game.pieceAt("h4")], [3, false, null]);
  assert.deepEqual(loaded.history, ["f3", "e5", "g4", "Qh4#"]);
});

test("keys are in camel case, and null on the other board", () => {
  const [two, four] = [played("e4"), played("h2-h4", "4PC", "teams")];
  assert.deepEqual([two.enPassantFile, two.castlingRights.whiteKingside], [4, true]);
  assert.deepEqual([two.points, two.rules, four.castlingRights], [null, null, null]);
  assert.deepEqual([four.variant, four.rules, four.width], ["teams", "EnPassant", 14]);
  assert.deepEqual(four.extras.enPassant[0], { target: "h3", pawn: "h4" });
  assert.deepEqual(JSON.parse(JSON.stringify(four)), four.state());
});

test("every variant starts, and every bot plays in it", () => {
  assert.ok(variants.length >= 5 && bots.includes("muncher"));
  for (const { name, start, width } of variants) {
    const game = new Game(start, { variant: name });
    assert.deepEqual([game.variant, game.width], [name, width]);
    for (const bot of bots.filter(() => !game.over)) {
      const move = game.chooseMove(bot, 7);
      assert.equal(game.chooseMove(bot, 7n), move);
      assert.ok(game.legalMoves().includes(move));
    }
  }
});

test("actions end games", () => {
  const endings = {
    resignation: (game) => game.resign("black"),
    timeout: (game) => game.flag(),
    agreement: (game) => game.agree(),
    threefold_repetition: (game) => game.claim("Ng8"),
  };
  for (const [status, act] of Object.entries(endings)) {
    const game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    act(game);
    assert.equal(game.status, status);
  }
});

test("a resigned king walks as a zombie", () => {
  const game = played("h2-h3 b7-c7 g13-g12 m8-l8", "4PC");
  game.resign();
  ["c7-d7", "g12-g11", "l8-k8"].forEach((move) => game.play(move));
  game.zombie(1);
  assert.deepEqual([game.players[0], game.turn], ["resigned", "blue"]);
});

test("clocks, tags and offers are saved", () => {
  const game = new Game("4PC", { timeControl: "1+7", tags: { Red: "bot-1", RedElo: 1850 } });
  assert.equal(game.playTimed("h2-h3", 2500), true);
  assert.equal(game.spend(61000), false);
  game.offerDraw("yellow");
  game.acceptDraw("red");
  game.tags.Blue = "Zoë";
  delete game.tags.red;
  const loaded = Game.load(game.save());
  assert.deepEqual(loaded.clocks.left, { red: 64500, blue: 0, yellow: 60000, green: 60000 });
  assert.deepEqual(loaded.drawOffers, ["red", "yellow"]);
  assert.deepEqual([loaded.tags.redelo, { ...loaded.tags }.Blue], ["1850", "Zoë"]);
  assert.equal("Red" in loaded.tags, false);
  loaded.declineDraw("green");
  assert.deepEqual([loaded.drawOffers, new Game().clocks], [[], null]);
  refuses(() => (game.tags.Variant = "Teams"), "bad_argument");
});

test("a turn may have several steps", () => {
  const game = played("h2-h3", "4PC", "ffa", "DuckChess");
  assert.deepEqual([game.turn, game.reserves.nextStep], ["red", "duck"]);
  game.play("duck@g9");
  assert.equal(game.turn, "blue");
});

test("a view in the fog gives nothing away", () => {
  const game = played("h2-h3", "4PC", "ffa", "FogOfWar");
  const view = game.view("blue");
  assert.ok(view.hidden.includes("h3") && view.pieceAt("h3") === null);
  assert.deepEqual([view.legalMoves(), game.view("red").moves], [game.legalMoves(), []]);
  assert.doesNotMatch(JSON.stringify(view), /rP/);
  assert.match(String(view), /Blue to move/);
  assert.notEqual(view.svg(), game.svg("blue"));
});

test("winnable gives a mate that can be played", () => {
  const game = new Game("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  const { white, black, whiteLine, blackLine } = game.winnable();
  assert.deepEqual([white, black, blackLine, game.dead], [true, false, null, false]);
  whiteLine.forEach((move) => game.play(move));
  assert.equal(game.status, "checkmate");
  assert.equal(new Game().winnable(1).white, null);
  refuses(() => new Game("4PC").winnable(), "unsupported_rule");
});

test("drawings turn with the seat", () => {
  const game = new Game("4PC");
  assert.match(game.svg(), /^<svg/);
  assert.notEqual(game.svg("blue"), game.svg());
  assert.match(String(game), /Red to move$/);
});

test("a setup is edited until a game can start from it", () => {
  const setup = Setup.empty(8);
  setup.setPiece("a1", { letter: "K", owner: "white" });
  assert.equal(setup.problems()[0].code, "bad_position");
  refuses(() => new Game(setup), "bad_position");
  setup.setPiece("h8", { letter: "K", owner: "black" });
  setup.setFields({ turn: "black", fullmoveNumber: 9 });
  const copy = setup.copy();
  setup.setPiece("h8", null);
  assert.equal(new Game(copy).fen, "7k/8/8/8/8/8/8/K7 b - - 0 9");
  assert.equal(copy.convert(14).convert(8).pieceAt("h8").owner, "black");
  assert.match(new Setup().write({ shredder: true }), / HAha /);
  refuses(() => copy.setFields({ points: [1, 2] }), "bad_argument");

  const four = new Game("4PC").setup();
  four.setFields({ points: [1, 2, 3, 4], kingside: [true, false, false, true] });
  four.extrasText = "{'lives':(3,3,3,3)}";
  assert.deepEqual(four.fields.kingside, [true, false, false, true]);
  assert.deepEqual(
    [new Game(four).points, new Game(four).lives],
    [
      [1, 2, 3, 4],
      [3, 3, 3, 3],
    ],
  );
});

test("errors carry code, line and column", () => {
  refuses(() => Game.load("1. e4 e5\n2. Ke3 *"), "illegal_move", { line: 2, column: 4 });
  refuses(() => new Game("8/8/8/9"), "bad_position", { line: 1 });
  refuses(() => new Game("4PC", { rules: "NoSuchRule" }), "unsupported_rule");
  refuses(() => new Game("4PC", { time_control: "1+7" }), "bad_argument", { line: 0 });
});
