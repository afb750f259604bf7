import type { OutputFile } from "../../base/files/output-folder.js";
import type { Columns, ColumnType } from "./pairs.js";

const ROW_GROUP_SIZE = 10_000;
const PARQUET_TYPES = { text: "STRING", integer: "INT32", label: "INT32", number: "DOUBLE" } as const;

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
    columns: Object.entries<ColumnType>(columns).map(([name, type]) => ({ name, type: PARQUET_TYPES[type] })),
    rowGroupSize: ROW_GROUP_SIZE,
  });
  return count;
}
