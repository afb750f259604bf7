import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { AFFECTED_FILE, AUDIT_FILE, type Audit, auditSchema } from "../audit/finding.js";
import { InputError } from "../base/errors.js";
import type { Claim } from "../base/files/claim.js";
import { checkFolder, type OutputFile, writeFolder } from "../base/files/output-folder.js";
import { listed } from "../base/text.js";
import { readJsonIfValid } from "../base/validate.js";
import { contentOf, type ReportContent, readRun, runFileOf, runFilesIn, type SavedRun } from "./combine.js";
import { renderMarkdown } from "./markdown.js";

const HTML_FILE = "report.html";
const MARKDOWN_FILE = "report.md";

/** How each file that semkg writes begins. An audit that finds nothing leaves its list of rows empty. */
const OWN_START =
  /^\{\s*"formatVersion": \d+,\s*"tool": "semkg"|^# semkg report|<meta name="generator" content="semkg|^\{"check":"[\w-]+","splits":\[|^$/;

function isOwn(path: string): boolean {
  const descriptor = openSync(path, "r");
  const start = Buffer.alloc(512);
  try {
    return OWN_START.test(start.toString("utf8", 0, readSync(descriptor, start)));
  } finally {
    closeSync(descriptor);
  }
}

/** A report replaces an earlier one. Anyone else's file of the same name is set aside, not lost. */
function reportClaim(marker = HTML_FILE, ...others: string[]): Claim {
  const names = [...new Set([marker, ...others, HTML_FILE, MARKDOWN_FILE])];
  return {
    marker,
    survey: (folder) => ({
      names: names.filter((name) => existsSync(join(folder, name)) && !isOwn(join(folder, name))),
    }),
  };
}

/** One line for all, since a warning for each score file would push the answer off the screen. */
export function setAsideWarnings(paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  const subject = paths.length === 1 ? "A file that was in the way is" : "Files that were in the way are";
  return [`${subject} now ${listed(paths)}.`];
}

/** The runs that semkg saved in a folder, but for those of one kind. */
export function savedRuns(folder: string, except?: string): Promise<SavedRun[]> {
  const files = runFilesIn(folder, except).filter((file) => isOwn(file) && statSync(file).size > 0);
  return Promise.all(files.map(readRun));
}

/** Refuses now what saving a run of some kind would refuse, so that no work is wasted. */
export async function checkResultsFolder(folder: string, kind: string, subfolder?: string): Promise<void> {
  checkFolder(folder, reportClaim(HTML_FILE, runFileOf(kind)), subfolder);
  try {
    await savedRuns(folder, kind);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message}\nThe report would show this file too. Move it away, or choose another folder.`,
    );
  }
}

async function writeReport(
  folder: string,
  content: ReportContent,
  claim: Claim,
  more?: (create: (name: string) => OutputFile) => void,
) {
  // The chart library is slow to load, and only a saved report needs it.
  const { renderHtml } = await import("./html/page.js");
  const { renamed } = await writeFolder(folder, claim, async (create) => {
    create(HTML_FILE).write(renderHtml(content));
    create(MARKDOWN_FILE).write(renderMarkdown(content));
    more?.(create);
  });
  return setAsideWarnings(renamed);
}

/** Returns warnings. */
export function saveReport(folder: string, content: ReportContent): Promise<string[]> {
  return writeReport(folder, content, reportClaim());
}

/** Saves an audit, with a report that also shows the folder's other runs. Returns warnings. */
export async function saveAudit(folder: string, audit: Audit, affected: Iterable<object>): Promise<string[]> {
  const earlier = readJsonIfValid(join(folder, AUDIT_FILE), auditSchema)?.cost ?? [];
  const failed = audit.cost.find(
    ({ method, complete }) => !complete && earlier.some((cost) => cost.method === method && cost.complete),
  );
  if (failed) return [`${failed.method} is incomplete, so ${folder} keeps its earlier audit.`];
  const content = await contentOf([audit, ...(await savedRuns(folder, audit.kind))]);
  return writeReport(folder, content, reportClaim(AUDIT_FILE, AFFECTED_FILE), (create) => {
    const file = create(AFFECTED_FILE);
    for (const row of affected) file.write(`${JSON.stringify(row)}\n`);
    create(AUDIT_FILE).write(`${readableJson(audit)}\n`);
  });
}

/** Indented, but with each list of numbers on one line. */
export function readableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/\[\n[\s\d.,e+-]+\]/g, (numbers) => numbers.replace(/\s+/g, ""));
}
