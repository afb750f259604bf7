import { tableFromIPC } from "@uwdata/flechette";
import { type FileMetaData, parquetMetadata, parquetReadObjects, parquetSchema, type SchemaElement } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { z } from "zod";
import { errorMessage, InputError } from "../errors.js";
import { readWhole } from "../files/file-bytes.js";
import { withoutNaN } from "./json.js";
import { ticksOfTime, type ValueReader, valueReader } from "./parquet-types.js";
import { plainDuration, plainMoment } from "./plain-cells.js";

const UNNAMED_INDEX = "__index_level_0__";

type JsonRecord = Record<string, unknown>;

interface Column {
  name: string;
  valueIn(record: JsonRecord, row: number): unknown;
}

/** An index is the name of a stored column, or a range of numbers that is not stored. */
const pandasNotes = z.object({
  index_columns: z.array(z.string().or(z.object({ name: z.string().nullable(), start: z.number(), step: z.number() }))),
  columns: z.array(z.object({ field_name: z.string().nullish(), numpy_type: z.string().nullish() })),
});
type PandasNotes = z.output<typeof pandasNotes>;

/** pandas counts periods from the start of 1970. By the letter of their length: */
const PERIODS = new Map<string, (count: number) => string>([
  ["Y", (count) => String(1970 + count)],
  ["A", (count) => String(1970 + count)],
  ["Q", (count) => `${1970 + Math.floor(count / 4)}Q${(count & 3) + 1}`],
  ["M", (count) => plainMoment(Date.UTC(1970, count)).slice(0, 7)],
  ["W", (count) => [-9, -3].map((day) => plainMoment(Date.UTC(1970, 0, 7 * count + day))).join("/")],
  ["D", (count) => plainMoment(Date.UTC(1970, 0, 1 + count))],
]);

const noteOf = (metadata: FileMetaData, wanted: string) =>
  metadata.key_value_metadata?.find(({ key }) => key === wanted)?.value;

/** For the types that only pandas' notes tell of. fastparquet stores durations as times of day. */
function pandasReader(element: SchemaElement, notes?: PandasNotes): ValueReader | undefined {
  const type = notes?.columns.find(({ field_name }) => field_name === element.name)?.numpy_type ?? "";
  const ticks = type.startsWith("timedelta") && ticksOfTime(element);
  if (ticks) return (stored) => (stored === null ? null : plainDuration(Number(stored) / ticks));
  if (!type.startsWith("period[")) return undefined;
  const write = PERIODS.get(/^period\[([YAQ](?=-)|[MD](?=\])|W(?=-SUN))/.exec(type)?.[1] ?? "");
  // Of a rarer period, the bare count would pass for an amount.
  return (stored) => (stored === null ? null : (write?.(Number(stored)) ?? `${type} ${stored}`));
}

/** pandas stores its index last, and shows it first. Unnamed, it has no header, and is left out if it only numbers the rows. */
function withIndexFirst(columns: Column[], notes: PandasNotes, [first]: JsonRecord[]): Column[] {
  const index = notes.index_columns.flatMap((level): Column[] => {
    if (typeof level !== "string") {
      const { name, start, step } = level;
      return name === null ? [] : [{ name, valueIn: (_, row) => start + step * row }];
    }
    const stored = columns.filter(({ name }) => name === level);
    if (level !== UNNAMED_INDEX) return stored;
    return stored.filter(({ valueIn }) => typeof valueIn(first, 0) === "string").map((one) => ({ ...one, name: "" }));
  });
  return [...index, ...columns.filter(({ name }) => !notes.index_columns.includes(name))];
}

function columnsOf(metadata: FileMetaData, records: JsonRecord[]): Column[] {
  const arrowSchema = noteOf(metadata, "ARROW:schema");
  const fields = arrowSchema ? tableFromIPC(new Uint8Array(Buffer.from(arrowSchema, "base64"))).schema.fields : [];
  const notes = pandasNotes.safeParse(JSON.parse(withoutNaN(noteOf(metadata, "pandas") ?? "{}"))).data;
  const columns = parquetSchema(metadata).children.map((column): Column => {
    const { name } = column.element;
    const read =
      pandasReader(column.element, notes) ?? valueReader(column, fields.find((field) => field.name === name)?.type);
    return { name, valueIn: (record) => read(record[name]) };
  });
  return notes ? withIndexFirst(columns, notes, records) : columns;
}

/** The rows of a Parquet file, with each value as its type defines it. */
export async function parquetRecords(path: string): Promise<JsonRecord[]> {
  const file = new Uint8Array(await readWhole(path)).buffer;
  try {
    const metadata = parquetMetadata(file);
    // The library would round decimals to floats.
    const schema = metadata.schema.map((element) =>
      element.converted_type === "DECIMAL" ? { ...element, converted_type: undefined } : element,
    );
    const records = await parquetReadObjects({ file, compressors, metadata: { ...metadata, schema }, utf8: false });
    const columns = records.length > 0 ? columnsOf(metadata, records) : [];
    for (const [row, record] of records.entries())
      records[row] = Object.fromEntries(columns.map(({ name, valueIn }) => [name, valueIn(record, row)]));
    return records;
  } catch (error) {
    throw new InputError(`${path}: this Parquet file cannot be read (${errorMessage(error)}). Is it complete?`);
  }
}
