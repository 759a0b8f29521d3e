// The WebAssembly module. It is part of the script and starts at once, so that an import needs no
// fetch, no await and no help from a bundler.
import binary from "fourfold-binary";

const PAGE_BYTES = 65536;
const BAD_FILE = 8;

/** What the module calls. heap.js and read.js fill these in. */
export const host = {
  /** @type {(address: number, size: number) => number} */
  resize: () => 0,
  /** @type {(address: number) => void} */
  release: () => {},
  /** @type {(address: number, capacity: number) => number} */
  read: () => 0,
};

function instantiate() {
  const code = new Uint8Array(binary.length);
  for (let i = 0; i < code.length; i++) {
    code[i] = binary.charCodeAt(i) - 61;
  }
  /** @type {typeof host} */
  const calls = {
    resize: (address, size) => host.resize(address, size >>> 0),
    release: (address) => host.release(address),
    read: (address, capacity) => host.read(address, capacity),
  };
  // libc's snprintf refers to these, though the core never writes to a file.
  const files = { fd_close: () => BAD_FILE, fd_seek: () => BAD_FILE, fd_write: () => BAD_FILE };
  const imports = { host: calls, wasi_snapshot_preview1: files };
  return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports;
}

const exported = instantiate();
const memory = /** @type {WebAssembly.Memory} */ (exported.memory);
const stackPointer = /** @type {WebAssembly.Global} */ (exported.__stack_pointer);
const stackTop = stackPointer.value;

/** @typedef {(...values: (number | bigint | boolean)[]) => number} CFunction */

/** The functions of fourfold.h and of ../module. */
export const c = /** @type {{[name: string]: CFunction}} */ (exported);

/** Views of the memory. They are replaced when it grows, so do not keep one across a call. */
export let bytes = new Uint8Array(memory.buffer);
export let words = new Int32Array(memory.buffer);

/**
 * Makes the memory reach this far, if it can.
 * @param {number} end
 */
export function growTo(end) {
  if (end > bytes.length) {
    try {
      memory.grow(Math.ceil((end - bytes.length) / PAGE_BYTES));
    } catch {
      return false;
    }
    bytes = new Uint8Array(memory.buffer);
    words = new Int32Array(memory.buffer);
  }
  return true;
}

/** C cannot unwind its stack when an exception passes through it. */
export function resetStack() {
  stackPointer.value = stackTop;
}
