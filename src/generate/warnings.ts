import { sum } from "../base/collections.js";
import { counted, formatCount, someOf } from "../base/text.js";
import type { Manifest } from "../dataset/manifest.js";

/** `domain` is set where a build has several. "worded" passes on the words of a reader, a pack or shortfall.ts. */
export type Warning = { domain?: string } & (
  | { kind: "worded"; text: string }
  | { kind: "skippedRows"; byReason: Record<string, number> }
  | { kind: "relationsInNoPack"; labels: string[] }
  | { kind: "noAliases" }
  | { kind: "skippedPerturbation"; name: string; needs: string }
  | { kind: "ranOut"; strata: Manifest["strata"] | "all" }
  | { kind: "partedFamilies"; families: string[] }
  | { kind: "fewerPairs"; asked: number; made: number; pairsPerGroup: number }
  | { kind: "renamedFile"; path: string }
);

function sentenceOf(warning: Warning): string {
  switch (warning.kind) {
    case "worded":
      return warning.text;
    case "skippedRows": {
      const reasons = Object.entries(warning.byReason).map(([reason, count]) => `${reason}: ${formatCount(count)}`);
      return `Skipped ${counted(sum(Object.values(warning.byReason)), "row")} (${reasons.join("; ")}). \`semkg inspect\` gives their lines.`;
    }
    case "relationsInNoPack":
      return `No template pack describes ${counted(warning.labels.length, "relation")}, worded by the lexicon or from the label alone: ${someOf(warning.labels, 10)}. \`semkg init\` drafts a pack to edit.`;
    case "noAliases":
      return "No entity has an alias of its own, so --aliases changes nothing. Give the node table an aliases column.";
    case "skippedPerturbation":
      return `Skipped ${warning.name}: it needs ${warning.needs}.`;
    case "ranOut": {
      const names =
        warning.strata === "all"
          ? ["all kinds"]
          : warning.strata.map(({ perturbation, surface }) => `${perturbation} (${surface})`);
      return `Ran out, and passed their share to the others: ${names.join(", ")}.`;
    }
    case "partedFamilies":
      return `Entities of one family usually share a split. Too many belong to ${someOf(warning.families.map((name) => `"${name}"`))} for that, so each split has some of them.`;
    case "fewerPairs": {
      const { asked, made, pairsPerGroup } = warning;
      const why = asked - made < pairsPerGroup ? `pairs come in groups of ${pairsPerGroup}` : "the graph gives no more";
      return `Made ${formatCount(made)} of the ${formatCount(asked)} pairs asked for: ${why}.`;
    }
    case "renamedFile":
      return `A file that was in the way is now ${warning.path}.`;
  }
}

export function wordWarning(warning: Warning): string {
  return (warning.domain === undefined ? "" : `${warning.domain}: `) + sentenceOf(warning);
}

/** What a domain's strata could not give. */
function lackWarnings({ skippedPerturbations }: Manifest["domains"][number], strata: Manifest["strata"]): Warning[] {
  const spent = strata.filter(({ ranOut }) => ranOut);
  const warnings = Object.entries(skippedPerturbations).map(
    ([name, needs]): Warning => ({ kind: "skippedPerturbation", name, needs }),
  );
  if (spent.length > 0) warnings.push({ kind: "ranOut", strata: spent.length === strata.length ? "all" : spent });
  return warnings;
}

/** What each domain could not give, or gave with a doubt. Of those named in `mayLack`, only the doubts. */
export function manifestWarnings({ domains, strata }: Manifest, mayLack: readonly string[]): Warning[] {
  return domains.flatMap((domain) => {
    const own = strata.filter((stratum) => stratum.domain === domain.name);
    const warnings = mayLack.includes(domain.name) ? [] : lackWarnings(domain, own);
    if (domain.cut.partedFamilies) warnings.push({ kind: "partedFamilies", families: domain.cut.partedFamilies });
    return domains.length > 1 ? warnings.map((warning) => ({ ...warning, domain: domain.name })) : warnings;
  });
}
