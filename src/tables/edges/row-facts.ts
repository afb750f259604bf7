import { cellAt } from "../../base/columns.js";
import type { Row, Table } from "../../base/table.js";
import { type Source, tidy } from "../../graph/knowledge-graph.js";
import { withoutBiolink } from "../../graph/names.js";
import { itemsIn, plainTerm } from "../containers/cell-terms.js";
import { recordOf } from "../containers/graph-table.js";
import { NodeRegister } from "../nodes/node-register.js";
import { listedId } from "../nodes/node-table.js";
import type { Reading } from "../reading.js";
import type { EdgeLayout } from "./edge-layout.js";
import { EmptyMarkers } from "./empty-markers.js";
import type { OwnLabels } from "./own-labels.js";
import { QUALIFIER_KEYS, qualifiedRelation, UNSAYABLE } from "./qualifiers.js";
import { TableNames } from "./table-names.js";

/** Turns the sound rows of a table of edges into facts. */
export class RowFacts {
  readonly #register: NodeRegister;
  readonly #hasIds: boolean;
  readonly #names: TableNames;
  readonly #markers: EmptyMarkers;
  readonly #qualifiersAt: number[];

  constructor(
    private readonly table: Table,
    private readonly layout: EdgeLayout,
    private readonly reading: Reading,
    own?: OwnLabels,
  ) {
    this.#register = NodeRegister.of(reading);
    this.#hasIds = layout.spaces !== undefined || this.#register.hasIds;
    this.#names = new TableNames(table, layout, reading.builder, own);
    this.#markers = new EmptyMarkers(reading.builder);
    this.#qualifiersAt = QUALIFIER_KEYS.map((key) => layout.header?.cells.indexOf(key) ?? -1);
  }

  add(row: Row, label: string, source: Source): void {
    const { builder } = this.reading;
    const qualifiers = this.#qualifiersIn(row);
    const relation = qualifiers ? qualifiedRelation(label, qualifiers) : label;
    const [heads, tails] = [this.#itemsIn(row, "head"), this.#itemsIn(row, "tail")];
    if (relation === undefined) builder.skip(UNSAYABLE, source);
    else if (heads.length === 0 || tails.length === 0) builder.skip("an empty list", source);
    else if (heads.length > 1 && tails.length > 1) builder.malformed("lists as both head and tail", source);
    else {
      for (const head of heads)
        for (const tail of tails)
          this.#markers.screen(head, relation, tail, source, () => this.#fact(head, relation, tail, row, source));
    }
  }

  finish(): void {
    this.#markers.finish();
    this.#register.addLiterals();
  }

  #qualifiersIn(row: Row): string[] | undefined {
    if (this.table.format !== "delimited" && row.text.includes('_qualifier"')) {
      const record = recordOf(row);
      return QUALIFIER_KEYS.map((key) => String(record[key] ?? ""));
    }
    return this.#qualifiersAt.some((at) => at >= 0) ? this.#qualifiersAt.map((at) => cellAt(row, at)) : undefined;
  }

  #itemsIn(row: Row, role: "head" | "tail"): string[] {
    const cell = tidy(cellAt(row, this.layout.positions[role]));
    if (this.#hasIds && this.reading.builder.isDescribed(cell)) return [cell];
    return itemsIn(plainTerm(cell), this.table.format === "delimited", this.#hasIds);
  }

  #fact(head: string, relation: string, tail: string, row: Row, source: Source): void {
    const { spaces } = this.layout;
    const idOf = (end: string) => (spaces ? end : listedId(end, this.reading));
    if (!this.#hasIds) this.#names.fact(head, relation, tail, row, source);
    else {
      const label = withoutBiolink(this.#names.relation(relation, row));
      this.#register.fact(idOf(head), label, idOf(tail), source, ...(spaces ?? ["", ""]));
    }
  }
}
