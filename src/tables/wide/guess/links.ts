import { getOrCreate, maxBy } from "../../../base/collections.js";
import { InputError, unknownName } from "../../../base/errors.js";
import { foldLabel } from "../../../base/text.js";
import { singular } from "../../../base/words/singular.js";
import { isValue } from "../../cell-kind.js";
import type { Use } from "../plan.js";
import { type Column, findColumn, type Survey } from "../survey.js";
import { ownerOf, saysKey, saysName, saysOwnKind } from "./header-words.js";
import { originOf, SET_IN_CONFIG } from "./uses.js";

/** A column of another table, or of the same, whose cells a column repeats. */
interface Match {
  target: Survey;
  by: Column;
  share: number;
}

const isSame = (first: string, second: string) => foldLabel(first) === foldLabel(second);

/** What a header may call a table by: "artist" for `artist_id`, and also "rep" for `support_rep_id`. */
function nounsOf(column: Column): string[] {
  const owner = ownerOf(column);
  // Without an ending, a plural such as "orders" is a count.
  if (!saysKey(column) && !saysName(column)) return [foldLabel(owner), foldLabel(owner).replace(/id$/, "")];
  return singular(owner)
    .split(" ")
    .map((_, at, words) => foldLabel(words.slice(at).join(" ")));
}

/** Finds the columns by which tables refer to each other's rows. */
export class Links {
  readonly #byNoun = new Map<string, Survey[]>();
  readonly #byKeyHeader = new Map<string, Survey[]>();
  readonly #ids = new Map<Survey, Column | undefined>();

  constructor(private readonly all: readonly Survey[]) {
    if (all.length > 1) for (const table of all) getOrCreate(this.#byNoun, foldLabel(table.noun), () => []).push(table);
    for (const table of all) {
      const id = this.#findId(table);
      this.#ids.set(table, id);
      if (id && ownerOf(id) !== "") getOrCreate(this.#byKeyHeader, foldLabel(id.header), () => []).push(table);
    }
  }

  /** The column of ids that others would refer to a table's rows by. */
  idOf(table: Survey): Column | undefined {
    return this.#ids.get(table);
  }

  /** The use of a column that links, if it does. */
  useOf(table: Survey, column: Column): Use | undefined {
    const { as, table: wanted } = column.settings;
    if (as !== undefined && as !== "link") return undefined;
    const declared = this.#declared(table, column);
    const found = declared ?? this.#named(table, column);
    const isAsked = as !== undefined || wanted !== undefined;
    const isWanted = found && (wanted === undefined || isSame(found.target.name, wanted));
    const match = isAsked && !isWanted ? this.#asked(table, column) : found;
    if (!match) return undefined;
    const { target, by } = match;
    const byCells = match === found ? `its cells are in ${target.name}.${by.header}` : SET_IN_CONFIG;
    return {
      as: "link",
      link: { table: target.name, column: by.at },
      relation: originOf(ownerOf(column) || target.noun),
      reason: match === declared ? "a declared foreign key" : byCells,
    };
  }

  #namedBy(column: Column): Survey[] {
    return nounsOf(column).flatMap((noun) => this.#byNoun.get(noun) ?? []);
  }

  /** A lone table's declared key is passed over, since its CSV would have none. */
  #findId(table: Survey): Column | undefined {
    const declared = table.sheet.primaryKey;
    if (this.all.length > 1 && declared?.length === 1) return findColumn(table.columns, declared[0]);
    const ids = table.columns.filter((column) => {
      const isUnique = column.profile.variety === 1 && column.profile.filled === table.hashes.rowCount;
      return isUnique && saysKey(column) && this.#namedBy(column).every((other) => other === table);
    });
    return ids.find((column) => ownerOf(column) === "" || this.#namedBy(column).length > 0) ?? ids[0];
  }

  /** The column of `target` that has most of a column's cells. Numbers can only be its ids. */
  #matchIn(target: Survey, column: Column): Match | undefined {
    const isNumeric = column.profile.share(isValue) > 0.5;
    const others = target.columns.filter(
      (other) => other.profile.variety >= 0.9 && (!isNumeric || isSame(other.header, column.header)),
    );
    const matches = [this.idOf(target) ?? [], others]
      .flat()
      .filter((by) => by !== column)
      .map((by) => ({ target, by, share: column.profile.shareFoundIn(by.profile) }));
    return maxBy(matches, ({ share }) => share);
  }

  #declared(table: Survey, column: Column): Match | undefined {
    const declared = table.sheet.foreignKeys?.find((key) => isSame(key.column, column.header));
    const target = declared && this.all.find(({ name }) => isSame(name, declared.table));
    const references = declared?.references ?? target?.sheet.primaryKey?.[0];
    const by = target && references !== undefined ? findColumn(target.columns, references) : undefined;
    return target && by && { target, by, share: 1 };
  }

  #named(table: Survey, column: Column): Match | undefined {
    if (column === this.idOf(table) || isSame(ownerOf(column), this.all.length > 1 ? table.noun : "")) return undefined;
    const targets = [this.#namedBy(column), this.#byKeyHeader.get(foldLabel(column.header)) ?? []].flat();
    if (saysOwnKind(column)) targets.push(table);
    const matches = targets
      .flatMap((target) => this.#matchIn(target, column) ?? [])
      .filter(({ share }) => share >= 0.5);
    return maxBy(matches, ({ target, share }) => target.noun.length + share);
  }

  #asked(table: Survey, column: Column): Match {
    const wanted = column.settings.table;
    const setting = `tables.${table.name}.columns.${column.header}`;
    if (wanted === undefined) throw new InputError(`${setting}: say which table it leads to, with \`table\`.`);
    const target = this.all.find(({ name }) => isSame(name, wanted));
    const names = this.all.map(({ name }) => name);
    if (!target) throw new InputError(`${setting}: ${unknownName("table", wanted, names)}`);
    const match = this.#matchIn(target, column);
    if (!match?.share) throw new InputError(`${setting}: no key or name in ${target.name} matches its cells.`);
    return match;
  }
}
