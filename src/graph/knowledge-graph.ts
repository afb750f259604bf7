import type { MultiDirectedGraph } from "graphology";
import type { Value } from "../values/value.js";

export const ARTICLES = ["the", "a", "none"] as const;

export type Entity = {
  /** What the source calls it. Two entities may share a name, never an id. */
  id: string;
  name: string;
  types: string[];
  /** What the name takes in running text. Guessed if absent, as is `plural`. */
  article?: (typeof ARTICLES)[number];
  plural?: boolean;
  /** As the source words it, such as "female". It allows "he" or "she". */
  gender?: string;
  /** Exact synonyms of the name. */
  aliases?: string[];
  /** Entities of one family, such as a drug's strengths, share a split. */
  family?: string;
  /** Present if it is no entity in its own right, but a value of one relation. */
  value?: Value;
};

/** The column of a wide table that a relation comes from. Its label is `words`, followed by `period` if there is one. */
export type ColumnOrigin = {
  /** What the column holds, without its unit and period, as it stands within a sentence: "net weight", "IPv6 support". */
  words: string;
  /** The same, as the header writes it but with blanks for underscores: "Net Weight". */
  header: string;
  /** When the fact holds, with its preposition: "in 1992", "on 5 February 2010", "for 2019/20". */
  period?: string;
  /** The user typed `words`, so they are used as they are. */
  isGiven?: boolean;
  /** A cell may hold several items. */
  isList?: boolean;
  /** It tells of real people under their own names, and an invented value could harm them. */
  isDelicate?: boolean;
};

/** What a source says about a relation, as an ontology does. The logic means what it means in a template pack. */
export type Declaration = {
  symmetric?: boolean;
  transitive?: boolean;
  inverses?: string[];
  implies?: string[];
  column?: ColumnOrigin;
};

/** One node per entity and one edge per distinct fact. Keys are integers, since graphology trips on `constructor`. */
export type KnowledgeGraph = MultiDirectedGraph<
  Entity,
  { relation: string },
  { declarations?: [string, Declaration][] }
>;

export interface Source {
  file: string;
  line?: number;
}

export interface SkippedRow extends Source {
  reason: string;
}

/** What became of the rows that gave no new fact. */
export interface ReadingNotes {
  skipped: SkippedRow[];
  /** Rows that repeat a fact already read. */
  repeats: number;
  warnings: string[];
  /** Present if a file gives some edges no direction. */
  undirected?: boolean;
  /** For each table, a sentence that says what a row was taken to be. */
  rows?: { table: string; text: string }[];
}

export const NO_NAME = "an entity with an id but no name";

export const UNDIRECTED_NOTE =
  "the source gives edges no direction. They were read in the order of their ends, so directed facts may be backwards.";

export interface LoadedGraph extends ReadingNotes {
  graph: KnowledgeGraph;
}

export function tidy(text: string): string {
  return /^[!-~]+( [!-~]+)*$/.test(text) ? text : text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
