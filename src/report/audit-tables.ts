import type { Audit, Evidence, Finding } from "../audit/finding.js";
import { groupBy, maxBy } from "../base/collections.js";
import { place } from "../base/errors.js";
import { counted, formatCount, listed } from "../base/text.js";
import { figure, interval, type TextTable } from "./view.js";

const WORST_FIRST: Finding["verdict"][] = ["fail", "warn", "pass", "info"];

const checksWith = ({ findings }: Audit, verdict: Finding["verdict"]) => [
  ...new Set(findings.filter((finding) => finding.verdict === verdict).map(({ check }) => check)),
];
const shownVerdict = ({ verdict }: Finding) => (verdict === "fail" ? "FAIL" : verdict);
const asShare = (share: number) => `${Number((100 * share).toPrecision(3))}%`;

export function auditHeadline(audit: Audit): string {
  const [failed, warned] = [checksWith(audit, "fail"), checksWith(audit, "warn")];
  const judged = new Set(audit.findings.filter(({ verdict }) => verdict !== "info").map(({ check }) => check));
  const outcome = audit.passed
    ? `Audit passed: none of ${counted(judged.size, "check")} failed.`
    : `Audit failed: ${listed(failed)}.`;
  return warned.length > 0 ? `${outcome} Warnings: ${listed(warned)}.` : outcome;
}

export function describeAudit({ splits }: Audit): string {
  return splits.map(({ split, rows }) => `${counted(rows, "row")} in ${split}`).join(", ");
}

/** Every finding but the shortcuts. */
export function checkTable({ findings }: Audit): TextTable {
  const row = (finding: Finding) => {
    const { check, splits, count, total, value, limit } = finding;
    const measured =
      check === "drift"
        ? ["", figure(value, 2), figure(limit, 2)]
        : [`${formatCount(count)} of ${formatCount(total)}`, asShare(value), asShare(limit)];
    return [shownVerdict(finding), check, splits.join(", "), ...measured];
  };
  return {
    title: "Checks",
    header: ["verdict", "check", "splits", "affected", "measured", "limit"],
    rows: findings.filter(({ family }) => family !== "shortcut").map(row),
  };
}

/** For each probe: all pairs, and the stratum that is worst in verdict and then furthest from chance. */
export function mainShortcuts({ findings }: Audit): Finding[] {
  const probes = groupBy(
    findings.filter(({ family }) => family === "shortcut"),
    ({ check }) => check,
  );
  const worst = (some: Finding[]) =>
    some.length > 0 ? [maxBy(some, ({ verdict, value }) => Math.abs(value - 0.5) - WORST_FIRST.indexOf(verdict))] : [];
  return [...probes.values()].flatMap((all) => [
    ...worst(all.filter(({ stratum }) => !stratum)),
    ...worst(all.filter(({ stratum }) => stratum)),
  ]);
}

export function shortcutTable(title: string, findings: readonly Finding[]): TextTable {
  return {
    title,
    header: ["verdict", "probe", "stratum", "pairs", "AUC", "95% interval", "limit"],
    rows: findings.map((finding) => [
      shownVerdict(finding),
      finding.check,
      finding.stratum ?? "all",
      formatCount(finding.total),
      figure(finding.value),
      interval(finding.interval ?? null),
      finding.verdict === "info" ? "" : `0.5 ± ${finding.limit}`,
    ]),
  };
}

export function costTable({ cost }: Audit): TextTable {
  return {
    title: "F1 on leaked and on clean test rows",
    header: ["method", "rows", "pairs", "F1", "95% interval", "always-similar"],
    rows: cost.flatMap(({ method, complete, ...sides }) =>
      Object.entries(sides).map(([side, { pairs, f1, f1Interval, alwaysSimilar }]) => [
        method + (complete ? "" : " (incomplete)"),
        side,
        formatCount(pairs),
        figure(f1),
        interval(f1Interval),
        figure(alwaysSimilar),
      ]),
    ),
  };
}

export function auditTables(audit: Audit): TextTable[] {
  return [
    checkTable(audit),
    shortcutTable("Shortcuts: all pairs, and each probe's worst stratum (0.5 is chance)", mainShortcuts(audit)),
    costTable(audit),
  ];
}

function evidenceLines({ file, line, text, other, note }: Evidence): string[] {
  const first = `${place(file, line || undefined)}: ${text}${note ? ` (${note})` : ""}`;
  return other ? [first, `${place(other.file, other.line)}: ${other.text}`] : [first];
}

export interface Problem {
  title: string;
  summaries: string[];
  examples: string[][];
  remedy: string;
}

/** The checks that failed and then those that warn, each with its evidence and its remedy. */
export function problemsOf({ findings }: Audit): Problem[] {
  return (["fail", "warn"] as const).flatMap((verdict) =>
    [
      ...groupBy(
        findings.filter((finding) => finding.verdict === verdict),
        ({ check }) => check,
      ),
    ].map(([check, all]) => ({
      title: `${shownVerdict(all[0])} ${check}`,
      summaries: all.map(({ summary }) => `${summary}.`),
      examples: (all.findLast(({ family }) => family === "leakage") ?? all[0]).examples.map(evidenceLines),
      remedy: all[0].remedy,
    })),
  );
}
