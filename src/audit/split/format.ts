import { InputError } from "../../base/errors.js";
import { compareText, someOf } from "../../base/text.js";
import type { InputFile } from "./inputs.js";

/** How to write rows so that they stay as they were. */
export interface Format {
  extension: string;
  header?: string;
}

/** Equal for files whose rows can stand in one file. */
function shapeOf(file: InputFile): string {
  const { format, header, layout } = file;
  if (format !== "delimited") return `records with the keys ${[...(header?.cells ?? [])].sort(compareText).join(", ")}`;
  if (!layout) return `the header ${JSON.stringify(header?.text)}`;
  const roles = Object.entries(layout.positions).flatMap(([role, at]) => (at === undefined ? [] : `${role}=${at + 1}`));
  return `no header and ${layout.width} columns separated by ${JSON.stringify(file.delimiter)} (${roles.join(",")})`;
}

/** The format of a file that holds rows of all the given files. */
export function sharedFormat(files: readonly InputFile[]): Format {
  const shapes = files.map(shapeOf);
  const odd = shapes.findIndex((shape) => shape !== shapes[0]);
  if (odd > 0) {
    throw new InputError(
      `The rows of ${someOf(files.map(({ path }) => path))} cannot share a file: ${files[0].path} has ${shapes[0]}, but ${files[odd].path} has ${shapes[odd]}.\nGive them the same columns and format, or keep each split in its own format with --drop.`,
    );
  }
  const [first] = files;
  if (first.format !== "delimited") return { extension: "jsonl" };
  const own = /\.(csv|tsv|txt)(\.gz)?$/i.exec(first.path)?.[1].toLowerCase();
  return { extension: own ?? (first.delimiter === "\t" ? "tsv" : "csv"), header: first.header?.text };
}
