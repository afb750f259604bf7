import { sum } from "../../../base/collections.js";
import { PREPOSITIONS } from "../../../base/words/stop-words.js";
import { MONTHS } from "../../../values/dates.js";
import { valueReader } from "../../../values/format.js";
import { isValue } from "../../cell-kind.js";
import { periodIn } from "../periods.js";
import type { Use } from "../plan.js";
import type { Column, Survey } from "../survey.js";
import { isCounter, isProse, isWhole, looksLikeKey, unwanted } from "./contents.js";
import { ownerOf, saysAddress, saysKey, saysName } from "./header-words.js";
import type { PeopleColumns } from "./people.js";

/** A few figures with words, such as "12 in thin", are sizes. More are amounts. */
const MOST_SIZES = 10;
/** Two columns of a few grades, such as "good" and "poor", are no opponents. */
const FEWEST_OPPONENTS = 5;
const LONGEST_NAME = 250;
/** Beyond this many letters, a text describes its row rather than naming it. */
const WORDY_ENOUGH = 60;

/** One column, or two that belong together, which could be part of what tells the rows apart. */
export interface KeyPart {
  columns: Column[];
  /** "numbers" are bare whole numbers, which may as well be amounts. */
  kind: "words" | "codes" | "numbers" | "periods" | "link";
  /** How many different things it holds. */
  count: number;
  /** The share of the rows that have it. */
  filled: number;
  /** How well it would serve as a name. */
  merit: number;
}

const CALENDAR = new Map(Object.entries({ month: MONTHS, quarter: ["Q1", "Q2", "Q3", "Q4"] }));

/** What the numbers in a column of months or quarters stand for. */
export function calendarCodes({ words, profile }: Column): Record<string, string> | undefined {
  const names = CALENDAR.get(words.join(" "));
  const codes = profile.values.map((cell) => [cell, names?.[Number(cell) - 1]]);
  return codes.every(([, name]) => name) ? Object.fromEntries(codes) : undefined;
}

/** Times of one day would be told as the same period. */
function holdsPeriods({ profile }: Column, use: Use): boolean {
  if (use.as !== "date") return use.as !== "quantity" && profile.share((cell) => periodIn(cell) === cell) === 1;
  const read = valueReader(use.format);
  return new Set(profile.values.map((cell) => JSON.stringify(read(cell)))).size === profile.values.length;
}

function kindOf(column: Column, use: Use): KeyPart["kind"] | undefined {
  const { profile, settings } = column;
  if (use.as === "link") return "link";
  if (settings.as === "skip" || profile.values.length < 2 || use.as === "flag" || unwanted(column)) return undefined;
  if (calendarCodes(column) || holdsPeriods(column, use)) return "periods";
  if (use.as === "quantity") {
    const isBare = use.format.kind === "quantity" && !use.format.unit && use.unitColumn === undefined;
    if (!isBare || settings.as !== undefined || profile.share(isWhole) < 1) return undefined;
    return saysKey(column) ? "codes" : "numbers";
  }
  const areFigures = profile.share((cell) => isValue(cell) && /^\S*[.,\s\p{Sc}]/u.test(cell)) > 0.5;
  if (use.as === "unclear" || (use.as === "category" && areFigures && profile.values.length > MOST_SIZES))
    return undefined;
  const looksCoded = saysKey(column) ? (cell: string) => !cell.includes(" ") || looksLikeKey(cell) : looksLikeKey;
  if (use.as === "date" || (profile.share(looksCoded) > 0.6 && !saysName(column))) return "codes";
  return profile.share((cell) => cell.length <= LONGEST_NAME) > 0.95 ? "words" : undefined;
}

const meanLength = ({ profile }: Column) => sum(profile.values, (cell) => cell.length) / profile.values.length;

export const isLongWinded = ({ columns }: KeyPart): boolean => sum(columns, meanLength) > WORDY_ENOUGH;

/** Words count for more than codes, and many for more than few. Headers and places break ties. */
function meritOf(column: Column, kind: KeyPart["kind"], count: number): number {
  const { at, words, profile } = column;
  const byKind = { words: 8, link: 8, codes: 4, numbers: 0, periods: 0 }[kind];
  // A slug or a sentence is a poorer name than a title.
  const byCells = -3 * profile.share(isProse) - 3 * profile.share((cell) => /^[a-z\d]+([-_.][a-z\d]+)+$/.test(cell));
  const byHeader = saysName(column) ? (ownerOf(column) === "" ? 2 : 1) : PREPOSITIONS.has(words.at(-1) ?? "") ? -1 : 0;
  return (saysAddress(column) ? 4 : byKind) + Math.log2(count) + byCells + byHeader + 1.5 / (at + 1);
}

/** The part that these columns make, where the config or a rule has put them together. */
export function partOf({ hashes }: Survey, columns: Column[], kind: KeyPart["kind"]): KeyPart {
  const [{ profile }] = columns;
  const count = columns.length > 1 ? hashes.count(columns.map(({ at }) => at)) : profile.variety * profile.filled;
  const filled = profile.filled / hashes.rowCount;
  return { columns, kind, count, filled, merit: meritOf(columns[0], kind, count) + columns.length - 1 };
}

/** Whether two columns draw on one set of names, as home and away teams do. */
export function areOpponents(first: Column, second: Column): boolean {
  const areAlike =
    first.profile.shareFoundIn(second.profile) >= 0.8 && second.profile.shareFoundIn(first.profile) >= 0.8;
  return (
    areAlike &&
    first.profile.values.length >= FEWEST_OPPONENTS &&
    first.profile.values.length ** 2 >= first.profile.filled / 20
  );
}

/** Two opponents, or two ends of a route, which name a row only together. */
function opponentsIn(table: Survey, parts: readonly KeyPart[]): Column[] | undefined {
  const texts = parts.filter(({ kind, filled }) => (kind === "words" || kind === "codes") && filled >= 0.9);
  const named = texts.map(({ columns }) => columns[0]).filter(({ profile }) => profile.share(isWhole) < 1);
  const pairs = named.flatMap((one, at) => named.slice(at + 1, at + 3).map((other) => [one, other]));
  return pairs.find(([one, other]) => areOpponents(one, other) && !table.hashes.determine([one.at], other.at));
}

/** All that could help to tell a table's rows apart, in the order of the columns. Amounts never do. */
export function keyParts(table: Survey, uses: readonly Use[], people: readonly PeopleColumns[]): KeyPart[] {
  // An address names a house, but must not name the person who lives there.
  const isBarred = (column: Column) => column.at === table.variants || (people.length > 0 && saysAddress(column));
  const parts = table.columns.flatMap((column) => {
    const isName = people.some(({ columns, isId }) => !isId && columns.includes(column));
    const kind = isBarred(column) ? undefined : kindOf(column, uses[column.at]);
    return kind ? partOf(table, [column], isName ? "words" : kind) : [];
  });
  const pair = people.find(({ columns }) => columns.length > 1)?.columns ?? opponentsIn(table, parts);
  if (!pair) return parts;
  return parts.flatMap((part) => {
    if (part.columns[0] === pair[0]) return partOf(table, pair, "words");
    return part.columns[0] === pair[1] ? [] : part;
  });
}

/** Whether a part could be what rows are called by, as an order's number is. */
export const isId = ({ kind, columns: [column] }: KeyPart): boolean =>
  kind === "codes" || (kind === "numbers" && isCounter(column));
