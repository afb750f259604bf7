import { cellAt } from "../../base/formats/columns.js";
import type { Row, Table } from "../../base/formats/table.js";

import { isCode } from "../../graph/coded-names.js";
import type { GraphBuilder } from "../../graph/graph-builder.js";
import { type Source, tidy } from "../../graph/knowledge-graph.js";
import { isOpaque, localName, readable, relationOfAddress } from "../../graph/local-name.js";
import { plainTerm } from "../containers/cell-terms.js";
import { rowsBelow } from "../header.js";
import type { EdgePlan } from "./edge-plan.js";
import type { Role } from "./edge-words.js";
import { describes, type OwnLabels } from "./own-labels.js";

const IRI = /^(?:[a-z][a-z\d+.-]*:\/\/|urn:)\S+$/i;
const CURIE = /^[a-z][\w-]*:[^\s:/]\S*$/;
/** ConceptNet's paths give the language, the term, and perhaps a part of speech and a sense. */
const CONCEPT = /^(?:https?:\/\/[\w.]*conceptnet\.io)?\/c\/[a-z-]+\/([^/]+)/;

/** Whether a row is written as RDF writes a triple. */
export const isRdf = (head: string, relation: string): boolean =>
  IRI.test(head) || ((head.startsWith("_:") || CURIE.test(head)) && (CURIE.test(relation) || IRI.test(relation)));

function wordsOf(address: string): string | undefined {
  const concept = CONCEPT.exec(address)?.[1];
  if (concept) return tidy(concept.replaceAll("_", " "));
  const local = localName(address);
  return isOpaque(local) ? undefined : readable(local);
}

/** Names the entities and relations of a table that has no node table: by its label columns, or as RDF names an IRI. */
export class TableNames {
  readonly #hasLabels: boolean;
  /** Where nothing has a name, the codes stay, and the graph gets a warning. */
  readonly #keepsCodes: boolean;

  constructor(
    table: Table,
    private readonly plan: EdgePlan,
    private readonly builder: GraphBuilder,
    private readonly own?: OwnLabels,
  ) {
    const rows = rowsBelow(table, plan.header);
    this.#hasLabels = (plan.head.label ?? plan.relation?.label ?? plan.tail.label) !== undefined;
    const isNamed = (row: Row, role: Role) => this.#nameOf(plainTerm(cellAt(row, plan[role]?.at)), row, role);
    this.#keepsCodes = !own?.names.size && !rows.some((row) => isNamed(row, "head") && isNamed(row, "tail"));
  }

  fact(head: string, relation: string, tail: string, row: Row, source: Source): void {
    const { builder } = this;
    // Beside a plain head, an address is a home page or the like, and its last part is no name.
    const isLinked = isRdf(head, relation) || CONCEPT.test(head);
    if (!(isLinked || this.#hasLabels) || head === "" || tail === "") builder.fact(head, relation, tail, source);
    else if (describes(relation)) builder.skip("a label, a type or a comment", source);
    else {
      const ends = [this.#entity(head, row, "head", isLinked), this.#entity(tail, row, "tail", isLinked)];
      if (!this.#keepsCodes && ends.some(({ id, name }) => !name && !builder.isDescribed(id))) {
        builder.skip("an entity with an id but no name", source);
        return;
      }
      for (const { id, name = id } of ends)
        if (!builder.isDescribed(id)) builder.describe({ id, name, types: this.own?.types.get(id) ?? [] }, source);
      builder.fact(ends[0].id, this.relation(relation, row), ends[1].id, source);
    }
  }

  #entity(cell: string, row: Row, role: Role, isLinked: boolean): { id: string; name?: string } {
    const name = isLinked ? this.#nameOf(cell, row, role) : (this.#labelOf(cell, row, role) ?? cell);
    return { id: CONCEPT.exec(cell)?.[0] ?? cell, name };
  }

  #nameOf(cell: string, row: Row, role: Role): string | undefined {
    if (cell.startsWith("_:")) return this.own?.names.get(cell)?.text;
    const isAddress = IRI.test(cell) || CURIE.test(cell) || CONCEPT.test(cell);
    return this.#labelOf(cell, row, role) ?? (isAddress ? wordsOf(cell) : cell);
  }

  #labelOf(cell: string, row: Row, role: Role): string | undefined {
    const label = tidy(plainTerm(cellAt(row, this.plan[role]?.label)));
    if (label === "") return this.own?.names.get(cell)?.text;
    if (!(IRI.test(cell) || CURIE.test(cell) || isCode(cell))) return undefined;
    // A label service fills in a missing label with the id.
    return label === cell || (label === localName(cell) && isOpaque(label)) ? undefined : label;
  }

  relation(cell: string, row: Row): string {
    return this.#labelOf(cell, row, "relation") ?? relationOfAddress(cell);
  }
}
