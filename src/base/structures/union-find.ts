/** Disjoint sets over 0..count-1. A set's root is its smallest member, whatever the order of joining. */
export class UnionFind {
  readonly #parents: Uint32Array;

  constructor(count: number) {
    this.#parents = new Uint32Array(count).map((_, member) => member);
  }

  root(member: number): number {
    const parents = this.#parents;
    let current = member;
    while (parents[current] !== current) {
      parents[current] = parents[parents[current]];
      current = parents[current];
    }
    return current;
  }

  join(first: number, second: number): void {
    const [a, b] = [this.root(first), this.root(second)];
    this.#parents[Math.max(a, b)] = Math.min(a, b);
  }
}
