import { badArgument, text } from "./checks.js";

/** @import { Tags } from "./types.js" */

/**
 * Tags as an object that reads and changes those of a game or a tree. Names are found in any case.
 * @param {() => [string, string][]} read
 * @param {(name: string, value: string | null) => void} write
 * @returns {Tags}
 */
export function liveTags(read, write) {
  /** @param {string | symbol} name */
  const find = (name) =>
    typeof name === "string"
      ? read().find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1]
      : undefined;

  // The target is only for consoles, which show it in place of the proxy.
  return new Proxy(Object.fromEntries(read()), {
    get: (_, name) => find(name) ?? Reflect.get(Object.prototype, name, {}),
    has: (_, name) => find(name) !== undefined,
    ownKeys: () => [...new Set(read().map(([name]) => name))],
    getOwnPropertyDescriptor(_, name) {
      const value = find(name);
      const open = { writable: true, enumerable: true, configurable: true };
      return value === undefined ? undefined : { value, ...open };
    },
    set(_, name, value) {
      if (typeof value !== "string" && !Number.isFinite(value)) {
        throw badArgument("a tag's value", "a string or a number", value);
      }
      write(text("a tag's name", name), String(value));
      return true;
    },
    deleteProperty(_, name) {
      write(text("a tag's name", name), null);
      return true;
    },
  });
}
