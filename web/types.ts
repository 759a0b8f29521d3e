// What the parts of the page show. They know no rules: a Source tells them how each game stands.

export interface Problem {
  line: number;
  column: number;
  message: string;
}

/** What is known of a game before it is opened. */
export interface Entry {
  kind: "Game" | "Position";
  /** Its number in the file, from 1. */
  index: number;
  tags: [string, string][];
  /** "1-0", "0-1" or "1/2-1/2", from the tag or else from the end of the moves. */
  result?: string;
  error?: Problem;
  warnings: Problem[];
}

/** How a game starts. There are no seats if its start is unusable. */
export interface Start {
  width: number;
  /** Its title; empty for ordinary chess. */
  variant: string;
  scored: boolean;
  seats: { player: number; title: string }[];
  /** The milliseconds that `TimeControl` gives each player. */
  clock?: number;
}

export interface Seat {
  player: number;
  title: string;
  /** The title in lower case, which names its colour. */
  army: string;
  name: string;
}

export interface Game extends Entry, Start {
  seats: Seat[];
  root: Ply | null;
  /** The ply after which the tags `Result` and `Termination` apply. */
  last: Ply | null;
}

/** From, to and the colour's initial. From a square to itself, it marks that square. */
export type Arrow = [number, number, string];

/** What a board shows of a ply. Squares are numbered 16 * rank + file. */
export interface Trace {
  from?: number;
  to?: number;
  arrows?: Arrow[];
}

/** A ply, or the root before the first. Its first child continues its line. */
export interface Ply extends Trace {
  parent: Ply | null;
  children: Ply[];
  depth: number;
  number: number;
  player: number;
  move: string;
  nags?: number[];
  before?: string;
  comment?: string;
  clock?: number;
  eval?: number;
  mate?: number;
  points?: number[];
  button?: HTMLElement;
}

/** By square, as cli/view/snapshot.h describes `cells` and `marks`. */
export type Cells = Record<number, string>;

/** A position. Lists are by player, and sets of players are lists of their numbers. */
export interface Scene {
  cells: Cells;
  marks?: Cells;
  fen: string;
  status: string;
  /** Missing once the game is over. */
  turn?: number;
  checked?: number[];
  winners?: number[];
  points?: number[];
  lives?: number[];
  fates?: string[];
  pockets?: string[];
  /** The points to spend or -1, then the casts left and the lock of each spell. */
  reserves?: number[][];
}

export interface Place {
  x: number;
  y: number;
  name: string;
  dark: boolean;
}

export interface Layout {
  places: Map<number, Place>;
  columns: number;
  rows: number;
  /** Whether the corners are free, as on the usual four-player board. */
  cross: boolean;
  sideways: number;
}

/** What is on show. `line` has a depth and a child's index wherever the first child is not taken. */
export interface Address {
  game: number;
  ply: number;
  line: number[][];
  turn: number;
}

export interface Source {
  entries: Entry[];
  open(index: number): Game;
  sceneAt(ply: Ply): Scene;
  /** Called after each drawing. */
  shown?(): void;
}
