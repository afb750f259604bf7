import { join } from "node:path";
import { AFFECTED_FILE, type Audit } from "../../audit/finding.js";
import { auditHeadline, auditTables, describeAudit, problemsOf } from "../audit-tables.js";
import { titledTables } from "./layout.js";

const SUMMARIES_SHOWN = 6;

function describeProblem({ title, summaries, examples, remedy }: ReturnType<typeof problemsOf>[number]): string {
  const more = summaries.length > SUMMARIES_SHOWN ? [`and ${summaries.length - SUMMARIES_SHOWN} more.`] : [];
  const evidence = examples.flatMap(([first, ...others]) => [`- ${first}`, ...others.map((line) => `  ${line}`)]);
  const lines = [...summaries.slice(0, SUMMARIES_SHOWN), ...more, ...evidence, remedy];
  return `${title}\n${lines.map((line) => `  ${line}`).join("\n")}\n`;
}

/** `out` is where the audit was saved, if it was. */
export function auditAsText(audit: Audit, out: string | undefined): string {
  const problems = problemsOf(audit).map(describeProblem);
  const lines = [`${audit.name}: ${describeAudit(audit)}\n`, ...titledTables(auditTables(audit)), ...problems];
  if (out) lines.push(`Report: ${join(out, "report.html")}. Every affected row: ${join(out, AFFECTED_FILE)}`);
  else if (problems.length > 0) lines.push("With --out DIR, every affected row is written to a file.");
  return [...lines, auditHeadline(audit)].join("\n");
}
