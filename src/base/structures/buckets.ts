import { shared } from "./shared-memory.js";

/** Lists of integers by integer key, packed into two typed arrays in shared memory. */
export class Buckets {
  readonly starts: Uint32Array;
  readonly values: Uint32Array;

  /** `fill` runs twice, to count and then to store, and must add the same entries each time. */
  constructor(keys: number, fill: (add: (key: number, value: number) => void) => void) {
    const starts = shared(Uint32Array, keys + 1);
    fill((key) => {
      starts[key + 1]++;
    });
    for (let key = 0; key < keys; key++) starts[key + 1] += starts[key];
    const next = starts.slice(0, keys);
    const values = shared(Uint32Array, starts[keys]);
    fill((key, value) => {
      values[next[key]++] = value;
    });
    this.starts = starts;
    this.values = values;
  }

  /** Gives buckets that were posted from another thread their methods back. */
  static revive(posted: Buckets): Buckets {
    return Object.setPrototypeOf(posted, Buckets.prototype);
  }

  /** The same lists with each value, of those below `bound`, only where it first stands. */
  withoutRepeats(bound: number): Buckets {
    const { starts, values } = this;
    return new Buckets(starts.length - 1, (add) => {
      const lastKeys = new Int32Array(bound).fill(-1);
      for (let key = 0; key < starts.length - 1; key++) {
        for (let at = starts[key]; at < starts[key + 1]; at++) {
          if (lastKeys[values[at]] !== key) add(key, values[at]);
          lastKeys[values[at]] = key;
        }
      }
    });
  }

  size(key: number): number {
    return this.starts[key + 1] - this.starts[key];
  }

  get(key: number): Uint32Array {
    return this.values.subarray(this.starts[key], this.starts[key + 1]);
  }

  at(key: number, position: number): number {
    return this.values[this.starts[key] + position];
  }

  includes(key: number, value: number): boolean {
    for (let at = this.starts[key]; at < this.starts[key + 1]; at++) if (this.values[at] === value) return true;
    return false;
  }
}
