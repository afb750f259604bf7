import { maxBy, tally } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { counted, formatCount, listed, percent } from "../../base/text.js";
import { SPLITS, type Split } from "../../dataset/rows.js";
import type { NearDuplicateOptions } from "../../stats/near-duplicates/index.js";
import { cutLargest, deal, type Shares } from "./deal.js";
import { leakingRows } from "./drop.js";
import type { Links } from "./links.js";

/** How far a dealt split may be from the size asked for: a share of that size, or a group of four if that is more. */
const SIZE_TOLERANCE = { share: 0.1, rows: 4 };
const MOST_DROPPED_SHARE = 0.5;

export interface Problem extends NearDuplicateOptions {
  links: Links;
  classes: readonly string[];
  shares: Shares;
  /** Each row's split, if the input has splits and no other shares were asked for. */
  given?: Split[];
  /** Each row's group, if groups must stay whole. */
  groups?: readonly string[];
  clusters(): Promise<number[][]>;
}

/** Where every row goes. */
export interface Assignment {
  mode: "deal" | "drop";
  splitOf: Split[];
  dropped: ReadonlySet<number>;
  sizes: { split: Split; asked: number; rows: number; dropped: number }[];
}

function assignmentOf(
  mode: Assignment["mode"],
  splitOf: Split[],
  dropped: Assignment["dropped"],
  shares: Shares,
): Assignment {
  const [dealt, lost] = [tally(splitOf), tally([...dropped].map((row) => splitOf[row]))];
  const sizes = SPLITS.filter((split) => shares[split]).map((split) => ({
    split,
    asked: Math.round((shares[split] ?? 0) * splitOf.length),
    rows: (dealt.get(split) ?? 0) - (lost.get(split) ?? 0),
    dropped: lost.get(split) ?? 0,
  }));
  return { mode, splitOf, dropped, sizes };
}

function isNear({ asked, rows }: Assignment["sizes"][number]): boolean {
  return Math.abs(rows - asked) <= Math.max(SIZE_TOLERANCE.rows, SIZE_TOLERANCE.share * asked);
}

const isPossible = ({ sizes }: Assignment) => sizes.every(({ rows }) => rows > 0);

function isGood(assignment: Assignment): boolean {
  const fits = (size: Assignment["sizes"][number]) =>
    assignment.mode === "deal" ? isNear(size) : size.dropped <= MOST_DROPPED_SHARE * (size.rows + size.dropped);
  return isPossible(assignment) && assignment.sizes.every(fits);
}

async function dealing({ clusters, classes, shares }: Problem): Promise<Assignment> {
  return assignmentOf("deal", deal(await clusters(), classes, shares), new Set(), shares);
}

/** Gives a group that was cut to the latest split that has a row of it. */
function withWholeGroups(splitOf: readonly Split[], groups: readonly string[]): Split[] {
  const latest = new Map<string, Split>();
  for (const split of SPLITS)
    for (const [row, group] of groups.entries()) if (group && splitOf[row] === split) latest.set(group, split);
  return splitOf.map((split, row) => latest.get(groups[row]) ?? split);
}

/** Splits of the sizes asked for, at the price of cutting clusters. */
async function cutSplits(problem: Problem): Promise<Split[]> {
  const { classes, shares, groups } = problem;
  let pieces = await problem.clusters();
  for (;;) {
    const assignment = assignmentOf("deal", deal(pieces, classes, shares), new Set(), shares);
    const cut = isGood(assignment) ? pieces : cutLargest(pieces, shares);
    if (cut.length === pieces.length) return groups ? withWholeGroups(assignment.splitOf, groups) : assignment.splitOf;
    pieces = cut;
  }
}

async function dropping(problem: Problem): Promise<Assignment> {
  const splitOf = problem.given ?? (await cutSplits(problem));
  return assignmentOf(
    "drop",
    splitOf,
    await leakingRows(problem.links, splitOf, problem.groups, problem),
    problem.shares,
  );
}

function describeChoice(assignment: Assignment, hasSplits: boolean): string {
  const flags = [
    assignment.mode === "drop" ? "--drop" : "no --drop",
    ...(isGood(assignment) ? [] : ["with --accept"]),
  ].join(", ");
  const empty = assignment.sizes.filter(({ rows }) => rows === 0).map(({ split }) => split);
  const how = isPossible(assignment) ? flags : `impossible, as ${listed(empty)} would be empty`;
  const sizes = assignment.sizes.map(
    ({ split, asked, rows }) => `${split} ${formatCount(rows)} of ${formatCount(asked)}`,
  );
  const what =
    assignment.mode === "deal"
      ? "Deal whole clusters"
      : `${hasSplits ? "Keep the splits" : "Cut the clusters"} and drop the rows that leak`;
  return `- ${what} (${how}): loses ${counted(assignment.dropped.size, "row")}, and gives ${listed(sizes)} rows asked for.`;
}

/** The assignment of the chosen mode. If it costs too much and that is not accepted, an error with the cost of both. */
export async function chooseAssignment(problem: Problem, { drop = false, accept = false }): Promise<Assignment> {
  const [chosen, other] = drop ? [dropping, dealing] : [dealing, dropping];
  const assignment = await chosen(problem);
  if (isGood(assignment) || (accept && isPossible(assignment))) return assignment;
  const largest = maxBy(await problem.clusters(), (rows) => rows.length).length;
  const total = problem.classes.length;
  const fault = drop ? "Dropping would take most of a split" : "The rows cannot be dealt into the sizes asked for";
  throw new InputError(
    [
      `${fault}: the largest cluster of linked rows holds ${formatCount(largest)} of ${counted(total, "row")} (${percent(largest / total)}). Nothing was written. The choices:`,
      ...[assignment, await other(problem)].map((each) => describeChoice(each, problem.given !== undefined)),
      "- Ask for other sizes with --splits, or link fewer near-duplicates with a higher --similarity.",
    ].join("\n"),
  );
}
