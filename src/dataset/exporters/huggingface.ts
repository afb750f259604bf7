import type { Exporter } from "./exporter.js";
import { hubDataset } from "./hub-dataset.js";
import { aboutRows, pairColumns, rowsWith } from "./pairs.js";
import { writeParquet } from "./parquet.js";

export const huggingface: Exporter = {
  name: "huggingface",
  description: "Parquet with every field, for datasets.load_dataset and the Hub",
  task: "pairs",
  async files(source) {
    const columns = await pairColumns(source);
    return hubDataset(source, {
      extension: "parquet",
      columns,
      about: aboutRows(source),
      write: (split, file) => writeParquet(file, columns, rowsWith(columns, source, split)),
    });
  },
};
