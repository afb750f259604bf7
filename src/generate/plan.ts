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

function hasRoom({ kept, usable }: SplitGraph, fewestFacts: number): boolean {
  const enough = Math.min(ENOUGH_USABLE.share * kept, ENOUGH_USABLE.facts);
  return usable.values.length >= Math.max(FEWEST_SUBGRAPHS * fewestFacts, enough);
}

/** Settles the settings, cuts the graphs and shares out the groups. A default size is lowered until every split has room. */
export function planBuild(
  options: ParsedConfig,
  loaded: readonly LoadedDomain[],
): { settings: Settings; progress: SplitProgress[] } {
  const usual = settingsFor(options, loaded);
  const domains = loaded.map(({ domain }) => domain);
  const cuts = cutDomains(domains, usual);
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
