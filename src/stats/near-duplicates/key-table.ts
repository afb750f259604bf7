export const NONE = -1;

/** Chains the numbers 0..count-1 by a 32-bit hash of each. */
export class KeyTable {
  /** For each member, the one added before it under the same key, or NONE. */
  readonly previous: Int32Array;
  /** A key and its latest member, side by side so that a look-up touches memory once. */
  readonly #slots: Int32Array;

  constructor(count: number) {
    this.previous = new Int32Array(count);
    this.#slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(1.5 * count + 1)));
    this.clear();
  }

  clear(): void {
    this.#slots.fill(NONE);
  }

  /** The member last added under the key, or NONE. */
  latest(key: number): number {
    return this.#slots[this.#find(key) + 1];
  }

  add(key: number, member: number): void {
    const slot = this.#find(key);
    this.previous[member] = this.#slots[slot + 1];
    this.#slots[slot] = key;
    this.#slots[slot + 1] = member;
  }

  #find(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = key & mask;
    while (slots[slot + 1] !== NONE && slots[slot] !== key) slot = (slot + 2) & mask;
    return slot;
  }
}
