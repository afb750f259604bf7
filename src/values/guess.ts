import type { DateOrder } from "./dates.js";
import type { DateFormat, QuantityFormat } from "./format.js";
import type { DecimalMark } from "./read-quantity.js";

/** What a config or a source says of a column. It overrules the label and the cells. */
export interface ColumnHints {
  as?: "quantity" | "date";
  unit?: string;
  dates?: DateOrder;
  /** The earliest year that one of two digits may mean. */
  firstYear?: number;
  decimal?: DecimalMark;
  /** What each amount is multiplied by: 100, with the unit "%", shows 0.0122 as 1.22%. */
  scale?: number;
  /** The decimal places that are kept. */
  round?: number;
  /** Another column gives each row's unit. */
  hasUnitColumn?: boolean;
  /** The source stores numbers, so only the label can make codes of them. */
  areNumbers?: boolean;
}

/** A column that can be read in two ways. */
export interface Ambiguity {
  kind: "ambiguous";
  problem: string;
  /** The setting that would settle it, and what that may be set to. */
  hint: "dates" | "firstYear" | "decimal" | "as";
  choices: string;
  /** The cells are true as they are written and no two spell one value, so they can serve as categories. */
  canStayAsWritten: boolean;
}

export type ValueGuess =
  | {
      kind: "quantity";
      /** The label as it is written, less its unit. */
      relation: string;
      /** The column's one unit, whether its header or all its cells give it. */
      unit?: string;
      format: QuantityFormat;
    }
  | { kind: "date"; relation: string; format: DateFormat }
  | Ambiguity
  | { kind: "code" }
  | { kind: "text" };

export const NEARLY_ALL = 0.9;

/** Stops at the first miss too many, so that a column of text costs little. */
export function nearlyAll<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  let spare = items.length - Math.ceil(NEARLY_ALL * items.length);
  return items.length > 0 && items.every((item) => test(item) || spare-- > 0);
}

/**
 * Which of two conventions a column follows, by the cells that only one of them can read. `example` is a cell that the
 * column leaves open, and `isMixed` says that it has cells of both conventions.
 */
export function settle<Convention>(
  texts: readonly string[],
  [first, second]: [Convention, Convention],
  read: (text: string, convention: Convention) => string | undefined,
): { convention: Convention } | { example: string; isMixed: boolean } {
  let [forFirst, forSecond] = [0, 0];
  let open: string | undefined;
  let onlySecond: string | undefined;
  const least = (known: string | undefined, text: string) => (known !== undefined && known < text ? known : text);
  for (const text of texts) {
    const [asFirst, asSecond] = [read(text, first), read(text, second)];
    if (asFirst === asSecond) continue;
    if (asFirst && asSecond) open = least(open, text);
    else if (asFirst) forFirst++;
    else [forSecond, onlySecond] = [forSecond + 1, least(onlySecond, text)];
  }
  const votes = forFirst + forSecond;
  if (votes === 0) return open ? { example: open, isMixed: false } : { convention: first };
  if (Math.max(forFirst, forSecond) >= NEARLY_ALL * votes) return { convention: forFirst > forSecond ? first : second };
  return { example: onlySecond ?? "", isMixed: true };
}
