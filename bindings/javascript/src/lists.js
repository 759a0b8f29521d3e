// The library's lists.
import { ask, asJson } from "./core.js";
import { c } from "./instance.js";

/** @import { Player, Variant, Width } from "./types.js" */

/**
 * @type {[string, [string, string, Width, string, string | null][], string[], string[], string[],
 *   Player[], Player[]]}
 */
const [release, variantRows, setupNames, botNames, keys, small, large] = ask(asJson, c.js_lists);

/** The library's version. */
export const version = release;

/**
 * Every variant that can be played.
 * @type {readonly Variant[]}
 */
export const variants = Object.freeze(
  variantRows.map(([name, title, width, start, rules]) => ({ name, title, width, start, rules })),
);

/** The positions that have a name, such as "start" and "4PC". */
export const setups = Object.freeze(setupNames);

/** The types of zombie, for `chooseMove`. */
export const bots = Object.freeze(botNames);

/** The players of each board, in the order of play. */
export const players = Object.freeze({ 8: Object.freeze(small), 14: Object.freeze(large) });

/** As C spells them. */
export const stateKeys = keys;
