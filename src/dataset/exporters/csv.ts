import { csvLine } from "../../base/formats/csv.js";
import type { Exporter } from "./exporter.js";
import { hubDataset } from "./hub-dataset.js";
import { aboutRows, pairColumns, rowsWith, type SavedPair } from "./pairs.js";

// Without it, Excel reads UTF-8 as a legacy encoding.
const BOM = "\ufeff";

/** CSV has no lists, so they are written as JSON. */
const cellOf = (value: SavedPair[keyof SavedPair] = "") => (Array.isArray(value) ? JSON.stringify(value) : value);

export const csv: Exporter = {
  name: "csv",
  description: "CSV with every field, in which no cell can run as a spreadsheet formula",
  task: "pairs",
  async files(source) {
    const columns = await pairColumns(source);
    const header = Object.keys(columns) as (keyof SavedPair)[];
    return hubDataset(source, {
      extension: "csv",
      columns: { ...columns, ...(columns.chunks && { chunks: "text" }), ...(columns.span && { span: "text" }) },
      about: `${aboutRows(source)} A text that a spreadsheet would run as a formula has an apostrophe before it.`,
      async write(split, file) {
        let rows = 0;
        file.write(BOM + csvLine(header));
        for await (const pair of rowsWith(columns, source, split)) {
          file.write(csvLine(header.map((field) => cellOf(pair[field]))));
          rows++;
        }
        return rows;
      },
    });
  },
};
