import type { Row } from "../base/formats/table.js";
import { hasLetter, isValue } from "./cell-kind.js";

const TOTAL = /^((grand|sub)[ -]?)?(totals?|sum|average)\s*(:|\(.*\))?$/i;
/** Sums are kept for this many columns, from the right, since ids and years mostly stand on the left. */
const COLUMNS_SUMMED = 4;
/** With fewer rows, one figure equals the sum of the others by chance. */
const FEWEST_FOR_ONE_SUM = 5;
const FEWEST_FOR_TWO_SUMS = 3;

/** Whether a row says "Total" or the like, and otherwise has only figures. */
export function saysTotal({ cells }: Row): boolean {
  const at = cells.findIndex((cell) => cell.trim() !== "");
  if (at < 0 || !TOTAL.test(cells[at].trim())) return false;
  return cells.slice(at + 1).every((cell) => cell === cells[at] || isValue(cell.trim()) || !hasLetter(cell));
}

function figureIn(cell: string): number {
  const plain = cell === "" ? Number.NaN : Number(cell);
  if (!Number.isNaN(plain) || cell === "") return plain;
  const digits = cell.replace(/[^\d.,-]/g, "");
  const hasDecimalComma = /,\d\d?$/.test(digits);
  return Number.parseFloat(hasDecimalComma ? digits.replaceAll(".", "").replace(",", ".") : digits.replaceAll(",", ""));
}

/** The sums of some rows' figures. */
class Sums {
  /** For each column, how many figures other than 0 it has had. */
  readonly #counts = new Float64Array(COLUMNS_SUMMED);
  readonly sums = new Float64Array(COLUMNS_SUMMED);

  add(figures: readonly number[]): void {
    for (let at = 0; at < figures.length; at++) {
      if (!figures[at]) continue;
      this.sums[at] += figures[at];
      this.#counts[at]++;
    }
  }

  /** Whether figures are these sums. Ids, years and shares do not add up, so two that do are enough. */
  areGivenBy(figures: readonly number[], fewestForOne: number): boolean {
    let matches = 0;
    let filled = 0;
    let addends = 0;
    for (let at = 0; at < figures.length; at++) {
      if (!figures[at]) continue;
      filled++;
      if (this.#counts[at] < 2 || Math.abs(figures[at] / this.sums[at] - 1) > 1e-6) continue;
      matches++;
      addends = Math.max(addends, this.#counts[at]);
    }
    if (matches > 1) return addends >= Math.min(fewestForOne, FEWEST_FOR_TWO_SUMS);
    return matches === 1 && filled === 1 && addends >= fewestForOne;
  }
}

/** Passes each row on as a record or as a total. Some can be judged only at the end, and come last. */
export class Totals {
  readonly #summed: number[];
  readonly #named: number[];
  readonly #all = new Sums();
  #section = new Sums();
  /** Rows that could be about a firm called Total. */
  readonly #doubtful: Row[] = [];
  /** A row that sums all before it, which is a total if no other follows. */
  #closing?: Row;

  constructor(
    usual: readonly number[],
    values: readonly number[],
    private readonly onRecord: (row: Row) => void,
    private readonly onTotal: (row: Row) => void,
  ) {
    this.#summed = values.slice(-COLUMNS_SUMMED);
    this.#named = usual.filter((at) => !values.includes(at));
  }

  add(row: Row): void {
    const figures = this.#figuresIn(row);
    let missing = 0;
    for (const at of this.#named) if (!row.cells[at]) missing++;
    const lacksWords = missing > 0 && 2 * missing >= this.#named.length;
    const isCalledTotal = saysTotal(row);
    // A subtotal has a caption of any wording, but leaves empty what its rows differ in.
    const sumsUp =
      (lacksWords || isCalledTotal) && (this.#section.areGivenBy(figures, 2) || this.#all.areGivenBy(figures, 2));
    if (sumsUp || (isCalledTotal && (missing > 0 || row.cells[this.#named[0]]?.trim().toLowerCase() !== "total"))) {
      this.#section = new Sums();
      this.onTotal(row);
    } else if (isCalledTotal) this.#doubtful.push(row);
    else {
      if (this.#closing) this.onRecord(this.#closing);
      this.#closing = this.#all.areGivenBy(figures, FEWEST_FOR_ONE_SUM) ? row : undefined;
      if (!this.#closing) this.onRecord(row);
      this.#all.add(figures);
      this.#section.add(figures);
    }
  }

  /** A total may also cover rows that the table leaves out, so it is at least the sum of those that it shows. */
  finish(): void {
    if (this.#closing) this.onTotal(this.#closing);
    const { sums } = this.#all;
    for (const row of this.#doubtful) {
      const figures = this.#figuresIn(row);
      const coversAll = figures.some((figure, at) => sums[at] !== 0 && figure / sums[at] >= 0.99);
      const isTotal = coversAll || this.#doubtful.length > 1 || !figures.some(Boolean);
      (isTotal ? this.onTotal : this.onRecord)(row);
    }
  }

  #figuresIn({ cells }: Row): number[] {
    return this.#summed.map((at) => figureIn(cells[at] ?? ""));
  }
}
