import { increment } from "../../base/collections.js";
import { cellAt } from "../../base/formats/columns.js";
import type { Row, Table } from "../../base/formats/table.js";
import { counted } from "../../base/text.js";
import { type Source, tidy } from "../../graph/knowledge-graph.js";
import { withoutBiolink } from "../../graph/names.js";
import { isCertainGap } from "../../values/gaps.js";
import { itemsIn, plainTerm } from "../containers/cell-terms.js";
import { recordOf } from "../containers/graph-table.js";
import { NodeRegister } from "../nodes/node-register.js";
import { listedId } from "../nodes/node-table.js";
import type { Reading } from "../reading.js";
import type { EdgePlan, Part } from "./edge-plan.js";
import { EndGaps } from "./end-gaps.js";
import type { OwnLabels } from "./own-labels.js";
import { QUALIFIER_KEYS, qualifiedRelation, UNSAYABLE } from "./qualifiers.js";
import { TableNames } from "./table-names.js";

type Fact = [head: string, relation: string, tail: string, row: Row, source: Source];

/** Turns the sound rows of a table of edges into facts. */
export class RowFacts {
  readonly #register: NodeRegister;
  readonly #hasIds: boolean;
  readonly #names: TableNames;
  readonly #gaps: EndGaps<Fact>;
  readonly #qualifiersAt: number[];

  constructor(
    private readonly table: Table,
    private readonly plan: EdgePlan,
    private readonly reading: Reading,
    own?: OwnLabels,
  ) {
    this.#register = NodeRegister.of(reading);
    this.#hasIds = plan.usesIds || this.#register.hasIds;
    this.#names = new TableNames(table, plan, reading.builder, own);
    this.#gaps = new EndGaps((cell) => reading.builder.isDescribed(cell));
    this.#qualifiersAt = QUALIFIER_KEYS.map((key) => plan.header?.cells.indexOf(key) ?? -1);
  }

  add(row: Row, label: string, source: Source): void {
    const { builder } = this.reading;
    const qualifiers = this.#qualifiersIn(row);
    const relation = qualifiers ? qualifiedRelation(label, qualifiers) : label;
    const [heads, tails] = [this.#endsIn(row, this.plan.head, source), this.#endsIn(row, this.plan.tail, source)];
    if (relation === undefined) builder.skip(UNSAYABLE, source);
    else if (relation !== "" && isCertainGap(relation)) builder.skip(`${relation} marks an empty cell`, source);
    else if (heads.length === 0 || tails.length === 0) builder.skip("an empty list", source);
    else if (heads.length > 1 && tails.length > 1) builder.malformed("lists as both head and tail", source);
    else {
      for (const head of heads)
        for (const tail of tails)
          if (this.#gaps.doubts(head, relation, tail))
            this.#gaps.hold(head, relation, tail, [head, relation, tail, row, source]);
          else this.#fact(head, relation, tail, row, source);
    }
  }

  finish(): void {
    const { builder } = this.reading;
    const doubtful = new Map<string, number>();
    for (const { item, gap } of this.#gaps.finish()) {
      if (gap === undefined) this.#fact(...item);
      else builder.skip(`${gap} marks an empty cell`, item[4]);
      if (gap !== undefined && !isCertainGap(gap)) increment(doubtful, gap);
    }
    for (const [gap, count] of doubtful)
      builder.warn(
        `${this.table.path}: "${gap}" in ${counted(count, "row")} was read as an empty cell. If it is a name, list it in a node table.`,
      );
    this.#register.addLiterals();
  }

  #qualifiersIn(row: Row): string[] | undefined {
    if (this.table.format !== "delimited" && row.text.includes('_qualifier"')) {
      const record = recordOf(row);
      return QUALIFIER_KEYS.map((key) => String(record[key] ?? ""));
    }
    return this.#qualifiersAt.some((at) => at >= 0) ? this.#qualifiersAt.map((at) => cellAt(row, at)) : undefined;
  }

  /** The ids or names that a row gives for one end. */
  #endsIn(row: Row, { at, entity }: Part, source: Source): string[] {
    const { builder } = this.reading;
    if (entity) {
      const name = cellAt(row, at);
      if (isCertainGap(name)) return [name];
      const id = entity.prefix + entity.key.map((column) => cellAt(row, column)).join(":");
      if (!builder.isDescribed(id)) builder.describe({ id, name, types: [cellAt(row, entity.type)] }, source);
      return [id];
    }
    const cell = tidy(cellAt(row, at));
    if (this.#hasIds && builder.isDescribed(cell)) return [cell];
    return itemsIn(plainTerm(cell), this.table.format === "delimited", this.#hasIds);
  }

  #fact(head: string, relation: string, tail: string, row: Row, source: Source): void {
    const { plan, reading } = this;
    if (plan.head.entity && plan.tail.entity) reading.builder.fact(head, relation, tail, source);
    else if (!this.#hasIds) this.#names.fact(head, relation, tail, row, source);
    else {
      const idOf = (end: string) => (plan.usesIds ? end : listedId(end, reading));
      const label = withoutBiolink(this.#names.relation(relation, row));
      this.#register.fact(idOf(head), label, idOf(tail), source, plan.head.space, plan.tail.space);
    }
  }
}
