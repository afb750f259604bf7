const FIRST_SLOTS = 2 ** 9;

/** Numbers distinct 32-bit hashes from 0, in the order in which they come. A typed table spares a Map lookup for each word. */
export class HashNumbering {
  size = 0;
  /** A hash, and 1 more than its number. */
  #slots = new Int32Array(2 * FIRST_SLOTS);

  numberOf(hash: number): number {
    const slots = this.#slots;
    const slot = find(slots, hash);
    if (slots[slot + 1] !== 0) return slots[slot + 1] - 1;
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    if (4 * this.size > slots.length) this.#grow();
    return this.size - 1;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = find(this.#slots, old[from]);
      this.#slots[slot] = old[from];
      this.#slots[slot + 1] = old[from + 1];
    }
  }
}

function find(slots: Int32Array, hash: number): number {
  const mask = slots.length - 2;
  let slot = (hash ^ (hash >> 13)) & mask;
  while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
  return slot;
}
