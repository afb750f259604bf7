import { csvLine } from "../../base/formats/csv.js";
import type { Exporter } from "./exporter.js";
import { hubDataset } from "./hub-dataset.js";
import { aboutRows, pairColumns, readPairs, type SavedPair } from "./pairs.js";

// Without it, Excel reads UTF-8 as a legacy encoding.
const BOM = "\ufeff";

export const csv: Exporter = {
  name: "csv",
  description: "CSV with every field, in which no cell can run as a spreadsheet formula",
  task: "pairs",
  async files(source) {
    const columns = await pairColumns(source);
    const header = Object.keys(columns) as (keyof SavedPair)[];
    return hubDataset(source, {
      extension: "csv",
      columns,
      about: `${aboutRows(source)} A text that a spreadsheet would run as a formula has an apostrophe before it.`,
      async write(split, file) {
        let rows = 0;
        file.write(BOM + csvLine(header));
        for await (const pair of readPairs(source, split)) {
          file.write(csvLine(header.map((field) => pair[field] ?? "")));
          rows++;
        }
        return rows;
      },
    });
  },
};
