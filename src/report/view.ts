import type { NamedFact } from "../dataset/rows.js";
import type { Measurement, Standings } from "../measure/measurement.js";
import type { MethodRecord, RunRecord } from "../measure/results.js";
import { keptReason } from "../methods/reason.js";
import type { Interval } from "../stats/bootstrap.js";
import type { Comparison } from "../stats/significance.js";

/** A table of text, for the terminal, Markdown and HTML alike. */
export interface TextTable {
  title: string;
  header: string[];
  rows: string[][];
}

export interface IntervalRow {
  label: string;
  value: number;
  interval: Readonly<Interval> | null;
  /** An earlier value, drawn as a ring with a line to the dot. */
  from?: number;
  /** Drawn in grey, for a row that is not a contender. */
  isMuted?: boolean;
}

export interface HeatCell {
  /** From 0 to 1, or null if there is none. */
  value: number | null;
  isMarked: boolean;
  tooltip: string;
}

export interface HeatMap {
  title: string;
  columns: readonly string[];
  rows: readonly { label: string; cells: readonly HeatCell[] }[];
}

/** The characters from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** One statement of an example. */
export interface Side {
  title: string;
  /** What the text is, such as "Reference", where one side is graded against the other. */
  role?: string;
  text: string;
  /** What changed, the names in the changed facts, and the clauses that suffice where room is short. */
  marks: Span[];
  names: Span[];
  excerpt: Span[];
  /** The changed facts that it tells, if the edit is known. None, if it only lacks them. */
  facts?: NamedFact[];
  /** Then what it lacks, in words. */
  lack?: string;
  /** What to say after a text that is shown whole: what it lacks, or the true facts that only its context has. */
  background?: string;
  /** Too long to be shown whole, except on a page. */
  isLong?: boolean;
}

/** A pair that a method got wrong. */
export interface Example {
  about: string;
  question?: string;
  sides: Side[];
  /** A long source, which no side repeats. `size` reads "412 words in 5 chunks". */
  source?: { size: string; chunks?: string[] };
  /** What a right response has where this one is marked. */
  counterpart?: string;
  /** Why the method gave its score, in its own words. */
  reason?: string;
}

/** A kind of mistake that a method makes, as in "wrong dose" and "100% pass (40 of 40)". */
export interface Weakness {
  name: string;
  amount: string;
  example: Example;
}

/** The page has all of a reason, and the terminal and Markdown this much. */
const LONGEST_ASIDE = 200;

/** With more methods than this, only the best one's mistakes are shown at once. */
export const MOST_UNFOLDED = 3;

/** Which method to use, in words that need no statistics. */
export interface Answer {
  /** Whether the best method may be used. That is unclear while only a benchmark speaks for it. */
  verdict: "meets" | "unclear" | "fails" | null;
  headline: string;
  remarks: string[];
  table: TextTable;
  /** How to read the table. */
  target: string;
  /** How to read its last columns, which a phone has no room for. */
  aside?: string;
  /** Has rows only for methods that call a model server. */
  cost: TextTable;
  /** Best first. */
  methods: { name: string; summary: string; slips: Weakness[]; notes: string[] }[];
  /** The team's own rows on which a method differs from their label. */
  disagreements: { method: string; name: string; amount: string; examples: Example[] }[];
}

export const DISAGREEMENTS = {
  title: "Where it disagrees with your labels",
  note: "A label can be wrong too. Settle each row, then mend the method or the label.",
};

/** What there is to show of a run, as data. The terminal, Markdown and HTML each draw what they can of it. */
export interface View {
  /** Sets the run's headings apart from those of other tasks, as in "Ranking of bench". */
  label?: string;
  /** The size of the data. */
  description: string;
  /** Comes before all else. A task without one opens with its findings. */
  answer?: Answer;
  /** The primary figure. */
  measure: { name: string; digits: number };
  leaderboard: {
    table: TextTable;
    chart?: { rows: IntervalRow[]; references: { label: string; value: number }[] };
    /** How the figures were reached. */
    notes?: string[];
  };
  details: { table: TextTable; chart?: { heading: string; note: string; markMeaning: string; map: HeatMap } }[];
}

/** The findings that the answer has not told. */
export function furtherFindings({ findings }: RunRecord, { answer }: View): string[] {
  return findings.filter((finding) => finding !== answer?.headline && !answer?.remarks.includes(finding));
}

/** A side's text, or a stretch of it, with its marks put between two signs. `plain` can escape the text. */
export function withMarks(
  { text, marks }: Side,
  [open, close]: readonly [string, string],
  { start, end }: Span = { start: 0, end: text.length },
  plain = (part: string) => part,
): string {
  const inside = marks.filter((mark) => start <= mark.start && mark.end <= end);
  const parts = inside.map(
    (mark, at) =>
      plain(text.slice(inside[at - 1]?.end ?? start, mark.start)) +
      open +
      plain(text.slice(mark.start, mark.end)) +
      close,
  );
  return parts.join("") + plain(text.slice(inside.at(-1)?.end ?? start, end));
}

/** A side's excerpt with its marks, and an ellipsis where a long text goes on. */
export function markedExcerpt(side: Side, signs: readonly [string, string], plain?: (part: string) => string): string {
  const { excerpt, text, isLong } = side;
  const shown = excerpt.map((clause) => withMarks(side, signs, clause, plain)).join(" … ");
  if (!isLong) return shown;
  return `${excerpt[0].start > 0 ? "… " : ""}${shown}${excerpt[excerpt.length - 1].end < text.length ? " …" : ""}`;
}

/** What is said of an example after its sides, each with a title. */
export function asidesOf({ source, counterpart, reason }: Example): [string, string][] {
  const asides: [string, string | undefined][] = [
    ["Right", counterpart],
    ["Source", source?.size],
    ["Reason", keptReason(reason?.replace(/\s+/g, " "), LONGEST_ASIDE)],
  ];
  return asides.filter((aside): aside is [string, string] => aside[1] !== undefined);
}

export function figure(value: number | null, digits = 3): string {
  return value === null ? "–" : value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

export function interval(ends: Interval | null, digits = 3): string {
  return ends ? `[${figure(ends[0], digits)}, ${figure(ends[1], digits)}]` : "–";
}

export function methodLabel({ name, complete }: MethodRecord, { baselines }: RunRecord): string {
  return (
    name + (baselines.some((baseline) => baseline.name === name) ? " (baseline)" : complete ? "" : " (incomplete)")
  );
}

export function stratumLabel(by: string, value: string, { data }: RunRecord): string {
  return (value || "(empty)") + (by === "perturbation" && data.unverified.includes(value) ? " (unverified)" : "");
}

export function comparisonTable(comparisons: readonly Comparison[], { name, digits }: View["measure"]): TextTable {
  const p = (value: number) => (value < 0.001 ? "<0.001" : value.toFixed(3));
  return {
    title: `Paired tests of ${name}`,
    header: ["first", "second", "difference", "95% interval", "p", "p (Holm)"],
    rows: comparisons.map((test) => [
      test.first,
      test.second,
      figure(test.difference, digits),
      interval(test.interval, digits),
      p(test.p),
      p(test.pHolm),
    ]),
  };
}

/** A measurement, with all that is said and shown of its runs. */
export interface Presented<Run extends RunRecord = RunRecord> extends Measurement<Run> {
  findings(run: Run, standings: Standings<Run>): string[];
  /** `by` is given for the terminal, which shows only the main breakdowns and these. */
  view(run: Run, by?: readonly string[]): View;
}
