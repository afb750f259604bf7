import type { OutputFile } from "../../base/files/output-folder.js";
import type { Warn } from "../../base/files/text-file.js";
import type { Watch } from "../../base/progress.js";
import type { Manifest } from "../manifest.js";

/** A built benchmark that is being exported. */
export interface ExportSource extends Watch {
  folder: string;
  manifest: Manifest;
  warn: Warn;
  /** The benchmark's dataset card. */
  card(): Promise<string>;
}

export interface ExportFile {
  name: string;
  /** Returns the number of rows, if the file has rows. */
  write(file: OutputFile): Promise<number | undefined>;
}

export interface Exporter {
  name: string;
  description: string;
  /** The kind of benchmark that it takes. */
  task: "pairs" | "ranking";
  /** Names the files without writing them, so that a folder can be refused before any work is done. */
  files(source: ExportSource): ExportFile[] | Promise<ExportFile[]>;
}
