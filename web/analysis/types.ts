import type { Entry, Problem } from "../types.js";

/** One game of the list. Its text is all that is kept of it; the rest is read from that. */
export interface Item extends Entry {
  text: string;
  /** Whether it differs from the file, or is not from a file. */
  edited?: boolean;
  /** By player, the type of bot that plays the seat, or "". */
  bots?: string[];
}

/** A legal step of a turn. `from` is a square, or what is dropped or cast, as in "N@". */
export interface Step {
  text: string;
  from: string;
  to: string;
}

/** The place of a problem in a text, as offsets. */
export interface Fault {
  problem: Problem;
  start: number;
  end: number;
}

/** What is kept in the browser, beside the file's bytes. */
export interface Kept {
  /** Ties it to those bytes; empty if there is no file. */
  file: string;
  name: string;
  unsaved: boolean;
  games: { index: number; text?: string; bots?: string[] }[];
}
