import { getOrCreate } from "../base/collections.js";
import type { GraphIndex } from "../graph/graph-index.js";
import type { ColumnOrigin } from "../graph/knowledge-graph.js";
import type { Meanings } from "../graph/meaning/relation.js";

/**
 * Which relations come from one column of a table. A column by period gives a relation for each period, such as "life
 * exp in 1992", and counts as one wherever relations are balanced or reported on. Any other relation is its own column.
 */
export class Columns {
  readonly isFromTable: boolean;
  readonly hasPeriods: boolean;
  readonly #labels: readonly string[];
  readonly #origins: Map<string, ColumnOrigin | undefined>;
  readonly #columnOf: number[];
  readonly #periodOf: (string | undefined)[];

  constructor({ labels, declarations }: GraphIndex, { relations }: Meanings) {
    this.#labels = labels;
    this.#origins = new Map(declarations.map(([label, { column }]) => [label, column]));
    const firsts = new Map<string, number>();
    this.#columnOf = relations.map(({ id, label }) =>
      label < 0 ? id : getOrCreate(firsts, this.nameOf(label), () => id),
    );
    this.#periodOf = relations.map(({ label }) => this.originOf(label)?.period);
    this.isFromTable = declarations.some(([, { column }]) => column);
    this.hasPeriods = this.#periodOf.some(Boolean);
  }

  /** A column has the number of its first relation. */
  columnOf(relation: number): number {
    return this.#columnOf[relation];
  }

  periodOf(relation: number): string | undefined {
    return this.#periodOf[relation];
  }

  originOf(label: number): ColumnOrigin | undefined {
    return this.#origins.get(this.#labels[label]);
  }

  /** A label without its period. */
  nameOf(label: number): string {
    return this.originOf(label)?.words ?? this.#labels[label];
  }
}
