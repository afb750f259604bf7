import { maxBy, sum } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { RejectionKind } from "../../dataset/rejection.js";
import { SURFACES } from "../../wording/surface/surface.js";
import type { SplitGraph } from "../holdout/split-graph.js";
import { findEditableFacts } from "../sample/editable-facts.js";
import type { Settings } from "../settings.js";
import type { Stratum } from "../stratum.js";
import { perturbationsOf, taskOf } from "../tasks/index.js";

/** What a stratum has given so far. */
export interface StratumProgress {
  stratum: Stratum;
  draws: number;
  made: number;
  ranOut: boolean;
  rejections: Map<RejectionKind, number>;
  editedRelations: Set<number>;
}

/** The groups asked of one split of one domain, those made so far, and the strata that share the work. */
export interface SplitProgress {
  split: SplitGraph;
  asked: number;
  made: number;
  strata: StratumProgress[];
}

/** Divides a whole number in proportion to weights, with at least one each. */
function apportion(total: number, weights: readonly number[]): number[] {
  const scale = total / sum(weights);
  const counts = weights.map((weight) => Math.max(1, Math.floor(weight * scale)));
  const positions = [...weights.keys()];
  while (sum(counts) < total) counts[maxBy(positions, (at) => weights[at] * scale - counts[at])]++;
  while (sum(counts) > total) counts[maxBy(positions, (at) => counts[at])]--;
  return counts;
}

/** Each split starts at another perturbation and surfaces alternate, so that even a handful of groups is varied. */
function strataOf(split: SplitGraph, domainNumber: number, settings: Settings): Stratum[] {
  const supported = perturbationsOf(settings)
    .filter(({ name, fewestFacts }) => name in settings.perturbations && fewestFacts <= settings.size.max)
    .map((perturbation) => ({
      perturbation,
      editable: findEditableFacts(
        split,
        (fact) => split.domain.mayEdit(fact.relation) && perturbation.canEdit(fact, split),
      ),
    }))
    .filter(({ editable }) => editable.columns.length > 0);
  const start = Math.floor((split.number * supported.length) / Object.keys(settings.splits).length);
  const inTurn = [...supported.slice(start), ...supported.slice(0, start)];
  const surfaces = settings.surface === "both" ? SURFACES : [settings.surface];
  return surfaces.flatMap((_, round) =>
    inTurn.map(({ perturbation, editable }, position) => {
      const surface = surfaces[(round + position) % surfaces.length];
      const key = [domainNumber, split.name, perturbation.name, perturbation.length ?? surface].join("/");
      return { split, perturbation, surface, editable, key };
    }),
  );
}

function unstarted(stratum: Stratum): StratumProgress {
  return {
    stratum,
    draws: 0,
    made: 0,
    ranOut: false,
    rejections: new Map(),
    editedRelations: new Set(),
  };
}

/** Shares out the groups: evenly among the domains, and by the settings among each domain's splits. */
export function shareOutGroups(splitsByDomain: readonly SplitGraph[][], settings: Settings): SplitProgress[] {
  const { pairsPerGroup } = taskOf(settings);
  const groups = Math.floor(settings.pairs / pairsPerGroup);
  const fewest = splitsByDomain.flat().length;
  if (groups < fewest)
    throw new InputError(
      `Each split of each domain needs one group. Ask for at least ${fewest * pairsPerGroup} pairs.`,
    );
  const evenly = splitsByDomain.map(() => 1);
  return apportion(groups, evenly).flatMap((domainGroups, domain) =>
    apportion(domainGroups, Object.values(settings.splits)).map((asked, number) => {
      const split = splitsByDomain[domain][number];
      return { split, asked, made: 0, strata: strataOf(split, domain, settings).map(unstarted) };
    }),
  );
}
