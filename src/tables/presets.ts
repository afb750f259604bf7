/** The columns that tell of one end of an edge. */
export interface PresetEnd {
  /** Those of these columns that the table has make up the id. */
  id: string[];
  name?: string;
  type?: string;
}

/** A table of edges as a known program or data set writes it. Of several labels, the first that is there counts. */
export interface EdgePreset {
  name: string;
  head: PresetEnd;
  tail: PresetEnd;
  relation: string[];
  /** The preset fits only if a relation starts with this. */
  relationPrefix?: string;
  negated?: string[];
  /** What a cell of that column holds, in place of true or false. */
  negationWords?: [word: string, isNegated: boolean][];
  /** The ends are ids, which a node table names. */
  usesIds?: boolean;
  /** The node table is the file beside it that has the second of these words in place of the first. */
  nodeFile?: [edges: string, nodes: string];
  /** Rows that fill this column are nodes. */
  nodeColumn?: string;
  /** Without a column for it, the relation is the file's name. */
  isNamedByFile?: boolean;
}

const PRIMEKG = { name: "PrimeKG", relation: ["display_relation", "relation"] };
const DATABASE = { usesIds: true, isNamedByFile: true, negated: ["negated"] };
const RELATION_PROPERTIES = ["relation", "type", "label"];

export const EDGE_PRESETS: readonly EdgePreset[] = [
  {
    ...PRIMEKG,
    head: { id: ["x_index"], name: "x_name", type: "x_type" },
    tail: { id: ["y_index"], name: "y_name", type: "y_type" },
  },
  // Extracts often lack the index, and the ids repeat between sources.
  {
    ...PRIMEKG,
    head: { id: ["x_type", "x_id", "x_name"], name: "x_name", type: "x_type" },
    tail: { id: ["y_type", "y_id", "y_name"], name: "y_name", type: "y_type" },
  },
  { ...PRIMEKG, head: { id: ["x_index"] }, tail: { id: ["y_index"] }, usesIds: true },
  {
    name: "GloBI",
    head: { id: ["sourceTaxonName"] },
    tail: { id: ["targetTaxonName"] },
    relation: ["interpretedInteractionTypeName", "interactionTypeName"],
    negated: ["isNegated", "negated", "argumentTypeName", "argumentTypeId"],
    negationWords: [
      ["support", false],
      ["refute", true],
    ],
  },
  {
    name: "KGX",
    head: { id: ["subject"] },
    tail: { id: ["object"] },
    relation: ["predicate", "relation"],
    relationPrefix: "biolink:",
    negated: ["negated"],
    usesIds: true,
    nodeFile: ["edges.", "nodes."],
  },
  { name: "Hetionet", head: { id: ["source"] }, tail: { id: ["target"] }, relation: ["metaedge"], relationPrefix: "" },
  {
    ...DATABASE,
    name: "Neo4j",
    head: { id: [":START_ID"] },
    tail: { id: [":END_ID"] },
    relation: [":TYPE", ":LABEL", ...RELATION_PROPERTIES],
  },
  {
    ...DATABASE,
    name: "Gremlin",
    head: { id: ["~from"] },
    tail: { id: ["~to"] },
    relation: ["~label", ...RELATION_PROPERTIES],
  },
  {
    ...DATABASE,
    name: "APOC",
    head: { id: ["_start"] },
    tail: { id: ["_end"] },
    relation: ["_type", ...RELATION_PROPERTIES],
    nodeColumn: "_labels",
  },
];

/** The columns of a node's id and types in the exports of Neo4j, Gremlin and APOC. */
export const NODE_PRESETS: readonly { id: string; types: string; needsTypes?: boolean }[] = [
  { id: ":ID", types: ":LABEL" },
  { id: "~id", types: "~label" },
  // MongoDB's documents have an `_id` too.
  { id: "_id", types: "_labels", needsTypes: true },
];

/** What drawing tools such as Gephi put in an edge's `type`. */
export const EDGE_STYLES: ReadonlySet<string> = new Set(
  "directed undirected mutual mixed arrow line curve curved curvedarrow".split(" "),
);
