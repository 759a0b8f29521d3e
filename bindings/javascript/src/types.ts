// The types of the plain values that pass in and out.

/** A board, by its number of files. */
export type Width = 8 | 14;
export type Player = "white" | "black" | "red" | "blue" | "yellow" | "green";
export type Seed = number | bigint | null;
/** A text, or the bytes of a file in UTF-8, Windows-1252 or UTF-16. */
export type Source = string | Uint8Array | ArrayBuffer;

/** Values are read as text. Names are found in any case, and `delete` removes a tag. */
export interface Tags {
  [name: string]: string;
}

export interface Variant {
  name: string;
  /** For prose, and for the tag `Variant`. */
  title: string;
  width: Width;
  /** Its usual start, as `new Game` takes it. */
  start: string;
  /** Its usual tokens of `RuleVariants`; null on the small board. */
  rules: string | null;
}

export interface Judging {
  /** A name from `variants`, such as "chess960" or "teams". */
  variant?: string | null;
  /** What the PGN4 tag `RuleVariants` takes. */
  rules?: string | null;
}

export interface GameOptions extends Judging {
  /** The tag `TimeControl`, which gives the game clocks. */
  timeControl?: string | null;
  tags?: { [name: string]: string | number };
}

/** `variant` and `rules` stand in for missing tags. */
export interface ReadOptions extends Judging {
  /** SAN's king, queen, rook, bishop and knight, if they are not "KQRBN". */
  pieceLetters?: string | null;
  /** A game's first warning is its error. */
  strict?: boolean;
}

export interface FenStyle {
  legalEnPassant?: boolean;
  shredder?: boolean;
  oldFen4?: boolean;
}

/** Each part is written unless it is false. */
export interface TreeStyle {
  comments?: boolean;
  nags?: boolean;
  variations?: boolean;
}

/** `letter` is upper case for every player. With no owner and not dead, it is a wall. */
export interface Piece {
  letter: string;
  owner: Player | null;
  dead: boolean;
}

export type PieceToSet = Pick<Piece, "letter"> & Partial<Piece>;

/** What a FEN or FEN4 says beside the board and the extras. Arrays are in seat order. */
export interface Fields {
  turn: Player;
  halfmoveClock: number;
  kingside: boolean[];
  queenside: boolean[];
  /** The small board only. */
  fullmoveNumber: number;
  enPassantFile: number | null;
  /** The large board only. */
  dead: boolean[];
  points: number[];
}

/** The twelve extras of FEN4. Arrays are in seat order. */
export interface Extras {
  royal: (string | null)[];
  lives: number[] | null;
  resigned: boolean[];
  flagged: boolean[];
  stalemated: boolean[];
  gameOver: string;
  zombieImmune: boolean[];
  zombieType: string[];
  enPassant: ({ target: string; pawn: string } | null)[];
  pawnsBaseRank: number;
  uniquify: number;
  std2pc: boolean;
}

/** Times in milliseconds. The flag falls after `left[turn] + delay` more. */
export interface Clocks {
  left: { [player: string]: number };
  /** This and the rest are for the player to move. */
  increment: number;
  delay: number;
  /** In this period; null if it lasts to the end. */
  movesToGo: number | null;
}

/** Whether each side can still mate with the other's help; null if that is undecided. */
export interface Winnable {
  white: boolean | null;
  black: boolean | null;
  /** The mate as coordinates, if there is one. */
  whiteLine: string[] | null;
  blackLine: string[] | null;
}

export type Colour = "red" | "green" | "blue" | "yellow";

export interface Arrow {
  tail: string;
  head: string;
  /** Green, if it is left out. */
  colour?: Colour;
}

export interface Mark {
  square: string;
  colour?: Colour;
}

/** What the large board's rules add beside the pockets. Each key is there if a rule uses it. */
export interface Reserves {
  /** By square, the pawn that a promoted piece once was. */
  promotedFrom?: { [square: string]: string };
  gates?: { [player: string]: string[] };
  /** Null for a player who has finished placing. */
  setupPoints?: { [player: string]: number | null };
  ducks?: string[];
  spells?: { [player: string]: { [spell in Spell]: { left: number; lock: number } } };
  fields?: { spell: Spell; square: string; caster: Player; life: number }[];
  /** In mid-turn, what is still to come. */
  nextStep?: "move" | "duck" | null;
}

export type Spell = "freeze" | "jump";

/** Where a game stands. A key that its board or its rules do not have is null. */
export interface State {
  /** The position as FEN or FEN4. */
  fen: string;
  turn: Player;
  /** "continue", or how the game has ended. */
  status: string;
  winners: Player[];
  /** Whether the player to move is in check. */
  check: boolean;
  /** The draws that may be claimed now. */
  claimable: string[];
  halfmoveClock: number;
  /** How often this position has stood. */
  repetitions: number;
  /** The most since an irreversible move. */
  maxRepetitions: number;
  castlingRights: { [right in `${"white" | "black"}${"King" | "Queen"}side`]: boolean } | null;
  /** 0 to 7 after a double push. */
  enPassantFile: number | null;
  fullmoveNumber: number | null;
  /** The scores in seat order. */
  points: number[] | null;
  /** "active", or how each one left. */
  players: string[] | null;
  /** Who will leave on their turn. */
  leaving: Player[] | null;
  /** Checks left under N-check. */
  lives: number[] | null;
  /** The pieces in hand, such as `{ white: "NP", black: "Q" }`. */
  pockets: { [player: string]: string } | null;
  reserves: Reserves | null;
  /** Those still to give, in Three-check. */
  remainingChecks: { white: number; black: number } | null;
}

/** With the keys that are computed only on request, and so are not in a record. */
export interface GameState extends State {
  /** The legal moves as coordinates. */
  moves: string[];
  /** The legal moves in notation. */
  notation: string[];
  /** The moves that would allow a claim. */
  claimableByMove: { move: string; claimable: string[] }[];
  /** The positions that may repeat, with counts. */
  repetitionHistory: { fen: string; count: number }[];
  pieces: (Piece & { square: string })[];
  /** The squares that are out of play. */
  walls: string[] | null;
  /** The squares in the fog of a player's view. */
  hidden: string[] | null;
  extras: Extras | null;
  /** Whether it is proved that neither side can mate. */
  dead: boolean | null;
}

export type Nullable<T> = { [K in keyof T]: T[K] | null };

/** As plain data, which leaves out the keys that a game does not have. */
export type Present<T> = { [K in keyof T as null extends T[K] ? never : K]: T[K] } & Partial<T>;
