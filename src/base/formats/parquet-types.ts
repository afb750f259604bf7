import { isUtf8 } from "node:buffer";
import { type DataType, Type } from "@uwdata/flechette";
import Big from "big.js";
import type { SchemaElement, SchemaTree } from "hyparquet";
import { isRecord } from "./json.js";
import { plainDuration, plainMoment } from "./plain-cells.js";

/** Turns a value, as Parquet stores it, into the JSON value that it stands for. */
export type ValueReader = (stored: unknown) => unknown;

const TICKS_A_SECOND = { SECONDS: 1, MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };

/** The fewest digits that are stored as this float, given its bits of precision: 18.8, and not 18.799999237060547. */
function shortestFloat(stored: number, bits: number): number {
  const halfStep = 2 ** (Math.ceil(Math.log2(Math.abs(stored))) - 1 - bits);
  for (let digits = Math.floor((bits - 1) * Math.log10(2)); digits <= 9; digits++) {
    const short = Number(stored.toPrecision(digits));
    if (Math.abs(short - stored) < halfStep) return short;
  }
  return stored;
}

/** As text, since a decimal may have more digits than a float holds. */
function exactDecimal(stored: unknown, scale: number): string {
  const digits =
    stored instanceof Uint8Array
      ? BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString("hex")}`))
      : stored;
  return new Big(`${digits}e${-scale}`).toFixed();
}

/** "09:20", with seconds only if there are any. */
const timeOfDay = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, seconds % 60 < 1 ? 16 : 19);

/** Gives the time on the clocks of a zone, such as "Asia/Tokyo" or "+02:00", since the day in UTC may be another. */
function momentReader(zone: string): ValueReader {
  const isNamed = zone !== "UTC" && !zone.includes(":");
  const clock = isNamed ? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" }) : undefined;
  return (stored) => {
    const utc = Number(stored);
    if (Number.isNaN(utc)) return null;
    const [, sign = "+", hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(clock?.format(utc) ?? zone) ?? [];
    return plainMoment(utc + Number(`${sign}60000`) * (60 * Number(hours) + Number(minutes)));
  };
}

/** How many of a time's ticks make a second. Older files have only a converted type. */
export function ticksOfTime({ logical_type: logical, converted_type: converted }: SchemaElement): number | undefined {
  if (logical?.type === "TIME") return TICKS_A_SECOND[logical.unit];
  if (converted === "TIME_MILLIS") return TICKS_A_SECOND.MILLIS;
  return converted === "TIME_MICROS" ? TICKS_A_SECOND.MICROS : undefined;
}

function leafReader(element: SchemaElement, arrow?: DataType): ValueReader {
  const ticks = ticksOfTime(element);
  if (ticks) return (stored) => timeOfDay(Number(stored) / ticks);
  // Arrow numbers its units from 0, for seconds, to 3, for nanoseconds.
  if (arrow?.typeId === Type.Duration) return (stored) => plainDuration(Number(stored) / 1000 ** arrow.unit);
  if (element.converted_type === "DECIMAL") return (stored) => exactDecimal(stored, element.scale ?? 0);
  const readMoment = momentReader((arrow?.typeId === Type.Timestamp && arrow.timezone) || "UTC");
  return (stored) => {
    if (stored instanceof Date) return readMoment(stored);
    // Some programs do not mark their texts as such.
    if (stored instanceof Uint8Array) return isUtf8(stored) ? Buffer.from(stored).toString() : null;
    if (typeof stored !== "number") return stored;
    if (Number.isNaN(stored)) return null;
    if (element.type === "FLOAT") return shortestFloat(stored, 24);
    return element.logical_type?.type === "FLOAT16" ? shortestFloat(stored, 11) : stored;
  };
}

const partOf = (arrow: DataType | undefined, at: number): DataType | undefined =>
  arrow && "children" in arrow ? arrow.children[at]?.type : undefined;

function groupReader({ element, children }: SchemaTree, arrow?: DataType): ValueReader {
  const [repeated] = children;
  if (element.converted_type === "LIST")
    return valueReader(repeated.children.length === 1 ? repeated.children[0] : repeated, partOf(arrow, 0));
  const mapped = element.converted_type === "MAP" ? repeated.children[1] : undefined;
  const readMapped = mapped ? valueReader(mapped, partOf(partOf(arrow, 0), 1)) : (stored: unknown) => stored;
  const fields = new Map(
    mapped ? [] : children.map((child, at) => [child.element.name, valueReader(child, partOf(arrow, at))]),
  );
  return (stored) =>
    isRecord(stored)
      ? Object.fromEntries(Object.entries(stored).map(([key, item]) => [key, (fields.get(key) ?? readMapped)(item)]))
      : stored;
}

/** Reads a column, with the lists and structs in it. Only its type in Arrow tells of durations and time zones. */
export function valueReader(column: SchemaTree, arrow?: DataType): ValueReader {
  const type = arrow?.typeId === Type.Dictionary ? arrow.dictionary : arrow;
  const readOne = column.children.length > 0 ? groupReader(column, type) : leafReader(column.element, type);
  const read: ValueReader = (stored) => {
    if (stored === null || stored === undefined) return null;
    return Array.isArray(stored) ? stored.map(read) : readOne(stored);
  };
  return read;
}
