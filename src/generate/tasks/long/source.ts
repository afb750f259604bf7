import type { Fact } from "../../../graph/fact.js";
import type { Chunk, Slot } from "../../../wording/responses/structure.js";
import type { SplitGraph } from "../../holdout/split-graph.js";

/** What a source shows of one slot. */
export interface Listing extends Slot {
  facts: Fact[];
}

/** A chunk, by the entities that it is about. */
export interface Outline {
  format: Chunk["format"];
  subjects: number[];
}

/**
 * What a retriever returns, before it is worded. Every fact leads from a subject to something that is no subject, and each
 * subject is in one chunk. So all that the source says of an entity is in that entity's listings.
 */
export class Source {
  readonly #listings: Map<number, Listing[]>;
  readonly withheld: Listing[] = [];

  constructor(
    readonly split: SplitGraph,
    private readonly outlines: readonly Outline[],
    listings: ReadonlyMap<number, Listing[]>,
  ) {
    this.#listings = new Map(listings);
  }

  get subjects(): number[] {
    return [...this.#listings.keys()];
  }

  get facts(): Fact[] {
    return this.subjects.flatMap((subject) => this.factsOf(subject));
  }

  /** What it says of some of its subjects. */
  about(subjects: readonly number[]): Source {
    const listings = new Map(subjects.map((subject) => [subject, this.listingsOf(subject)]));
    return new Source(this.split, this.outlines, listings);
  }

  listingsOf(subject: number): Listing[] {
    return this.#listings.get(subject) ?? [];
  }

  factsOf(subject: number): Fact[] {
    return this.listingsOf(subject).flatMap(({ facts }) => facts);
  }

  listingAt({ head, relation }: Slot): Listing | undefined {
    return this.listingsOf(head).find((listing) => listing.relation === relation);
  }

  /** The listings of one relation that a reader could not confuse with another of their subject's. */
  column(relation: number): Listing[] {
    const listings = this.subjects.flatMap((head) => this.listingAt({ head, relation }) ?? []);
    return listings.filter((listing) => !this.hasRival(listing));
  }

  /** Whether the subject has a listing by a like relation, which a reader could count with this one. */
  hasRival({ head, relation }: Slot): boolean {
    const { logic } = this.split.domain;
    return this.listingsOf(head).some(
      (other) => other.relation !== relation && logic.areAkin(relation, other.relation),
    );
  }

  chunkOf(subject: number): number {
    return this.outlines.findIndex(({ subjects }) => subjects.includes(subject));
  }

  formatOf(subject: number): Chunk["format"] {
    return this.outlines[this.chunkOf(subject)].format;
  }

  withhold(listing: Listing): void {
    const rest = this.listingsOf(listing.head).filter((other) => other !== listing);
    this.#listings.set(listing.head, rest);
    this.withheld.push(listing);
  }

  /** A record has a gap for what was withheld. A table has one in each empty cell as well. */
  chunks(): Chunk[] {
    return this.outlines.map(({ format, subjects }) => {
      const facts = subjects.flatMap((subject) => this.factsOf(subject));
      const withheld = format === "prose" ? [] : this.withheld.filter(({ head }) => subjects.includes(head));
      const columns = [...new Set([...facts, ...withheld].map(({ relation }) => relation))];
      const slots =
        format === "table" ? subjects.flatMap((head) => columns.map((relation) => ({ head, relation }))) : withheld;
      const gaps = slots.filter((slot) => !this.listingAt(slot)).map(({ head, relation }) => ({ head, relation }));
      return { format, facts, gaps };
    });
  }
}
