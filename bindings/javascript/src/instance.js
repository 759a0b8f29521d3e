// The WebAssembly module. It is part of the script and starts at once, so that an import needs no
// fetch, no await and no help from a bundler.
import binary from "fourfold-binary";
import { decompress } from "fzstd";

const PAGE_BYTES = 65536;
const BAD_FILE = 8;

// The first pages hold the stack and the data. Below 2 GiB, an address is positive as an int32.
const memory = new WebAssembly.Memory({ initial: 32, maximum: 32767 });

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
  const text = atob(binary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < packed.length; i++) {
    packed[i] = text.charCodeAt(i);
  }
  const code = /** @type {BufferSource} */ (decompress(packed));
  /** @type {typeof host} */
  const calls = {
    resize: (address, size) => host.resize(address, size >>> 0),
    release: (address) => host.release(address),
    read: (address, capacity) => host.read(address, capacity),
  };
  // libc's snprintf refers to these, though the core never writes to a file.
  const files = { fd_close: () => BAD_FILE, fd_seek: () => BAD_FILE, fd_write: () => BAD_FILE };
  const imports = { env: { memory }, host: calls, wasi_snapshot_preview1: files };
  return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports;
}

const exported = instantiate();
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
