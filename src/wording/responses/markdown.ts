/** Keeps a user's text from being read as Markdown, or from ending its line or its cell. */
export function escaped(text: string): string {
  return text.replace(/[\\|*`<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|\](?=\()/gu, "\\$&").replace(/\s*[\r\n]\s*/g, " ");
}

export const bold = (text: string) => `**${escaped(text)}**`;

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) => `| ${cells.map(escaped).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}
