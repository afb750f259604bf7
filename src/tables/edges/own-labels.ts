import { getOrCreate } from "../../base/collections.js";
import { cellAt } from "../../base/formats/columns.js";
import type { Table } from "../../base/formats/table.js";
import { compareText } from "../../base/text.js";
import { tidy } from "../../graph/knowledge-graph.js";
import { localName, readable } from "../../graph/local-name.js";
import { plainTerm } from "../containers/cell-terms.js";
import type { EdgePlan } from "./edge-plan.js";

const LABEL = /(rdf-schema#|^rdfs:)label$|(core#|^skos:)prefLabel$|(schema\.org\/|foaf\/0\.1\/|^schema:|^foaf:)name$/;
const TYPE = /(rdf-syntax-ns#|^rdf:)type$/;
const ANNOTATION = /(rdf-schema#|^rdfs:)(comment|seeAlso|isDefinedBy)$|(core#|^skos:)altLabel$|(owl#|^owl:)sameAs$/;

/** Whether a row with this predicate describes its subject, and so is no fact. */
export const describes = (predicate: string): boolean => [LABEL, TYPE, ANNOTATION].some((form) => form.test(predicate));

export interface OwnLabels {
  names: Map<string, { text: string; rank: number }>;
  types: Map<string, string[]>;
}

/** The names and types that a table of RDF triples gives in its own rows. The language asked for wins, then none. */
export async function ownLabels(table: Table, plan: EdgePlan, language = "en"): Promise<OwnLabels> {
  const { names, types }: OwnLabels = { names: new Map(), types: new Map() };
  const base = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  for await (const rows of table.rows) {
    for (const row of rows) {
      const term = (at?: number) => tidy(plainTerm(cellAt(row, at)));
      const predicate = term(plan.relation?.at);
      if (!describes(predicate)) continue;
      const [subject, text] = [term(plan.head.at), term(plan.tail.at)];
      if (TYPE.test(predicate)) getOrCreate(types, subject, (): string[] => []).push(readable(localName(text)));
      if (!LABEL.test(predicate) || text === "") continue;
      const tag = /"@([a-z][\w-]*)/i.exec(row.text)?.[1];
      const rank = tag === undefined ? 1 : base(tag) === base(language) ? 0 : 2;
      const best = names.get(subject);
      if (!best || (rank - best.rank || compareText(text, best.text)) < 0) names.set(subject, { text, rank });
    }
  }
  return { names, types };
}
