import type { Random } from "../../base/random.js";
import type { Edit, Fact } from "../../graph/fact.js";
import type { SplitGraph } from "../holdout/split-graph.js";
import type { GrowingSubgraph } from "../sample/growing-subgraph.js";

/** A subgraph in the course of being edited. */
export interface Editing {
  split: SplitGraph;
  original: readonly Fact[];
  /** As the edits so far have left them. */
  facts: readonly Fact[];
  random: Random;
}

/**
 * One kind of edit. It answers for its own conditions only. Those that hold for all kinds, that the graphs differ and
 * that no invented fact is true, are checked on whatever it proposes.
 */
export interface Perturbation {
  name: string;
  /** What a graph must have to support it, as the end of "skipped: it needs …". */
  needs: string;
  /** It is on by default only where a graph has amounts or dates. */
  needsValues?: boolean;
  /** Its share of the groups by default, where others have 1. */
  weight?: number;
  /** Set if it is an error of long responses. A short one may have the same name, and then gives its weight to both. */
  length?: "long";
  /** The fewest facts that a subgraph needs for it. */
  fewestFacts: number;
  /** Whether a subgraph grown around this fact can be expected to allow the edit. */
  canEdit(fact: Fact, split: SplitGraph): boolean;
  /** Adds the facts that the edit depends on, before the subgraph grows freely. */
  prepare?(fact: Fact, subgraph: GrowingSubgraph): void;
  /** Edits at the fact, in order of preference. */
  propose(fact: Fact, editing: Editing): Iterable<Edit>;
  /** Whether a further edit may start at a fact that an earlier one made. */
  editsAgain?: boolean;
  /** Its edits per node under the paper's profile, if they are not the usual ones. */
  paperRate?: { min: number; max: number };
}
