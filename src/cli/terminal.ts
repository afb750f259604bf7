import type { Progress, Watch } from "../base/progress.js";
import { formatCount, harmless, percent } from "../base/text.js";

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
