/** How a fact places its ends in a hierarchy: the lower one is a kind or a part of the upper one, or merely comes before it. */
export interface Rank {
  by: "kind" | "whole" | "order";
  upper: "head" | "tail";
}

/** What a relation means. Several of a graph's labels may share it, and a pack may name one that the graph lacks. */
export interface RelationMeaning {
  id: number;
  name: string;
  /** Its commonest label in the graph, or -1 if the graph does not have it. */
  label: number;
  /** A pack describes it, and not as a draft. Else it may be transitive, or another relation's synonym. */
  isVouchedFor: boolean;
  /** As declared: absent means that nobody has said. */
  symmetric?: boolean;
  transitive: boolean;
  inverses: number[];
  implies: number[];
  contrasts: number[];
  /** Relations too close to this one to count as different, whichever way round: declared, detected or by name. */
  overlaps: Set<number>;
  /** Its duplicates and inverses are too many to look for, so it overlaps every relation. */
  isCrowded?: boolean;
  /** It makes one end a kind of the other, or puts one within the other. */
  nests?: "kind" | "whole";
  /** Present if its facts may form a hierarchy: as declared, by its label or by their shape. */
  rank?: Rank;
  /** A head has one tail at most, as declared or as nearly all do. */
  isSingle?: boolean;
  /** A pack or the lexicon says so. */
  isKnownSingle?: boolean;
  /** Such as a partner, a religion or an illness. */
  isSensitive?: boolean;
  /** Edits are aimed at other relations. */
  isSpared?: boolean;
}

export interface Meanings {
  relations: RelationMeaning[];
  /** The relation of each of the graph's labels. */
  relationOf: number[];
}
