import type { Database } from "node-sqlite3-wasm";
import { z } from "zod";
import { tally } from "../../base/collections.js";
import type { Warn } from "../../base/files/text-file.js";
import { plainDate, plainMoment, plainNumber } from "../../base/formats/plain-cells.js";
import type { Row, Table } from "../../base/formats/table.js";
import { compareText, someOf } from "../../base/text.js";
import { isFilled, rowOf, type Sheet, sampleOf } from "./sheet-table.js";
import { queriesOn } from "./sqlite-file.js";

const BATCH_ROWS = 500;

/** How numbers stand for moments: the sizes that are usual, the number for the start of 1970, and a step's milliseconds. */
const CLOCKS = [
  { name: "Julian days", from: 2.1e6, to: 2.6e6, epoch: 2_440_587.5, step: 86_400_000 },
  { name: "Unix seconds", from: 1e8, to: 5e9, epoch: 0, step: 1000 },
  { name: "Unix milliseconds", from: 1e11, to: 5e12, epoch: 0, step: 1 },
];
type Clock = (typeof CLOCKS)[number];

const tableList = z.array(z.object({ name: z.string(), type: z.string() }));
const columnList = z.array(z.object({ name: z.string(), type: z.string(), pk: z.number() }));
const keyList = z.array(z.object({ id: z.number(), from: z.string(), table: z.string(), to: z.string().nullable() }));

interface Schema {
  name: string;
  columns: (z.output<typeof columnList>[number] & { clock?: Clock })[];
  keys: z.output<typeof keyList>;
}

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** SQLite ignores the case of names, so a key may spell its table differently. */
const named = <T extends { name: string }>(items: readonly T[], wanted: string) =>
  items.find(({ name }) => name === wanted) ?? items.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());

const holdsDates = (declaredType: string) => /date|timestamp/i.test(declaredType);

/** The median tells for the whole column, since a moment near 1970 is small on any clock. Years and 20010503 fit none. */
function clockOf(database: Database, table: string, column: string): Clock | undefined {
  const numbers = `FROM ${quoted(table)} WHERE typeof(${quoted(column)}) IN ('integer', 'real') AND ${quoted(column)} <> 0`;
  const middle = `ORDER BY 1 LIMIT 1 OFFSET (SELECT count(*) / 2 ${numbers})`;
  const median = Number(database.get(`SELECT abs(1.0 * ${quoted(column)}) AS size ${numbers} ${middle}`)?.size);
  return CLOCKS.find(({ from, to }) => median >= from && median < to);
}

/** Views and virtual tables repeat what ordinary tables hold, or need code that is not here. */
function schemasOf(database: Database, file: string, warn: Warn): Schema[] {
  const listed = tableList
    .parse(database.all("PRAGMA main.table_list"))
    .filter(({ name, type }) => !name.startsWith("sqlite_") && type !== "shadow")
    .sort((first, second) => compareText(first.name, second.name));
  const unread = listed.filter(({ type }) => type !== "table").map(({ name }) => name);
  if (unread.length > 0)
    warn(`${file}: views and virtual tables are not read: ${someOf(unread)}. Export one as CSV to have it read.`);
  return listed
    .filter(({ name, type }) => type === "table" && database.get(`SELECT 1 FROM ${quoted(name)} LIMIT 1`) !== null)
    .map(({ name }) => ({
      name,
      columns: columnList
        .parse(database.all(`PRAGMA table_xinfo(${quoted(name)})`))
        .map((column) =>
          holdsDates(column.type) ? { ...column, clock: clockOf(database, name, column.name) } : column,
        ),
      keys: keyList.parse(database.all(`PRAGMA foreign_key_list(${quoted(name)})`)),
    }));
}

function primaryKeyOf({ columns }: Schema): string[] {
  const parts = columns.filter(({ pk }) => pk > 0).sort((first, second) => first.pk - second.pk);
  return parts.map(({ name }) => name);
}

/** One column of a key of several does not tell which row is meant, so such keys are left out. */
function foreignKeysOf({ columns, keys }: Schema, schemas: Schema[]): Sheet["foreignKeys"] {
  const widths = tally(keys.map(({ id }) => id));
  return columns.flatMap(({ name: column }) =>
    keys
      .filter(({ id, from }) => from === column && widths.get(id) === 1)
      .map(({ table, to }) => {
        const target = named(schemas, table);
        if (!target) return { column, table, references: to ?? undefined };
        const references = to === null ? primaryKeyOf(target)[0] : (named(target.columns, to)?.name ?? to);
        return { column, table: target.name, references };
      }),
  );
}

/** SQLite has no booleans and no dates. A column's declared type tells which numbers and texts stand for them. */
function cellWriter(declaredType: string, clock?: Clock): (value: unknown) => string {
  const isBoolean = /^(bool|bit\b)/i.test(declaredType);
  const isDate = holdsDates(declaredType);
  return (value) => {
    if (typeof value === "string") return isDate ? plainDate(value) : value.replace(/\r+\n|\r/g, "\n");
    if (isBoolean && (value === 0 || value === 1)) return String(value === 1);
    // A date of 0 is one that was never set. A Julian day is not exact to the millisecond.
    if (clock && typeof value === "number")
      return value === 0 ? "" : plainMoment(1000 * Math.round(((value - clock.epoch) * clock.step) / 1000));
    if (typeof value === "number") return plainNumber(value);
    return typeof value === "bigint" ? String(value) : "";
  };
}

function* rowsOf(database: Database, { name, columns }: Schema): Generator<Row[]> {
  const fields = columns.map(({ name, type, clock }, at) => ({
    name: quoted(name),
    alias: `c${at}`,
    write: cellWriter(type, clock),
  }));
  // Blobs stay in the file. Aliases keep a column named __proto__ from vanishing in the library's row objects.
  const selected = fields.map(({ name, alias }) => `iif(typeof(${name}) = 'blob', NULL, ${name}) AS ${alias}`);
  // An index that covers every column would give the rows in another order.
  const statement = database.prepare(`SELECT ${selected.join(", ")} FROM ${quoted(name)} NOT INDEXED`);
  const batch = [
    rowOf(
      0,
      columns.map((column) => column.name),
    ),
  ];
  let line = 0;
  try {
    for (const record of statement.iterate()) {
      const cells = fields.map(({ alias, write }) => write(record[alias]));
      line++;
      if (cells.some(isFilled)) batch.push(rowOf(line, cells));
      if (batch.length >= BATCH_ROWS) yield batch.splice(0);
    }
    yield batch;
  } finally {
    statement.finalize();
  }
}

/** The tables of an SQLite file that have rows, by name. */
export async function databaseSheets(file: string, warn: Warn): Promise<Sheet[]> {
  const query = queriesOn(file);
  const schemas = [...query((database) => schemasOf(database, file, warn))];
  return schemas.map((schema) => {
    const batches = async function* () {
      yield* query((database) => rowsOf(database, schema));
    };
    const open = async (): Promise<Table> => ({
      path: `${file}, table ${schema.name}`,
      format: "sqlite",
      sample: await sampleOf(batches()),
      rows: batches(),
    });
    const primaryKey = primaryKeyOf(schema);
    return {
      name: schema.name,
      file,
      open,
      primaryKey: primaryKey.length > 0 ? primaryKey : undefined,
      foreignKeys: foreignKeysOf(schema, schemas),
    };
  });
}
