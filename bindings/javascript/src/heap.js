// The module's allocator, which lets JavaScript's collector free what C allocates.
//
// Finalizers would not do, since they never run during a synchronous loop. Instead the module's
// memory is a cache of a few slots of each size. Every block belongs to an owner, such as one game.
// When its slot is needed for another, its bytes move into an ordinary array; and before the owner
// is used again they move back, to the same address, so that C's pointers hold. The blocks of an
// owner that has been dropped are thus pushed out in time, and are then plain garbage.
import { bytes, growTo, host, resetStack } from "./instance.js";

const SMALLEST_POWER = 6;
const LARGEST_POWER = 30;
// How many slots of one size there are before blocks are pushed out.
const MOST_SLOTS = 64;
const FEWEST_SLOTS = 3;
const BYTES_FOR_A_SIZE = 4 << 20;

/**
 * @typedef {{slots: Slot[], vacated: Slot[], oldest: number, size: number}} Pool
 * @typedef {{address: number, pool: Pool, block: Block | null, isListed: boolean}} Slot
 * @typedef {{slot: Slot, length: number, saved: Uint8Array | null}} Block
 * @typedef {Map<number, Block>} Owner Its blocks, by address.
 */

/** @type {Pool[]} */
const pools = Array.from({ length: LARGEST_POWER + 1 }, (_, power) => ({
  slots: [],
  vacated: [],
  oldest: 0,
  size: 2 ** power,
}));
let top = bytes.length;

/** @type {Owner} */
const NOBODY = new Map();

/**
 * All of its blocks are in their slots, and new ones become its own.
 * @type {Owner}
 */
let current = NOBODY;

/** @param {Slot} slot */
function pushOut(slot) {
  const { block, address } = slot;
  if (block?.saved && block.saved.length === block.length) {
    block.saved.set(bytes.subarray(address, address + block.length));
  } else if (block) {
    block.saved = bytes.slice(address, address + block.length);
  }
  slot.block = null;
}

/** @param {Pool} pool */
function vacatedSlot(pool) {
  for (let slot; (slot = pool.vacated.pop());) {
    slot.isListed = false;
    if (!slot.block) {
      return slot;
    }
  }
  return null;
}

/** @param {Pool} pool */
function newSlot(pool) {
  if (!growTo(top + pool.size)) {
    return null;
  }
  /** @type {Slot} */
  const slot = { address: top, pool, block: null, isListed: false };
  top += pool.size;
  pool.slots.push(slot);
  return slot;
}

/** @param {Pool} pool */
function slotOfAnother(pool) {
  for (let tries = pool.slots.length; tries > 0; tries--) {
    const slot = pool.slots[pool.oldest];
    pool.oldest = (pool.oldest + 1) % pool.slots.length;
    if (!current.has(slot.address)) {
      pushOut(slot);
      return slot;
    }
  }
  return null;
}

/** @param {number} size */
function findSlot(size) {
  const pool = pools[size <= 1 << SMALLEST_POWER ? SMALLEST_POWER : 32 - Math.clz32(size - 1)];
  if (!pool) {
    return null;
  }
  const enough = Math.max(FEWEST_SLOTS, Math.min(MOST_SLOTS, BYTES_FOR_A_SIZE / pool.size));
  return (
    vacatedSlot(pool) ??
    (pool.slots.length < enough ? newSlot(pool) : null) ??
    slotOfAnother(pool) ??
    newSlot(pool)
  );
}

/**
 * C's `free`.
 * @param {number} address
 */
export function release(address) {
  const { slot } = /** @type {Block} */ (current.get(address));
  current.delete(address);
  slot.block = null;
  if (!slot.isListed) {
    slot.pool.vacated.push(slot);
    slot.isListed = true;
  }
}

/**
 * C's `realloc`: the new address, or 0.
 * @param {number} address
 * @param {number} length
 */
export function resize(address, length) {
  const old = current.get(address);
  if (old && length <= old.slot.pool.size) {
    old.length = length;
    return address;
  }
  const slot = findSlot(length);
  if (!slot) {
    return 0;
  }
  slot.block = { slot, length, saved: null };
  current.set(slot.address, slot.block);
  if (old) {
    bytes.copyWithin(slot.address, address, address + old.length);
    release(address);
  }
  return slot.address;
}

host.resize = resize;
host.release = release;

/** @param {Owner} owner */
export function enter(owner) {
  if (owner === current) {
    return;
  }
  resetStack();
  // Nobody is current meanwhile, in case this throws when it is half done.
  current = NOBODY;
  for (const block of owner.values()) {
    const { slot, saved } = block;
    if (slot.block !== block && saved) {
      pushOut(slot);
      bytes.set(saved, slot.address);
      slot.block = block;
    }
  }
  current = owner;
}

/**
 * Enters a new owner that has a copy of each of this one's blocks, at the same address.
 * @param {Owner} original
 */
export function enterTwin(original) {
  enter(original);
  current = NOBODY;
  /** @type {Owner} */
  const twin = new Map();
  for (const { slot, length } of original.values()) {
    pushOut(slot);
    slot.block = { slot, length, saved: null };
    twin.set(slot.address, slot.block);
  }
  return (current = twin);
}
