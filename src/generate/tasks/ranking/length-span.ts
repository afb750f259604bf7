import type { Fact } from "../../../graph/fact.js";
import type { Writer } from "../../../wording/writer.js";

type Graphs = readonly (readonly Fact[])[];

/** Ratios of the longest graph to the shortest: the widest that wordings bridge at times, and one that they bridge often. */
const WIDEST = 1.2;
const EASY = 1.1;
/** How much later graphs may widen a span that the first ones have already made wide. */
const LEEWAY = 1.02;

const ratioOf = (lengths: readonly number[]) => Math.max(...lengths) / Math.min(...lengths);

/**
 * Keeps the graphs of a family near each other in length, going by one plain wording of each. To learn from drawn
 * wordings that their lengths cannot be matched takes a hundred or more.
 */
export class LengthSpan {
  #lengths: number[];
  readonly #limit: number;

  constructor(
    private readonly writer: Writer,
    first: Graphs,
  ) {
    this.#lengths = first.map((facts) => this.#lengthOf(facts));
    this.#limit = Math.max(EASY, ratioOf(this.#lengths) * LEEWAY);
  }

  get isTooWide(): boolean {
    return ratioOf(this.#lengths) > WIDEST;
  }

  /** Takes the graphs in if they all fit. */
  admit(graphs: Graphs): boolean {
    const lengths = [...this.#lengths];
    for (const facts of graphs) {
      lengths.push(this.#lengthOf(facts));
      if (ratioOf(lengths) > this.#limit) return false;
    }
    this.#lengths = lengths;
    return true;
  }

  #lengthOf(facts: readonly Fact[]): number {
    return this.writer.plainWording(facts).length;
  }
}
