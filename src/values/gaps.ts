import { compareText, wordSet } from "../base/text.js";

/** What databases and spreadsheets write for no value. */
const CERTAIN = wordSet(String.raw`
  NULL (null) \N <NA> NaN NaT #N/A #NULL! #VALUE! #REF! #DIV/0! #NUM! #NAME? #SPILL! #CALC! #ERROR!`);
/** Gaps as a rule, but names in some graphs. */
const NAME_LIKE = wordSet("na null nan none nil undefined");
const DOUBTFUL = new Set([...NAME_LIKE, ...wordSet("n/a n.a. #n/a (null) unknown - -- --- – — ? . .. ... …")]);
const LONGEST_MARKER = 9;

/** A number or a date, with at most one word after it. */
const AMOUNT = /^[-−+(]?\p{Lu}{0,2}\p{Sc}?[.,]?\d\S*(?: \S+)?$/u;
/** What instruments and surveys write for no value. */
const SENTINEL = /^-(?:1|9{2,})(?:[.,]0+)?$|^-9{3,}[.,]9+$/;
/** Among fewer amounts, -1 is a step of a scale, as in -1, 0, 1. */
const FEWEST_BESIDE_MINUS_ONE = 5;
/** With fewer amounts for each word, the column is one of categories, such as 2, 4 and "more". */
const AMOUNTS_PER_WORD = 3;
const NEARLY_ALL = 0.9;
/** A name that turns up this often, and is spelt as a marker, is a marker. */
const FEWEST_GAPS_AMONG_NAMES = 3;

/** Whether a cell is a gap wherever it stands. */
export const isCertainGap = (cell: string): boolean => cell === "" || CERTAIN.has(cell);

/** Whether a cell is spelt as gaps often are. Only `gapsIn` can tell whether it is one. */
export function mayBeGap(cell: string): boolean {
  if (cell.length > LONGEST_MARKER) return false;
  // "Na" is sodium, and "Nan" a name.
  return isCertainGap(cell) || (DOUBTFUL.has(cell.toLowerCase()) && cell !== "Na" && cell !== "Nan");
}

/** Whether a cell could stand in place of an amount: it is negative, or has no digit. */
export const mayReplaceAmount = (cell: string): boolean => cell.startsWith("-") || !/\d/.test(cell);

const shapeOf = (cell: string) =>
  cell
    .replace(/\p{Lu}/gu, "A")
    .replace(/\p{Ll}/gu, "a")
    .replaceAll("+", "-");

/** "NA" among country codes is Namibia, and "-" beside "+" is a result. */
function isAmongItsLike(marker: string, others: readonly string[]): boolean {
  if (marker.length > 2 || others.length === 0) return false;
  return others.filter((cell) => shapeOf(cell) === shapeOf(marker)).length >= others.length / 4;
}

/** The words that recur in place of an amount, and numbers such as -999 where nothing else is negative. */
function gapsAmongAmounts(cells: readonly string[], counts: ReadonlyMap<string, number>): string[] {
  const words = cells.filter((cell) => !/\d/.test(cell));
  if (words.length * AMOUNTS_PER_WORD > cells.length - words.length) return [];
  const amounts = cells.filter((cell) => AMOUNT.test(cell));
  if (amounts.length < NEARLY_ALL * (cells.length - words.length)) return [];
  const negatives = amounts.filter((cell) => /^[-−(]/.test(cell));
  const isSentinel = (cell: string) =>
    SENTINEL.test(cell) && (cell.startsWith("-9") || amounts.length > FEWEST_BESIDE_MINUS_ONE);
  return [...words.filter((word) => (counts.get(word) ?? 0) > 1), ...(negatives.every(isSentinel) ? negatives : [])];
}

/**
 * The cells that mark a gap in one column, or among the tails of one relation, sorted. `counts` says how often each
 * trimmed cell occurs. Where the cells `areNames` of a graph's entities, a rare "NA", "null" or "nan" is one of them.
 */
export function gapsIn(counts: ReadonlyMap<string, number>, { areNames = false } = {}): string[] {
  const cells = [...counts.keys()];
  const others = cells.filter((cell) => !mayBeGap(cell));
  const isName = (marker: string) =>
    areNames &&
    NAME_LIKE.has(marker.toLowerCase()) &&
    (counts.get(marker) ?? 0) < FEWEST_GAPS_AMONG_NAMES &&
    others.filter((cell) => AMOUNT.test(cell)).length <= NEARLY_ALL * others.length;
  const isGap = (marker: string) => isCertainGap(marker) || !(isAmongItsLike(marker, others) || isName(marker));
  const markers = cells.filter((cell) => cell !== "" && mayBeGap(cell) && isGap(cell));
  return [...markers, ...gapsAmongAmounts(others, counts)].sort(compareText);
}
