// Calling C: passing text in, and taking answers and errors out.
import { FourfoldError } from "./error.js";
import { enter, enterTwin, release, resize } from "./heap.js";
import { bytes, c, resetStack, words } from "./instance.js";

/** @import { Owner } from "./heap.js" */
/** @import { CFunction } from "./instance.js" */
/** @typedef {number | bigint | boolean | string | Uint8Array | null} Argument */

const places = c.js_places() / 4;
const [output, outputData, outputLength, outputFailed, failure, ...others] = words.subarray(
  places,
  places + 12,
);
const [failureCode, failureLine, failureColumn, failureMessage, made, scratch, scratchSize] =
  others;

/** The arguments for a C function's `out`, its `error`, and a result of one word. */
export const OUTPUT = output;
export const ERROR = failure;
export const RESULT = made;

export const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What to say for a C function that gives only a status. */
const REASONS = new Map([
  ["no_memory", "there is not enough memory"],
  ["limit", "this is past a limit of the library"],
]);

let scratchUsed = 0;
/**
 * The blocks of the arguments that were too long for the scratch space.
 * @type {number[]}
 */
const longArguments = [];

/** @param {number} address */
export function textAt(address) {
  return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
}

/** @param {Uint8Array} data */
function passBytes(data) {
  let address = scratch + scratchUsed;
  if (data.length < scratchSize - scratchUsed) {
    scratchUsed += data.length + 1;
  } else if ((address = data.length < 2 ** 30 ? resize(0, data.length + 1) : 0)) {
    longArguments.push(address);
  } else {
    throw new FourfoldError("no_memory", "there is not enough memory for this text");
  }
  bytes.set(data, address);
  bytes[address + data.length] = 0;
  return address;
}

/** @param {string} text */
function passText(text) {
  const address = scratch + scratchUsed;
  if (text.length < scratchSize - scratchUsed) {
    let at = 0;
    for (let code; at < text.length && (code = text.charCodeAt(at)) > 0 && code < 128; at++) {
      bytes[address + at] = code;
    }
    if (at === text.length) {
      bytes[address + at] = 0;
      scratchUsed += at + 1;
      return address;
    }
  }
  if (text.includes("\0")) {
    throw new FourfoldError("bad_argument", "the text has a NUL character");
  }
  return passBytes(encoder.encode(text));
}

/** @param {Argument} value */
function pass(value) {
  if (typeof value === "string") {
    return passText(value);
  }
  return typeof value === "object" ? (value ? passBytes(value) : 0) : value;
}

/** @param {number} status */
function refusal(status) {
  const code = textAt(c.fourfold_status_name(status));
  if (words[failureCode / 4] !== status) {
    return new FourfoldError(code, REASONS.get(code) ?? "the library refuses this value");
  }
  const [line, column] = [words[failureLine / 4], words[failureColumn / 4]];
  return new FourfoldError(code, textAt(failureMessage), line, column);
}

function outputBytes() {
  if (bytes[outputFailed]) {
    throw new FourfoldError("no_memory", "there is not enough memory for the answer");
  }
  const start = words[outputData / 4];
  return bytes.subarray(start, start + words[outputLength / 4]);
}

/** Ways to take the answer of a call. */
const nothing = () => {};
export const asWord = () => words[RESULT / 4];
export const asFlag = () => bytes[RESULT] !== 0;
export const asBytes = () => Array.from(outputBytes());
export const asText = () => decoder.decode(outputBytes());
/** @returns {any} */
export const asJson = () => JSON.parse(asText());

function begin() {
  // If the call before was cut short, what it left belongs to another owner.
  scratchUsed = words[failureCode / 4] = 0;
  if (words[outputData / 4] || bytes[outputFailed] || longArguments.length) {
    bytes.fill(0, OUTPUT, outputFailed + 1);
    longArguments.length = 0;
  }
}

function end() {
  while (longArguments.length) {
    release(/** @type {number} */ (longArguments.pop()));
  }
  if (words[outputData / 4]) {
    c.fourfold_buffer_free(OUTPUT);
  }
}

/**
 * Calls a C function that returns a status, for the owner that has been entered.
 * @template T
 * @param {() => T} take
 * @param {CFunction} call
 * @param {Argument[]} values
 */
function run(take, call, values) {
  begin();
  try {
    const status = call(...values.map(pass));
    if (status) {
      throw refusal(status);
    }
    return take();
  } catch (error) {
    resetStack();
    throw error;
  } finally {
    end();
  }
}

/**
 * Calls a C function that concerns no object.
 * @template T
 * @param {() => T} take
 * @param {CFunction} call
 * @param {Argument[]} values
 */
export function ask(take, call, ...values) {
  enter(new Map());
  return run(take, call, values);
}

/** A C object with all its memory. Nothing has to free it. */
export class Handle {
  #owner;
  #pointer;
  #free;

  /**
   * @param {Owner} owner
   * @param {number} pointer
   * @param {CFunction} free
   */
  constructor(owner, pointer, free) {
    this.#owner = owner;
    this.#pointer = pointer;
    this.#free = free;
    // Vue and its like then leave it out of their proxies.
    Object.freeze(this);
  }

  /**
   * The object that `make(...values)` leaves in RESULT.
   * @param {CFunction} free
   * @param {CFunction} make
   * @param {Argument[]} values
   */
  static make(free, make, ...values) {
    const owner = new Map();
    enter(owner);
    return new Handle(owner, run(asWord, make, values), free);
  }

  /**
   * The object that `make(this, ...values)` leaves in RESULT. It may share memory with this one,
   * so it is made from a twin, which is then freed.
   * @param {CFunction} free
   * @param {CFunction} make
   * @param {Argument[]} values
   */
  derive(free, make, ...values) {
    const twin = enterTwin(this.#owner);
    const pointer = run(asWord, make, [this.#pointer, ...values]);
    this.#free(this.#pointer);
    return new Handle(twin, pointer, free);
  }

  /**
   * The handle of a game, a setup or a tree. Each has its own name for it, so that a method
   * that is called on the wrong kind of object never reaches C.
   * @param {any} object
   * @returns {Handle}
   */
  static of(object) {
    return object._game ?? object._setup ?? object._tree;
  }

  /**
   * For their constructors: the handle, if `as` is the caller.
   * @param {unknown} value
   */
  static given(value) {
    return value instanceof Handle ? value : null;
  }

  /**
   * @template T
   * @param {new (source: any) => T} Wrapper
   */
  as(Wrapper) {
    return new Wrapper(this);
  }

  /** Its address, which holds until another object is used. */
  enter() {
    enter(this.#owner);
    return this.#pointer;
  }

  /**
   * Calls `call(this, ...values)`, which returns a status, and takes its answer.
   * @template T
   * @param {() => T} take
   * @param {CFunction} call
   * @param {Argument[]} values
   */
  ask(take, call, ...values) {
    return run(take, call, [this.enter(), ...values]);
  }

  /**
   * The same with no answer.
   * @param {CFunction} call
   * @param {Argument[]} values
   */
  tell(call, ...values) {
    run(nothing, call, [this.enter(), ...values]);
  }
}
