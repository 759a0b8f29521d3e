// The keys of the state, in camel case.
import { asJson } from "./core.js";
import { c } from "./instance.js";
import { stateKeys } from "./lists.js";

/** @type {Map<string, string>} */
const camelNames = new Map();

/** @param {string} name */
function camel(name) {
  let known = camelNames.get(name);
  if (!known) {
    known = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    camelNames.set(name, known);
  }
  return known;
}

/**
 * A value from C with its keys in camel case. None of those keys may be a user's text.
 * @param {any} value
 * @returns {any}
 */
export function inCamelCase(value) {
  if (typeof value !== "object" || value === null) {
    return value;
  }
  if (Array.isArray(value)) {
    return typeof value[0] === "object" ? value.map(inCamelCase) : value;
  }
  /** @type {{[key: string]: unknown}} */
  const renamed = {};
  for (const key in value) {
    renamed[camel(key)] = inCamelCase(value[key]);
  }
  return renamed;
}

/**
 * A base class with a getter for each key of the state.
 * @param {(object: any, name: string, key: string) => unknown} find `key` is as C spells it.
 * @returns {new () => any}
 */
export function withStateKeys(find) {
  class State {}
  for (const key of stateKeys) {
    const name = camel(key);
    Object.defineProperty(State.prototype, name, {
      get() {
        return find(this, name, key) ?? null;
      },
    });
  }
  return State;
}

/**
 * The base of games and views.
 * @type {new () => Readonly<import("./types.js").GameState>}
 */
export const HasGameState = withStateKeys((object, _, key) =>
  inCamelCase(object._game.ask(asJson, c.js_state, key)[key]),
);
