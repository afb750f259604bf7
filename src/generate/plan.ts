import type { Split } from "../dataset/rows.js";
import { cutDomains } from "./holdout/index.js";
import { type SplitGraph, splitGraph } from "./holdout/split-graph.js";
import { type LoadedDomain, settingsFor } from "./load-domain.js";
import type { ParsedConfig } from "./options.js";
import { type SplitProgress, shareOutGroups } from "./schedule/progress.js";
import type { Settings } from "./settings.js";

/** A split has room for a size if it holds this many such subgraphs side by side. With fewer, all would be much alike. */
const FEWEST_SUBGRAPHS = 3;
/** Pieces that are large enough must also hold this share of its facts, or else this many. */
const ENOUGH_USABLE = { share: 0.25, facts: 200 };
const MOST_CUTS = 8;

function hasRoom({ kept, usable }: SplitGraph, fewestFacts: number): boolean {
  const enough = Math.min(ENOUGH_USABLE.share * kept, ENOUGH_USABLE.facts);
  return usable.values.length >= Math.max(FEWEST_SUBGRAPHS * fewestFacts, enough);
}

interface Plan {
  settings: Settings;
  progress: SplitProgress[];
}

/** Cuts the graphs and shares out the groups. A default size is lowered until every split has room. */
function planWithCut(options: ParsedConfig, loaded: readonly LoadedDomain[], attempt: number): Plan {
  const usual = settingsFor(options, loaded);
  const domains = loaded.map(({ domain }) => domain);
  const cuts = cutDomains(domains, usual, attempt);
  const splitsFor = (fewestFacts: number) =>
    domains.map((domain, position) =>
      (Object.keys(usual.splits) as Split[]).map((name, number) =>
        splitGraph(domain, cuts[position], name, number, fewestFacts),
      ),
    );
  const lowest = options.size || usual.profile === "paper" ? usual.size.min : 1;
  let min = usual.size.min;
  let splits = splitsFor(min);
  while (min > lowest && !splits.flat().every((split) => hasRoom(split, min))) splits = splitsFor(--min);
  const settings = { ...usual, size: { ...usual.size, min } };
  return { settings, progress: shareOutGroups(splits, settings) };
}

/** Whether a split has nothing to edit, though another of its domain has. */
function isOneSided({ progress }: Plan): boolean {
  const editable = new Set(progress.filter(({ strata }) => strata.length > 0).map(({ split }) => split.domain));
  return progress.some(({ split, strata }) => strata.length === 0 && editable.has(split.domain));
}

/** A cut weighs all facts alike. If the few that the task can edit all fall to one side, another is tried. */
export function planBuild(options: ParsedConfig, loaded: readonly LoadedDomain[]): Plan {
  const first = planWithCut(options, loaded, 0);
  let plan = first;
  for (let attempt = 1; attempt < MOST_CUTS && isOneSided(plan); attempt++)
    plan = planWithCut(options, loaded, attempt);
  return isOneSided(plan) ? first : plan;
}
