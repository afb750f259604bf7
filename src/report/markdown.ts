import type { Audit } from "../audit/finding.js";
import { escapeMarkdown, markdownTable } from "../base/formats/markdown.js";
import { auditHeadline, auditTables, describeAudit, problemsOf } from "./audit-tables.js";
import type { Board, ReportContent } from "./combine.js";
import {
  type Answer,
  asidesOf,
  comparisonTable,
  DISAGREEMENTS,
  furtherFindings,
  MOST_UNFOLDED,
  markedExcerpt,
  type TextTable,
  type Weakness,
  withMarks,
} from "./view.js";

const list = (items: readonly string[]) => items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
const section = (title: string, body: string) => (body ? `### ${escapeMarkdown(title)}\n\n${body}` : "");
const table = ({ title, header, rows }: TextTable) =>
  section(title, rows.length > 0 ? markdownTable(header, rows) : "");

// Asterisks would not open or close bold next to some punctuation.
const BOLD = ["<b>", "</b>"] as const;

function slipItem({ name, amount, example }: Weakness): string {
  const sides = example.sides.map((side) => {
    const remark = side.lack ?? side.background;
    const text = side.isLong
      ? markedExcerpt(side, BOLD, escapeMarkdown)
      : withMarks(side, BOLD, undefined, escapeMarkdown);
    return `  - ${side.role ?? side.title}: ${text}${remark ? ` ${escapeMarkdown(remark)}` : ""}`;
  });
  const question = example.question ? [`  - Question: ${escapeMarkdown(example.question)}`] : [];
  const asides = asidesOf(example).map(([title, text]) => `  - ${title}: ${escapeMarkdown(text)}`);
  return [`- **${escapeMarkdown(name.trim())}**: ${escapeMarkdown(amount)}`, ...question, ...sides, ...asides].join(
    "\n",
  );
}

function disagreementsText(kinds: Answer["disagreements"]): string {
  const folds = kinds.flatMap(({ method, name, amount, examples }) => [
    `**${escapeMarkdown(method)}**, ${name}: ${amount}`,
    "<details><summary>The rows</summary>",
    examples.map((example) => slipItem({ name, amount: example.about, example })).join("\n"),
    "</details>",
  ]);
  return kinds.length > 0 ? [DISAGREEMENTS.note, ...folds].join("\n\n") : "";
}

function answerSections(answer: Answer): string[] {
  const { headline, remarks, table: verdicts, target, aside = "", cost, methods, disagreements } = answer;
  const accounts = methods.map(({ name, slips, notes }, rank) => {
    const body = [slips.map(slipItem).join("\n"), ...notes.map(escapeMarkdown)].filter(Boolean).join("\n\n");
    return { isFolded: rank > 0 && methods.length > MOST_UNFOLDED, text: section(`What slips through ${name}`, body) };
  });
  const texts = (folded: boolean) => accounts.filter(({ isFolded }) => isFolded === folded).map(({ text }) => text);
  return [
    `**${escapeMarkdown(headline)}**`,
    ...remarks.map(escapeMarkdown),
    markdownTable(verdicts.header, verdicts.rows),
    escapeMarkdown(`${target} ${aside}`.trim()),
    table(cost),
    section(DISAGREEMENTS.title, disagreementsText(disagreements)),
    ...texts(false),
    ...(texts(true).length > 0 ? ["<details><summary>The other methods</summary>", ...texts(true), "</details>"] : []),
  ];
}

function boardSections({ run, view, cautions }: Board): string[] {
  const { label, description, leaderboard, details, measure, answer } = view;
  const findings = list([...furtherFindings(run, view), ...(leaderboard.notes ?? [])]);
  return [
    `## ${escapeMarkdown(`${label ? `${label} of ` : ""}${run.data.name}: ${description}`)}`,
    ...(answer ? answerSections(answer) : [findings]),
    section("Cautions", list(cautions)),
    answer ? section("Statistics", findings) : "",
    ...[leaderboard, ...details].map((part) => table(part.table)),
    table(comparisonTable(run.comparisons, measure)),
    section("Signatures", list(run.methods.map(({ signature }) => signature))),
  ];
}

function auditSections(audit: Audit): string[] {
  return [
    `## ${escapeMarkdown(`Audit of ${audit.name}: ${describeAudit(audit)}`)}`,
    list([auditHeadline(audit), ...audit.warnings]),
    ...problemsOf(audit).map(({ title, summaries, examples, remedy }) =>
      section(title, list([...summaries, ...examples.flat(), remedy])),
    ),
    ...auditTables(audit).map(table),
  ];
}

export function renderMarkdown({ boards, audits }: ReportContent): string {
  return `${["# semkg report", ...boards.flatMap(boardSections), ...audits.flatMap(auditSections)].filter(Boolean).join("\n\n")}\n`;
}
