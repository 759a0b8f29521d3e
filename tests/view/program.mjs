// Running the program in a scratch folder, and games to give it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";

const PROGRAM = resolve(process.env.FOURFOLD ?? "build/fourfold");
const FOLDER = mkdtempSync(join(tmpdir(), "fourfold-view-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

// The program that the variable names, or else the first of these on the path.
export function onPath(variable, names) {
  const path = process.env[variable] ?? process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `${names[0]} is not on the path; install it or set ${variable}`);
  return path;
}

export function scratch(name, text) {
  const path = join(FOLDER, name);
  if (text !== undefined) {
    writeFileSync(path, text);
  }
  return path;
}

export function run(args, input = "") {
  return spawnSync(PROGRAM, args, { input, encoding: "utf8", cwd: FOLDER, maxBuffer: 1 << 28 });
}

export function output(args, input) {
  const { status, stdout, stderr } = run(args, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

export function records(args, input) {
  return output(args, input).trim().split("\n").map((line) => JSON.parse(line));
}

export function zombieGame(type, seed) {
  return output(["play", "4PC", "--seat", `all=${type}`, "--seed", String(seed)]);
}

export const ANNOTATED = `[Event "Lesson"]
[White "bot-1"]
[Black "bot-2"]
[Result "1-0"]

{ Before
the [%csl Ge4]game. }
1. e4 { [%clk 0:05:00] [%eval 0.3] The centre. } e5 { [%clk 1:04:59] }
2. Bc4 (2. Nf3 Nc6 (2... d6 { Solid. } 3. d4) 3. Bb5) (2. f4!?) 2... Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0
`;

export const REJECTED = `[White "bot-3"]
[Black "bot-4"]

1. d4 d5 2. Ke3 Nf6 *
`;

export const WITH_FOUR = `[Variant "FFA"]
[RuleVariants "DeadKingWalking EnPassant PromoteTo=D"]
[StartFen4 "4PC"]

1. h2-h3 { clock=61000 } .. b7-c7 ( .. b8-d8 .. g13-g12 ) .. T .. R
`;

// Games of 60 plies with clocks, as a site exports them. Game N is between "white-N" and "black-N".
export function manyGames(count) {
  const game = output(["play", "--seat", "all=rando", "--seed", "3"]);
  const plies = records(["export", "--per", "move"], game).slice(0, 60);
  assert.equal(plies.length, 60);
  const moves = plies.map(({ move }, ply) => `${ply % 2 ? "" : `${ply / 2 + 1}. `}${move} {[%clk 0:02:00]}`);
  return Array.from({ length: count }, (_, index) => `[Event "Arena ${"ABC"[index % 3]}"]
[Date "2025.05.${10 + (index % 20)}"]
[White "white-${index + 1}"]
[Black "black-${index + 1}"]
[Result "1-0"]
[TimeControl "180+2"]
[Termination "Normal"]

${moves.join(" ")} 1-0

`).join("");
}
