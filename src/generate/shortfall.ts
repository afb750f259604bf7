import { sum } from "../base/collections.js";
import { UnionFind } from "../base/structures/union-find.js";
import { counted, formatCount } from "../base/text.js";
import { REJECTION_WORDS, type RejectionKind } from "../dataset/rejection.js";
import { hubsOf, isValue } from "../graph/graph-index.js";
import type { Domain } from "./domain.js";
import type { SplitProgress } from "./schedule/progress.js";
import type { Settings } from "./settings.js";
import type { Summary } from "./summary.js";
import { taskOf } from "./tasks/index.js";

/** An entity in this share of the facts decides, nearly alone, what an entity hold-out can keep. */
const HUB_SHARE = 0.25;

function describeSplit({ split, asked, made }: SplitProgress, { domains }: Summary, settings: Settings): string {
  const { pairsPerGroup } = taskOf(settings);
  const name = domains.length > 1 ? `${split.domain.name}, ${split.name}` : split.name;
  return `${name}: ${formatCount(made * pairsPerGroup)} of ${counted(asked * pairsPerGroup, "pair")}. The hold-out leaves it ${counted(split.kept, "fact")}, ${formatCount(split.usable.values.length)} of them in connected pieces of ${settings.size.min} or more.`;
}

function describeHub({ index }: Domain, { holdout }: Settings): string[] {
  const [{ name, degree }] = hubsOf(index, 1);
  if (holdout !== "entity" || degree < Math.max(2, HUB_SHARE * index.size)) return [];
  return [
    `The hub "${name}" is in ${formatCount(degree)} of ${counted(index.size, "fact")}, and can be in one split only.`,
  ];
}

/** Only where a split has usable facts and yet gave nothing. Otherwise the skipped perturbations are not the cause. */
function describeSkipped(domain: Domain, short: readonly SplitProgress[], { domains }: Summary): string[] {
  if (!short.some(({ split, made }) => split.domain === domain && made === 0 && split.usable.values.length > 0))
    return [];
  const skipped = domains.find(({ name }) => name === domain.name)?.skippedPerturbations ?? {};
  return Object.entries(skipped).map(([name, needs]) => `${name} was skipped: it needs ${needs}.`);
}

const domainsOf = (progress: readonly SplitProgress[]) => [...new Set(progress.map(({ split }) => split.domain))];

const rejectedAs = (kind: RejectionKind, { rejected }: Summary["counts"]) => rejected[REJECTION_WORDS[kind]] ?? 0;

/** A stratum is given up after a few groups that a model fails at, but only after hundreds that the graph cannot give. */
function isModelAtFault(counts: Summary["counts"]): boolean {
  const failed = rejectedAs("failedRequest", counts) + rejectedAs("failedRoundTrip", counts);
  return failed > 0 && (failed > counts.made || 2 * failed > sum(Object.values(counts.rejected)));
}

/** How many facts lie in connected pieces of at least `size` facts, before any hold-out. */
function factsInPieces({ index }: Domain, size: number): number {
  const pieces = new UnionFind(index.entityCount);
  for (const [fact, tail] of index.tails.entries()) if (!isValue(index, tail)) pieces.join(index.heads[fact], tail);
  const sizes = new Uint32Array(index.entityCount);
  for (const head of index.heads) sizes[pieces.root(head)]++;
  return sizes.reduce((facts, own) => facts + (own >= size ? own : 0), 0);
}

const hasNothingToEdit = ({ split, strata }: SplitProgress) => split.usable.values.length > 0 && strata.length === 0;

function remedies(short: readonly SplitProgress[], summary: Summary, settings: Settings): string[] {
  const { counts } = summary;
  const { holdout, size, reuseEdits, surface } = settings;
  const shareOf = (kind: RejectionKind) => rejectedAs(kind, counts) / sum(Object.values(counts.rejected));
  if (isModelAtFault(counts)) {
    return rejectedAs("failedRequest", counts) >= rejectedAs("failedRoundTrip", counts)
      ? ["again once the model answers: the rejects say why it did not"]
      : ["a stronger model, or a smaller --size"];
  }
  const hasEmptySplit = short.some(({ made }) => made === 0);
  const domains = domainsOf(short);
  // No hold-out can give subgraphs that the whole graph lacks.
  const hasSubgraphs = domains.every((domain) => factsInPieces(domain, size.min) > 0);
  // Nor does a weaker one give more where this one cost nothing, as with the rows of a table.
  const mayGain = hasEmptySplit || summary.domains.some(({ cut }) => cut.lost > 0);
  const isScattered = domains.some((domain) => 2 * factsInPieces(domain, 2) < domain.index.size);
  return [
    taskOf(settings).perturbations && short.some(hasNothingToEdit) && "--task pairs, which asks less of a graph",
    hasSubgraphs &&
      mayGain &&
      holdout === "entity" &&
      "--holdout triple, which lets the splits share entities but no facts",
    hasSubgraphs && holdout === "triple" && "--holdout subgraph, the weakest, which lets the splits share facts",
    size.min > 1 &&
      (hasEmptySplit || shareOf("tooSmall") > 0.1) &&
      `--size ${isScattered ? 1 : Math.min(2, size.min - 1)}-${size.max}, for smaller subgraphs`,
    !reuseEdits && shareOf("editUsed") > 0.1 && "--reuse-edits, which lets one edit serve several groups",
    surface !== "natural" &&
      shareOf("noMatchingWordings") > 0.1 &&
      "--surface natural, which needs less variety of wording",
    shareOf("tooFewWordings") + shareOf("noMatchingWordings") > 0.1 && "more forms per relation, with --templates",
    "a larger graph",
  ].filter((remedy) => typeof remedy === "string");
}

/** Says why the graph gave too few pairs and what would help, or nothing if it gave enough. */
export function explainShortfall(
  progress: readonly SplitProgress[],
  summary: Summary,
  settings: Settings,
): string | undefined {
  const short = progress.filter(({ asked, made }) => made < (settings.allowFewer ? 1 : asked));
  if (short.length === 0) return undefined;
  const { asked, made, rejected } = summary.counts;
  const reasons = Object.entries(rejected).map(([reason, count]) => `${reason} ${formatCount(count)}`);
  const ofGraph = isModelAtFault(summary.counts) ? [] : short;
  const causes = [
    `Draws rejected, by reason: ${reasons.join(", ") || "none, as there was no subgraph to draw"}.`,
    ...ofGraph.map((ofSplit) => describeSplit(ofSplit, summary, settings)),
    ...domainsOf(ofGraph).flatMap((domain) => [
      ...describeHub(domain, settings),
      ...describeSkipped(domain, short, summary),
    ]),
  ];
  return [
    `${isModelAtFault(summary.counts) ? "The model did not" : "The graph cannot"} give enough pairs: asked ${formatCount(asked)}, made ${formatCount(made)}. Nothing was written.`,
    ...causes.map((line) => `  ${line}`),
    "Try:",
    ...(short.every((ofSplit) => ofSplit.made > 0) ? [`  --allow-fewer, to take the ${counted(made, "pair")}`] : []),
    ...remedies(short, summary, settings).map((line) => `  ${line}`),
  ].join("\n");
}

/** Says so if one split came out far smaller than its share, which taking fewer pairs would otherwise hide. */
export function explainImbalance(
  progress: readonly SplitProgress[],
  summary: Summary,
  settings: Settings,
): string | undefined {
  const fullest = Math.max(...progress.map(({ asked, made }) => made / asked));
  const thin = progress.filter(({ asked, made }) => made / asked < fullest / 2);
  if (thin.length === 0) return undefined;
  return [
    "The splits are lopsided.",
    ...thin.map((ofSplit) => describeSplit(ofSplit, summary, settings)),
    ...domainsOf(thin).flatMap((domain) => describeHub(domain, settings)),
    `Try ${remedies(thin, summary, settings)[0]}.`,
  ].join(" ");
}
