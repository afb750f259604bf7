import { groupBy, increment, range, sortedRecord, sum } from "../base/collections.js";
import { VERSION } from "../base/package.js";
import { FORMAT_VERSION, type Manifest } from "../dataset/manifest.js";
import { REJECTION_WORDS } from "../dataset/rejection.js";
import { SURFACES } from "../wording/surface/surface.js";
import type { SplitGraph } from "./holdout/split-graph.js";
import type { LoadedDomain } from "./load-domain.js";
import type { SplitProgress, StratumProgress } from "./schedule/progress.js";
import type { Settings } from "./settings.js";
import { perturbationsOf, taskOf } from "./tasks/index.js";

/** A manifest, but for its files' hashes. */
export type Summary = Omit<Manifest, "files">;

const pairsOf = (progress: readonly { made: number }[], settings: Settings) =>
  taskOf(settings).pairsPerGroup * sum(progress.map(({ made }) => made));

function rejectedBy(strata: readonly StratumProgress[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { rejections } of strata)
    for (const [kind, count] of rejections) increment(counts, REJECTION_WORDS[kind], count);
  return sortedRecord(counts);
}

function relationDrift(splits: readonly SplitGraph[]): number {
  const relations = range(splits[0].domain.vocabulary.relations.length);
  const mixes = splits.map(({ byColumn }) =>
    relations.map((relation) => byColumn.size(relation) / (byColumn.values.length || 1)),
  );
  const distances = mixes.flatMap((a) =>
    mixes.map((b) => sum(relations.map((relation) => Math.abs(a[relation] - b[relation]))) / 2),
  );
  return Number(Math.max(...distances).toFixed(4));
}

function describeDomain(
  { domain, skippedRows, undirected }: LoadedDomain,
  progress: readonly SplitProgress[],
  settings: Settings,
): Manifest["domains"][number] {
  const { index, vocabulary } = domain;
  const splits = progress.map(({ split }) => split).filter((split) => split.domain === domain);
  const bySplit = (count: (split: SplitGraph) => number) =>
    Object.fromEntries(splits.map((split) => [split.name, count(split)]));
  const strata = progress.flatMap((ofSplit) => ofSplit.strata).filter(({ stratum }) => stratum.split.domain === domain);
  const supported = new Set(strata.map(({ stratum }) => stratum.perturbation.name));
  const skipped = perturbationsOf(settings).filter(
    ({ name }) => name in settings.perturbations && !supported.has(name),
  );
  const [{ partedFamilies = [] }] = splits;
  const kept = settings.holdout === "subgraph" ? splits[0].kept : sum(splits.map((split) => split.kept));
  return {
    name: domain.name,
    graphSha256: index.sha256,
    entities: index.entityCount - index.valueCount,
    facts: index.size,
    skippedRows,
    ...(undirected && { undirected }),
    packs: vocabulary.packs.map(({ name, sha256 }) => ({ name, sha256 })),
    relationsInNoPack: vocabulary.undescribed,
    skippedPerturbations: Object.fromEntries(
      skipped.map(({ name, needs, fewestFacts }) => [
        name,
        fewestFacts > settings.size.max ? `subgraphs of ${fewestFacts} facts or more` : needs,
      ]),
    ),
    cut: {
      kept: bySplit((split) => split.kept),
      usable: bySplit((split) => split.usable.values.length),
      lost: index.size - kept,
      relationDrift: relationDrift(splits),
      ...(partedFamilies.length > 0 && { partedFamilies }),
    },
  };
}

/** A manifest counts the like strata of a domain's splits as one. */
function describeStrata(
  { domain }: LoadedDomain,
  all: readonly StratumProgress[],
  settings: Settings,
): Manifest["strata"] {
  return perturbationsOf(settings).flatMap((perturbation) =>
    SURFACES.flatMap((surface) => {
      const alike = all.filter(
        ({ stratum }) =>
          stratum.split.domain === domain && stratum.perturbation === perturbation && stratum.surface === surface,
      );
      if (alike.length === 0) return [];
      return {
        domain: domain.name,
        perturbation: perturbation.name,
        surface,
        ...(perturbation.length && { length: perturbation.length }),
        pairs: pairsOf(alike, settings),
        relationsEdited: new Set(alike.flatMap(({ editedRelations }) => [...editedRelations])).size,
        rejected: rejectedBy(alike),
        ranOut: alike.some(({ ranOut }) => ranOut),
      };
    }),
  );
}

export function summarise(
  domains: readonly LoadedDomain[],
  progress: readonly SplitProgress[],
  settings: Settings,
): Summary {
  const strata = progress.flatMap((ofSplit) => ofSplit.strata);
  const bySplit = [...groupBy(progress, ({ split }) => split.name)];
  return {
    formatVersion: FORMAT_VERSION,
    tool: "semkg",
    version: VERSION,
    seed: settings.seed,
    settings: { ...settings },
    counts: {
      asked: settings.pairs,
      made: pairsOf(progress, settings),
      splits: Object.fromEntries(bySplit.map(([name, own]) => [name, pairsOf(own, settings)])),
      rejected: rejectedBy(strata),
    },
    domains: domains.map((domain) => describeDomain(domain, progress, settings)),
    strata: domains.flatMap((domain) => describeStrata(domain, strata, settings)),
  };
}
