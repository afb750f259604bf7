import type { Fact } from "../../graph/fact.js";
import type { Quantity } from "../../values/value.js";

export const SOURCE_FORMATS = ["prose", "json", "table"] as const;
export const TONES = ["plain", "confident", "hedged"] as const;

/** What a source could say of an entity: its tails by one relation. */
export interface Slot {
  head: number;
  relation: number;
}

/** One piece of what a retriever returns. Chunks are numbered from 1, in their order. */
export interface Chunk {
  format: (typeof SOURCE_FORMATS)[number];
  facts: Fact[];
  /** What a record shows as null and a table as a blank. Prose leaves it out. */
  gaps: Slot[];
}

/** What is computed from one relation of some entities. The statement names them all, so that it is plainly about the source. */
interface Derived {
  relation: number;
  among: number[];
}

/** One thing that a response says. */
export type Assertion =
  /** With `rounded`, that amount is said in place of the tail, and marked as rounded. */
  | { kind: "fact"; fact: Fact; rounded?: Quantity }
  /** How many of `among` have this tail. Without one, how many tails the source lists for the one entity in `among`. */
  | (Derived & { kind: "count"; tail?: number; count: number })
  /** A difference is the first entity's amount less the second's, and is positive. */
  | (Derived & { kind: "total"; operation: "sum" | "difference"; value: Quantity })
  /** Of dates, the highest is the latest. */
  | (Derived & { kind: "extreme"; end: "highest" | "lowest"; entity: number })
  /** All of `among` have this tail, none has, or only `entity` has. */
  | (Derived & { kind: "all"; quantifier: "all" | "none" | "only"; tail: number; entity?: number })
  /** That the source does not say. */
  | (Slot & { kind: "refusal" });

/** Assertions that are told together: a paragraph, some items of a list, or a row of a table. */
export interface Section {
  /** The entity that it is about. Absent where it compares several. */
  subject?: number;
  assertions: Assertion[];
  /** The positions of the chunks that it rests on, from 0. */
  chunks: number[];
}

/** A response before it is put into words. Its opening, citations and closing line assert nothing. */
export interface ResponsePlan {
  sections: Section[];
  format: "paragraphs" | "list" | "table";
  tone: (typeof TONES)[number];
  hasOpening: boolean;
  hasCitations: boolean;
  hasClosing: boolean;
}

/** The one difference between a right response and its wrong twin. */
export interface Slip {
  /** One of the plan's assertions, or several that stand together. */
  right: Assertion[];
  wrong: Assertion[];
}

/** A response in words. `span` is where the slip stands in it, or its right counterpart, in UTF-16 units. */
export interface Written {
  text: string;
  span: [start: number, end: number];
}
