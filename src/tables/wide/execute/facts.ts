import { getOrCreate } from "../../../base/collections.js";
import { fingerprint } from "../../../base/hash.js";
import { counted, fold, foldLabel } from "../../../base/text.js";
import { singular } from "../../../base/words/singular.js";
import type { GraphBuilder } from "../../../graph/graph-builder.js";
import type { Source } from "../../../graph/knowledge-graph.js";
import { asKey } from "../../profile.js";
import { genderOf } from "../people/stand-ins.js";
import { isStated, keyOf, type Link, labelOf, type Stated, type WidePlan } from "../plan.js";
import type { Survey } from "../survey.js";
import { cellOf, type Tail, tailReader } from "./cells.js";
import { fullName, Numbering, nameOf, type RowName } from "./names.js";
import { labeller, periodReader } from "./relations.js";

const NO_ROW = "a key that leads to no single row";

/** A table's plan, with the way to its rows. */
export interface Planned {
  plan: WidePlan;
  table: Pick<Survey, "path" | "rows" | "hashes">;
  /** Puts stand-ins for people into a row. Absent where real names are kept. */
  disguise?: (cells: readonly string[]) => string[];
}

/** What a row says in one cell. */
type Said = Tail & { relation: string; link?: Link };

/** Turns tables and their plans into entities and facts. It guesses nothing. */
export class FactWriter {
  /** By table and by the column that links lead to, each key's entity. Null where two rows share a key. */
  readonly #entities = new Map<string, Map<number, Map<string, string | null>>>();
  readonly #done = new Set<string>();
  readonly #waiting: [head: string, said: Said, link: Link, source: Source][] = [];

  constructor(
    private readonly tables: readonly Planned[],
    private readonly builder: GraphBuilder,
  ) {
    for (const { plan } of tables)
      for (const column of plan.columns)
        if (column.as === "link")
          getOrCreate(this.#entities, column.link.table, () => new Map()).set(column.link.column, new Map());
  }

  async write(): Promise<void> {
    // Links mostly lead from larger tables to smaller ones, so in this order few have to wait.
    const bySize = this.tables.toSorted((first, second) => first.table.hashes.rowCount - second.table.hashes.rowCount);
    for (const hasSubject of [false, true]) {
      for (const planned of bySize)
        if ((planned.plan.row.subject !== undefined) === hasSubject) await this.#writeTable(planned);
      for (const waiting of this.#waiting.splice(0)) this.#link(...waiting);
    }
  }

  async #writeTable({ plan, table, disguise }: Planned): Promise<void> {
    const { builder } = this;
    const { row, columns } = plan;
    const subject = row.subject === undefined ? undefined : columns[row.subject];
    const isSpread = row.period.length > 0 || row.attribute !== undefined;
    const sharesKey = subject && !isSpread ? () => false : table.hashes.sharing(keyOf(row));
    const numbering = new Numbering(row.name.length === 0);
    const unread = new Map<string, { count: number; example: string }>();
    const read = this.#rowReader(plan, plan.isPersonal && !disguise, (header, cell) => {
      const known = getOrCreate(unread, header, () => ({ count: 0, example: cell }));
      known.count++;
      if (cell < known.example) known.example = cell;
    });
    const isTimeless = (column: Stated) => !column.isByPeriod && column.namedBy === undefined;
    const timeless = new Set(columns.filter(isStated).flatMap((one) => (isTimeless(one) ? labelOf(one.relation) : [])));
    const told = new Set<string>();
    let position = 0;
    await table.rows((given, source) => {
      const cells = disguise?.(given) ?? given;
      const isTied = sharesKey(position++) || (row.name.length === 0 && !subject);
      if (isTied && isSpread)
        return builder.skip("another row gives other values for the same name and period", source);
      const name = subject ? undefined : nameOf(plan, cells, isTied);
      const said = read(cells, isTied, name);
      const head =
        subject?.as === "link"
          ? this.#find(subject.link, cells[row.subject ?? 0])
          : name && this.#describe(plan, given, source, name, isTied ? { numbering, said } : undefined);
      if (!head) return builder.skip(subject ? NO_ROW : "a row without a name", source);
      // What holds for all periods stands in each of an entity's rows.
      const isNew = ({ relation }: Said) => !told.has(`${head}\t${relation}`);
      const fresh = isSpread ? said.filter((one) => !timeless.has(one.relation) || isNew(one)) : said;
      for (const one of fresh) {
        if (isSpread && timeless.has(one.relation)) told.add(`${head}\t${one.relation}`);
        this.#state(head, one, source);
      }
    }, true);
    numbering.finish(builder);
    this.#done.add(plan.table);
    for (const [header, { count, example }] of [...unread].sort())
      builder.warn(
        `${table.path}: left out ${counted(count, "cell")} of "${header}" that cannot be read like the others, such as "${example.slice(0, 40)}".`,
      );
  }

  #rowReader(plan: WidePlan, isPersonal: boolean, onUnread: (header: string, cell: string) => void) {
    const { row, columns } = plan;
    const periodOf = periodReader(plan);
    const stated = columns.flatMap((column, at) =>
      isStated(column) && at !== row.subject
        ? [{ at, column, read: tailReader(column), labelIn: labeller(column, plan, isPersonal, this.builder) }]
        : [],
    );
    return (cells: readonly string[], isTied: boolean, name?: RowName): Said[] => {
      const period = periodOf(cells);
      const own = name?.main.toLowerCase();
      const said: Said[] = [];
      for (const { at, column, read, labelIn } of stated) {
        const cell = cells[at];
        if (cell === "" || column.gaps.includes(cell) || (isTied && at === row.tieBreaker?.at)) continue;
        const tails = read(cell, "unitColumn" in column ? cells[column.unitColumn ?? -1] : undefined);
        if (!tails) onUnread(column.header, cell);
        const relation = tails?.length ? labelIn(cells, period) : "";
        const link = column.as === "link" ? column.link : undefined;
        // That Aspirin has the generic name aspirin makes no statement.
        for (const { name, value } of (relation && tails) || [])
          if (link || name.toLowerCase() !== own) said.push({ name, value, relation, link });
      }
      return said;
    };
  }

  /** Makes a row's entity and returns its id. A row that is `tied` with another differs from it by what it says. */
  #describe(
    { table, row, columns }: WidePlan,
    cells: readonly string[],
    source: Source,
    rowName: RowName,
    tied?: { numbering: Numbering; said: readonly Said[] },
  ): string {
    const targets = [...(this.#entities.get(table) ?? [])];
    const name = structuredClone(fullName(rowName));
    const content = tied && [
      ...targets.map(([at]) => asKey(cells[at])),
      ...tied.said.map(
        ({ relation, name, value }) =>
          `${foldLabel(relation)}=${fold(name)}${value?.kind === "flag" ? value.isTrue : ""}`,
      ),
    ];
    const mark = content ? ` #${fingerprint(content.sort().join("\t")).toString(36)}` : "";
    const id = (this.tables.length > 1 ? `${table}:` : "") + name + mark;
    if (!this.builder.isDescribed(id)) {
      const gender = row.gender === undefined ? "" : cellOf(columns[row.gender], cells[row.gender]);
      const hasKin = row.name.length === 1 && (tied !== undefined || row.qualifiers.length > 0);
      this.builder.describe(
        {
          id,
          name,
          types: [...(row.type ? [row.type] : []), ...(row.isPerson ? ["person"] : [])],
          gender: genderOf(gender),
          family: hasKin ? structuredClone(fold(rowName.main)) : undefined,
        },
        source,
      );
      tied?.numbering.add(id, structuredClone(rowName));
    }
    for (const [at, entities] of targets) {
      const key = structuredClone(asKey(cells[at]));
      if (key !== "") entities.set(key, entities.has(key) && entities.get(key) !== id ? null : id);
    }
    return id;
  }

  #state(head: string, said: Said, source: Source): void {
    const { builder } = this;
    const { relation, name, value, link } = said;
    if (value) builder.value(head, relation, name, value, source);
    else if (link && this.#done.has(link.table)) this.#link(head, said, link, source);
    else if (link) this.#waiting.push([head, said, link, source]);
    else {
      const id = `${relation}/${name}`;
      if (!builder.isDescribed(id)) builder.describe({ id, name, types: [singular(relation)] }, source);
      builder.fact(head, relation, id, source);
    }
  }

  #find({ table, column }: Link, cell: string): string | undefined {
    return this.#entities.get(table)?.get(column)?.get(asKey(cell)) ?? undefined;
  }

  #link(head: string, { relation, name }: Said, link: Link, source: Source): void {
    const tail = this.#find(link, name);
    if (tail) this.builder.fact(head, relation, tail, source);
    else this.builder.skip(NO_ROW, source);
  }
}
