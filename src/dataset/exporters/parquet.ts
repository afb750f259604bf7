import type { SchemaElement } from "hyparquet-writer";
import type { OutputFile } from "../../base/files/output-folder.js";
import type { Columns, ColumnType } from "./pairs.js";

const ROW_GROUP_SIZE = 10_000;
const TEXT = { type: "BYTE_ARRAY", converted_type: "UTF8" } as const;
const INTEGER = { type: "INT32" } as const;
const PARQUET_TYPES = {
  text: TEXT,
  texts: TEXT,
  integer: INTEGER,
  integers: INTEGER,
  label: INTEGER,
  number: { type: "DOUBLE" },
} as const;

/** A column's part of the schema. Parquet describes a list in three levels. */
function elementsOf([name, type]: [string, ColumnType]): SchemaElement[] {
  const value = { repetition_type: "OPTIONAL", ...PARQUET_TYPES[type] } as const;
  if (type !== "texts" && type !== "integers") return [{ name, ...value }];
  return [
    { name, repetition_type: "OPTIONAL", converted_type: "LIST", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    { name: "element", ...value },
  ];
}

/** Writes Parquet with one row group in memory at a time. Returns the number of rows. */
export async function writeParquet<Row extends object>(
  file: OutputFile,
  columns: Columns<Row>,
  rows: AsyncIterable<Row>,
): Promise<number> {
  const { ByteWriter, parquetWriteRows } = await import("hyparquet-writer");
  const buffer = new ByteWriter();
  const flush = () => {
    file.writeBytes(buffer.getBytes());
    buffer.index = 0;
  };
  const fields = Object.entries<ColumnType>(columns);
  let count = 0;
  const counting = async function* () {
    for await (const row of rows) {
      count++;
      yield row;
    }
  };
  await parquetWriteRows({
    writer: Object.assign(buffer, { flush, finish: flush }),
    rows: counting(),
    columns: fields.map(([name]) => ({ name })),
    schema: [{ name: "root", num_children: fields.length }, ...fields.flatMap(elementsOf)],
    rowGroupSize: ROW_GROUP_SIZE,
  });
  return count;
}
