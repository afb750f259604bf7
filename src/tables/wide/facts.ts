import { getOrCreate } from "../../base/collections.js";
import { fingerprint } from "../../base/hash.js";
import { counted, fold } from "../../base/text.js";
import type { Source } from "../../graph/knowledge-graph.js";
import { forEachRecord } from "../body.js";
import { asKey } from "../profile.js";
import type { Reading } from "../reading.js";
import { cellReader, type Tail } from "./cells.js";
import { genderOf, isGenderLabel, singular } from "./labels.js";
import type { Link } from "./links.js";
import type { Naming } from "./naming.js";
import type { Plan } from "./plan.js";
import type { Column, Survey } from "./survey.js";

/** The second pass, which turns the rows of wide tables into entities and facts. */
export class FactWriter {
  /** For each column that links lead to, its rows' entities by key. Null where two rows share a key. */
  readonly #entities = new Map<Column, Map<string, string | null>>();
  readonly #done = new Set<Survey>();
  readonly #waiting: [head: string, relation: string, link: Link, cell: string, source: Source][] = [];
  readonly #unread = new Map<Column, { count: number; example: string }>();

  constructor(
    private readonly plans: readonly Plan[],
    private readonly reading: Reading,
  ) {
    for (const { uses } of plans)
      for (const use of uses.values()) if (use.as === "link") this.#entities.set(use.link.by, new Map());
  }

  async write(): Promise<void> {
    // Links mostly lead from larger tables to smaller ones, so in this order few have to wait.
    const bySize = this.plans.toSorted((first, second) => first.table.rowCount - second.table.rowCount);
    for (const plan of bySize) if (plan.naming) await this.#writeTable(plan);
    for (const waiting of this.#waiting.splice(0)) this.#link(...waiting);
    for (const plan of bySize) if (plan.subject) await this.#writeTable(plan);
    for (const waiting of this.#waiting.splice(0)) this.#link(...waiting);
  }

  async #writeTable(plan: Plan): Promise<void> {
    const { table, naming, subject, uses } = plan;
    const { builder } = this.reading;
    const links = [...uses].flatMap(([column, use]) =>
      use.as === "link" && column !== subject?.column ? [{ column, ...use }] : [],
    );
    const readers = [...uses].flatMap(([column, use]) =>
      "relation" in use && use.as !== "link" ? [{ column, read: cellReader(column, use) }] : [],
    );
    for (const [column, use] of uses)
      if ("relation" in use) builder.declare(use.relation, { column: { words: use.relation, header: column.header } });
    const describe = naming && this.#describer(plan, naming);
    const visit = (cells: string[], source: Source) => {
      const name = naming?.nameOf(cells).toLowerCase();
      // That Aspirin has the generic name aspirin makes no statement.
      const tails = readers
        .flatMap(({ column, read }) => read(cells) ?? this.#noteUnread(column, cells))
        .filter((tail) => tail.name.toLowerCase() !== name);
      const head = subject ? this.#find(subject.link, cells[subject.column.at]) : describe?.(cells, tails, source);
      if (!head) return builder.skip(subject ? "a key that leads to no single row" : "a row without a name", source);
      for (const tail of tails) this.#state(head, tail, source);
      for (const { column, relation, link } of links) {
        const cell = cells[column.at];
        if (column.profile.isEmpty(cell)) continue;
        if (this.#done.has(link.target)) this.#link(head, relation, link, cell, source);
        else this.#waiting.push([head, relation, link, structuredClone(cell), source]);
      }
    };
    await forEachRecord(await table.sheet.open(), table.header, this.reading, visit, true);
    this.#done.add(table);
    for (const column of table.columns) {
      const unread = this.#unread.get(column);
      if (!unread) continue;
      builder.warn(
        `${table.path}: left out ${counted(unread.count, "cell")} of "${column.header}" that cannot be read like the others, such as "${unread.example}".`,
      );
    }
  }

  /** Gives the function that makes a row's entity and returns its id. */
  #describer({ table, key, uses }: Plan, naming: Naming) {
    const types = [...(naming.type ? [naming.type] : []), ...(naming.isPerson ? ["person"] : [])];
    const prefix = this.plans.length > 1 ? `${table.name}:` : "";
    const isUnique = ({ profile }: Column) =>
      profile.isComplete && new Set(profile.values.map(asKey)).size === profile.filled;
    const namesAreUnique = naming.columns.length === 1 && isUnique(naming.columns[0]);
    const telling = table.columns.filter((column) => column === key || uses.get(column)?.as === "link");
    const genderColumn = table.columns.find(({ label }) => isGenderLabel(label));
    const targets = table.columns.filter((column) => this.#entities.has(column));
    return (cells: readonly string[], tails: readonly Tail[], source: Source): string | undefined => {
      const name = structuredClone(naming.nameOf(cells));
      if (name === "") return undefined;
      // Namesakes differ by what their rows say, which is the same in every format and order of rows.
      const content = () => [
        ...telling.map(({ at }) => asKey(cells[at])),
        ...tails.map(({ relation, name, value }) => `${relation}=${name}${value?.kind === "flag" ? value.isTrue : ""}`),
      ];
      const id = prefix + name + (namesAreUnique ? "" : ` #${fingerprint(content().sort().join("\t")).toString(36)}`);
      const cell = genderColumn && !genderColumn.profile.isEmpty(cells[genderColumn.at]) ? cells[genderColumn.at] : "";
      const gender = genderOf(cell) ?? (fold(cell) || undefined);
      this.reading.builder.describe({ id, name, types, gender }, source);
      for (const column of targets) {
        const [entities, own] = [this.#entities.get(column), structuredClone(asKey(cells[column.at]))];
        if (own !== "") entities?.set(own, entities.has(own) && entities.get(own) !== id ? null : id);
      }
      return id;
    };
  }

  #state(head: string, { relation, name, value }: Tail, source: Source): void {
    const { builder } = this.reading;
    if (value) builder.value(head, relation, name, value, source);
    else {
      const id = `${relation}/${name}`;
      if (!builder.isDescribed(id)) builder.describe({ id, name, types: [singular(relation)] }, source);
      builder.fact(head, relation, id, source);
    }
  }

  #find({ by }: Link, cell: string): string | undefined {
    return this.#entities.get(by)?.get(asKey(cell)) ?? undefined;
  }

  #link(head: string, relation: string, link: Link, cell: string, source: Source): void {
    const tail = this.#find(link, cell);
    if (tail) this.reading.builder.fact(head, relation, tail, source);
    else this.reading.builder.skip("a key that leads to no single row", source);
  }

  #noteUnread(column: Column, cells: readonly string[]): Tail[] {
    const example = cells[column.at].slice(0, 40);
    const unread = getOrCreate(this.#unread, column, () => ({ count: 0, example }));
    unread.count++;
    if (example < unread.example) unread.example = example;
    return [];
  }
}
