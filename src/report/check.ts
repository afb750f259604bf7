import { escapeMarkdown, markdownTable } from "../base/formats/markdown.js";
import { counted } from "../base/text.js";
import type { CheckedMethod, CheckResult } from "../measure/gate/check.js";
import { shown } from "../measure/gate/reasons.js";
import { keptReason } from "../methods/reason.js";

const MOST_REASONS = 8;
const MOST_PAIRS = 10;
const LONGEST_QUOTE = 300;

/** In a comment on a pull request, "@ann" would call on someone and "#12" would link to an issue. */
const inert = (text = "") => text.replace(/[@#](?=\w)|:(?=\/\/)/g, "$&\u2060");

function rowOf({ name, passed, decision, before }: CheckedMethod): string[] {
  const figure = (key: "caught" | "falseAlarms") => (before ? `${shown(before[key])} → ` : "") + shown(decision?.[key]);
  return [
    inert(name),
    passed ? "passed" : "failed",
    decision?.verdict ?? (before ? "missing" : "incomplete"),
    figure("caught"),
    figure("falseAlarms"),
  ];
}

function sectionsOf({ name, reasons, newlyFailing }: CheckedMethod): string[] {
  const more = reasons.length > MOST_REASONS ? [`And ${reasons.length - MOST_REASONS} more.`] : [];
  const list = [...reasons.slice(0, MOST_REASONS), ...more].map((reason) => `- ${escapeMarkdown(inert(reason))}`);
  const first = newlyFailing.slice(0, MOST_PAIRS);
  const hasReasons = first.some(({ reason }) => reason);
  const header = ["pair", "now wrongly", "statement 1", "statement 2", ...(hasReasons ? ["its reason"] : [])];
  const rows = first.map(({ id, label, sentence1, sentence2, reason }) =>
    [id, label === 1 ? "rejected" : "let pass", sentence1, sentence2, keptReason(reason, LONGEST_QUOTE)]
      .slice(0, header.length)
      .map(inert),
  );
  const rest = newlyFailing.length > MOST_PAIRS ? ` These are the first ${MOST_PAIRS}; \`--json\` gives all.` : "";
  const pairs = [`Newly wrong: ${counted(newlyFailing.length, "pair")}.${rest}`, markdownTable(header, rows)];
  return [`### ${escapeMarkdown(inert(name))}`, list.join("\n"), ...(rows.length > 0 ? pairs : [])];
}

/** The gate's outcome, for a terminal or a comment on a pull request. */
export function checkAsMarkdown({ passed, methods }: CheckResult): string {
  return [
    `## semkg check ${passed ? "passed" : "failed"}`,
    markdownTable(["method", "gate", "verdict", "wrong statements caught", "false alarms"], methods.map(rowOf)),
    ...methods.filter((method) => !method.passed).flatMap(sectionsOf),
  ].join("\n\n");
}
