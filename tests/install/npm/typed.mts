import { FourfoldError, Game, read, Setup, Tree, variants } from "fourfold";
import type { Node, Player } from "fourfold";

const game = new Game(new Setup("4PC"), { variant: variants[0].name, tags: { RedElo: 1850 } });
const turn: Player = game.turn;
const moves: string[] = game.state().moves;
const points: number[] | null = game.points;
game.resign(turn);

const node: Node = new Tree(game).root.addVariation(moves[0]);
node.arrows = [{ tail: "h2", head: "h4" }];

try {
  for (const record of read("1. e4 *")) {
    console.log(record.tags.White, record.status?.length, record.tree().mainLine()[0].fen, points);
  }
} catch (error) {
  console.log(error instanceof FourfoldError && error.line + error.column);
}

// @ts-expect-error: a move is a string
game.play(7);
// @ts-expect-error: there is no such player
game.resign("pink");
// @ts-expect-error: the state cannot be set
game.fen = "";
