import { maxBy, sum } from "../../../base/collections.js";
import { positionsOf, type Survey } from "../survey.js";
import { isCounter } from "./contents.js";
import { isBland, ownerOf, saysKey, saysName } from "./header-words.js";
import { isId, isLongWinded, type KeyPart } from "./key-parts.js";

const NEARLY_ALL = 0.9;
const MOST = 0.6;
const MOST_PARTS = 4;
/** Keys stand on the left of a table, and each further column multiplies the combinations to try. */
const MOST_TRIED = 10;

/** What tells a table's rows apart. */
export interface RowKey {
  name: KeyPart;
  others: KeyPart[];
  /** Each name goes with each of the others by design, and not by chance. */
  isGrid: boolean;
}

const positions = (parts: readonly KeyPart[]) => positionsOf(parts.flatMap(({ columns }) => columns));
/** Numbers or codes that the header calls a key, such as "order no". */
const isNumbering = ({ kind, columns }: KeyPart) => kind === "codes" && saysKey(columns[0]);
const alone = (name: KeyPart | undefined): RowKey | undefined => name && { name, others: [], isGrid: false };

function* combinations<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  else
    for (const [at, item] of items.entries())
      for (const rest of combinations(items.slice(at + 1), size - 1)) yield [item, ...rest];
}

/** Finds the smallest set of columns that tells nearly all rows apart. */
export class KeySearch {
  readonly #rows: number;
  /** For each part, the chance that two rows agree in it. */
  readonly #chances = new Map<KeyPart, number>();

  constructor(
    private readonly table: Survey,
    private readonly parts: readonly KeyPart[],
  ) {
    this.#rows = table.hashes.distinct.length;
  }

  /** Nothing, if the rows can only be numbered. */
  find(): RowKey | undefined {
    const names = this.parts.filter(({ filled, columns }) => filled >= 0.8 && columns[0].settings.as === undefined);
    const unique = names.filter((part) => this.#apart(part) >= NEARLY_ALL);
    const ids = unique.filter((part) => isId(part) && this.#apart(part) >= 0.98);
    // A mere row number says less than a key of several columns.
    const isCount = ({ columns: [column] }: KeyPart) => isCounter(column) && isBland(ownerOf(column));
    const codes = ids.filter((part) => part.kind === "codes" && !isCount(part));
    const id = codes.find(isNumbering) ?? codes[0];
    return (
      alone(this.#name(names, id)) ??
      alone(id) ??
      alone(unique.find(({ kind }) => kind === "link")) ??
      this.#grid(names.filter(({ kind }) => kind !== "periods")) ??
      alone(ids[0]) ??
      this.#loose(names.filter((part) => part.kind === "words" && this.#apart(part) >= MOST)) ??
      alone(unique.find(({ kind }) => kind === "codes" || kind === "periods")) ??
      this.#calendar() ??
      this.#loose(names.filter((part) => (part.kind === "words" || isNumbering(part)) && this.#apart(part) >= 0.1))
    );
  }

  /** What must join a name that the user chose. */
  complete(name: KeyPart): RowKey {
    const key = this.#apart(name) >= NEARLY_ALL ? undefined : (this.#grid([name]) ?? this.#loose([name]));
    return key ?? { name, others: [], isGrid: false };
  }

  #apart({ count }: KeyPart): number {
    return count / this.#rows;
  }

  /** The best column of words that serves alone. Beside an id, it must be the name of the same thing. */
  #name(names: readonly KeyPart[], id?: KeyPart): KeyPart | undefined {
    const owner = id ? ownerOf(id.columns[0]) : "";
    const isOwn = (part: KeyPart) => {
      const [column] = part.columns;
      const isSame = ownerOf(column) === "" ? saysName(column) : owner !== "" && ownerOf(column).startsWith(owner);
      // Numbers can tell a few namesakes apart, and read better than ids alone.
      if (id && isSame) return this.#apart(part) >= MOST;
      // A ticket's "customer name" is nearly unique too.
      const isOthers = id && this.table.columns.filter(({ words }) => words[0] === owner).length > 1;
      return !isOthers && this.#apart(part) >= NEARLY_ALL && !(id && isLongWinded(part) && !saysName(column));
    };
    return maxBy(
      names.filter((part) => part.kind === "words" && isOwn(part)),
      ({ merit }) => merit,
    );
  }

  /** How many pairs of rows would agree in all these parts, were they independent. */
  #expectedClashes(parts: readonly KeyPart[]): number {
    const pairs = (this.#rows * (this.#rows - 1)) / 2;
    for (const part of parts)
      if (!this.#chances.has(part)) this.#chances.set(part, this.table.hashes.clashes(positions([part])) / pairs);
    return parts.reduce((expected, part) => expected * (this.#chances.get(part) ?? 1), pairs);
  }

  /** How surely some parts are a key by design: they fill a grid, or clash far less often than chance would have it. */
  #evidence(parts: readonly KeyPart[]): number {
    const room = parts.reduce((product, { count }) => product * count, 1);
    if (room < NEARLY_ALL * this.#rows) return 0;
    const expected = this.#expectedClashes(parts);
    const allowed = Math.min(
      (1 - NEARLY_ALL) * this.#rows,
      room <= 1.25 * this.#rows ? expected / 4 : (expected - 5) / 8,
    );
    const clashes = allowed < 0 ? Number.POSITIVE_INFINITY : this.table.hashes.clashes(positions(parts), allowed);
    return clashes > allowed ? 0 : (1 + expected) / (1 + clashes);
  }

  #grid(names: readonly KeyPart[]): RowKey | undefined {
    const given = names.filter((name) => !this.parts.includes(name));
    const usable = this.parts.filter((part) => this.#apart(part) < NEARLY_ALL && part.count > 1);
    const ranked = [...given, ...usable.filter(({ kind }) => kind !== "numbers" && kind !== "link")];
    const tried = [...new Set([...ranked.slice(0, MOST_TRIED - 2), ...usable])].slice(0, MOST_TRIED);
    for (let size = 2; size <= MOST_PARTS; size++) {
      const keys = [...combinations(tried, size)].flatMap((parts) => {
        const name = maxBy(
          parts.filter((part) => names.includes(part)),
          ({ merit }) => merit,
        );
        const others = parts.filter((part) => part !== name);
        // Rows that are known by a link can differ in their period alone.
        const fits = others.every(({ kind }) => (name?.kind === "link" ? kind === "periods" : kind !== "link"));
        const evidence = name && fits ? this.#evidence(parts) : 0;
        const score = Math.log2(evidence) + sum(parts, ({ kind }) => Number(kind === "words" || kind === "periods"));
        return evidence > 0 ? [{ name, others, isGrid: true, score: score + name.merit / 100 }] : [];
      });
      if (keys.length > 0) return maxBy(keys, ({ score }) => score);
    }
    return undefined;
  }

  /** Rows that are nothing but a month and a year. */
  #calendar(): RowKey | undefined {
    const [name, ...others] = this.parts.filter(({ kind }) => kind === "periods").slice(0, 2);
    return others.length > 0 && this.#evidence([name, ...others]) > 0 ? { name, others, isGrid: false } : undefined;
  }

  /** A name and one more column that together tell half of the rows apart. Numbers do the rest. */
  #loose(names: readonly KeyPart[]): RowKey | undefined {
    // An order's lines go by its number, however wordy their products are.
    const name = maxBy(names, (part) => part.merit + (isNumbering(part) ? 8 : 0));
    if (!name || (this.#apart(name) >= MOST && !isNumbering(name))) return alone(name);
    const suits = (part: KeyPart) =>
      isNumbering(name)
        ? part.kind === "words" || isNumbering(part)
        : part.kind === "periods" || (part.kind === "words" && part.count <= name.count);
    const others = this.parts.filter((part) => part !== name && suits(part) && !isLongWinded(part));
    const keys = [[], ...others.slice(0, 2 * MOST_TRIED).map((other) => [other])].map((rest) => ({
      name,
      others: rest,
      isGrid: false,
      apart: this.table.hashes.count(positions([name, ...rest])) / this.#rows,
    }));
    // A part that adds little would only lengthen every name.
    const best = maxBy(keys, ({ others, apart }) => apart - 0.1 * others.length);
    return best.apart >= (isNumbering(name) ? NEARLY_ALL : 0.5) ? best : undefined;
  }
}
