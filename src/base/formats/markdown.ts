import { markdownTable as drawTable } from "markdown-table";
import { harmless } from "../text.js";

/** Keeps a user's text from being read as Markdown or HTML. */
export function escapeMarkdown(text: string): string {
  return harmless(text.replace(/\s+/g, " ")).replace(/[\\`*[\]<>|&~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&");
}

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => ` ${escapeMarkdown(cell)} `));
  // One width for all cells leaves them unaligned, with "---" below the header. A card's hash depends on this.
  return drawTable(cells, { padding: false, stringLength: () => 3 });
}
