import { stringify } from "yaml";
import type { OutputFile } from "../../base/files/output-folder.js";
import { CARD_FILE, GROUPS_FILE, MANIFEST_FILE } from "../manifest.js";
import { SPLITS, type Split } from "../rows.js";
import type { ExportFile, ExportSource } from "./exporter.js";
import type { ColumnType } from "./pairs.js";

export const HUB_SPLITS: Record<Split, string> = { train: "train", val: "validation", test: "test" };

const FEATURE_TYPES: Record<ColumnType, object> = {
  text: { dtype: "string" },
  integer: { dtype: "int32" },
  number: { dtype: "float64" },
  label: { dtype: { class_label: { names: { "0": "different", "1": "same" } } } },
  texts: { sequence: "string" },
  integers: { sequence: "int32" },
};

export interface HubLayout {
  extension: string;
  columns: Record<string, ColumnType>;
  /** What a row is, for the card. */
  about: string;
  /** Returns the number of rows. */
  write(split: Split, file: OutputFile): Promise<number>;
}

async function hubCard(
  { manifest, card }: ExportSource,
  { columns, about }: HubLayout,
  files: { split: string; path: string }[],
) {
  const metadata = {
    task_categories: ["sentence-similarity"],
    tags: ["semkg", "synthetic"],
    configs: [{ config_name: "default", data_files: files }],
    dataset_info: { features: Object.entries(columns).map(([name, type]) => ({ name, ...FEATURE_TYPES[type] })) },
  };
  // The benchmark's own opening paragraph names its JSON Lines files, which are not here.
  const [title, , ...sections] = (await card()).split("\n\n");
  const opening = `${about} Made from a knowledge graph by semkg ${manifest.version}. \`${GROUPS_FILE}\` and \`${MANIFEST_FILE}\` stay with the benchmark that this was exported from.`;
  return [`---\n${stringify(metadata)}---`, title, opening, ...sections].join("\n\n");
}

/** One file per split and a card that declares them, so that `datasets.load_dataset` takes the folder. */
export function hubDataset(source: ExportSource, layout: HubLayout): ExportFile[] {
  const splits = SPLITS.filter((split) => source.manifest.counts.splits[split] > 0);
  const nameOf = (split: Split) => `${HUB_SPLITS[split]}.${layout.extension}`;
  const declared = splits.map((split) => ({ split: HUB_SPLITS[split], path: nameOf(split) }));
  return [
    ...splits.map((split): ExportFile => ({ name: nameOf(split), write: (file) => layout.write(split, file) })),
    { name: CARD_FILE, write: async (file) => void file.write(await hubCard(source, layout, declared)) },
  ];
}
