import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Progress, Watch } from "../base/progress.js";
import { formatCount, harmless, percent } from "../base/text.js";

export const SCREEN = { columns: 100, lines: 30 };

const QUIET_START_MS = 1500;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;

let isShowingProgress = false;

function clearProgress(): void {
  if (isShowingProgress) process.stderr.write("\r\x1b[K");
  isShowingProgress = false;
}

export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${harmless(text)}\n`);
}

export function printJson(value: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printJsonLine(value: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printAside(text: string): void {
  clearProgress();
  process.stderr.write(`${harmless(text)}\n`);
}

export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) printAside(`warning: ${warning}`);
}

function progressPrinter(): (progress: Progress) => void {
  let due = performance.now() + QUIET_START_MS;
  return ({ stage, done, total }) => {
    if (performance.now() < due) return;
    due = performance.now() + (process.stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    const amount = total
      ? `: ${formatCount(done)} of ${formatCount(total)} (${percent(done / total)})`
      : done
        ? `: ${formatCount(done)}`
        : "";
    if (!process.stderr.isTTY) printAside(stage + amount);
    else {
      process.stderr.write(`\r\x1b[K${harmless(stage)}${amount}`);
      isShowingProgress = true;
    }
  };
}

const interruption = new AbortController();

/** Shows progress, and turns the first Ctrl-C into an abort so that drafts are cleared away. A second one kills. */
export function watch(): Required<Watch> {
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    if (process.listenerCount(name) === 0) process.once(name, () => interruption.abort(name));
  }
  return { onProgress: progressPrinter(), signal: interruption.signal };
}

/** The signal that interrupted the run, if one did. */
export function interruptedBy(): string | undefined {
  return interruption.signal.reason;
}

/** Aligns columns. Those that hold only figures go to the right. */
export function formatTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const isFigures = (column: number) => rows.every((row) => /^([-+−\d.,%<>*\s–[\]]*|yes\/no)$/.test(row[column] ?? ""));
  const columns = header.map((_, column) => {
    const cells = [header, ...rows].map((row) => harmless(row[column] ?? "").replace(/[\n\t]/g, " "));
    const widest = cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), 0);
    const padding = (cell: string) => " ".repeat(widest - stringWidth(cell));
    return cells.map(isFigures(column) ? (cell) => padding(cell) + cell : (cell) => cell + padding(cell));
  });
  return [header, ...rows]
    .map((_, row) =>
      columns
        .map((cells) => cells[row])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** Breaks text at blanks. Lines after the first are indented as far as `prefix` reaches. */
export function wrapped(text: string, prefix = ""): string[] {
  const indent = " ".repeat(stringWidth(prefix));
  const lines = wrapAnsi(text.replace(/\s+/g, " "), SCREEN.columns - indent.length).split("\n");
  return lines.map((line, at) => (at === 0 ? prefix : indent) + line);
}

export function printTables(tables: readonly { title: string; header: string[]; rows: string[][] }[]): void {
  for (const { title, header, rows } of tables)
    if (rows.length > 0) print(`${title}\n\n${formatTable(header, rows)}\n`);
}

export function printFindings(findings: readonly string[]): void {
  print(`${findings.flatMap((finding) => wrapped(finding, "- ")).join("\n")}\n`);
}
