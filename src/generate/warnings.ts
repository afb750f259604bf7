import { sum } from "../base/collections.js";
import { counted, formatCount, someOf } from "../base/text.js";
import type { Manifest } from "../dataset/manifest.js";
import { LONG_SHARES } from "./settings.js";

/** A build may lack this many long rows, or the rest of this share, without a warning. */
const SLACK = 4;
const NEARLY = 0.9;

export function skippedRowsWarning(byReason: Record<string, number>): string {
  const reasons = Object.entries(byReason).map(([reason, count]) => `${reason}: ${formatCount(count)}`);
  return `Skipped ${counted(sum(Object.values(byReason)), "row")} (${reasons.join("; ")}). \`semkg inspect\` gives their lines.`;
}

export function noPackWarning(labels: string[]): string {
  return `No template pack describes ${counted(labels.length, "relation")}, worded by the lexicon or from the label alone: ${someOf(labels, 10)}. \`semkg init\` drafts a pack to edit.`;
}

export function fewerPairsWarning({ asked, made }: Manifest["counts"], pairsPerGroup: number): string {
  const why = asked - made < pairsPerGroup ? `pairs come in groups of ${pairsPerGroup}` : "the graph gives no more";
  return `Made ${formatCount(made)} of the ${formatCount(asked)} pairs asked for: ${why}.`;
}

/** A domain's warnings, each under its name if a build has several. */
export function ofDomain(name: string, domainCount: number, warnings: string[]): string[] {
  return domainCount > 1 ? warnings.map((warning) => `${name}: ${warning}`) : warnings;
}

/** What a domain's strata could not give. */
function lackWarnings({ skippedPerturbations }: Manifest["domains"][number], strata: Manifest["strata"]): string[] {
  const warnings = Object.entries(skippedPerturbations).map(([name, needs]) => `Skipped ${name}: it needs ${needs}.`);
  const spent = strata
    .filter(({ ranOut }) => ranOut)
    .map(({ perturbation, surface, length }) => `${perturbation} (${length ?? surface})`);
  const names = spent.length === strata.length ? "all kinds" : spent.join(", ");
  if (spent.length > 0) warnings.push(`Ran out, and passed their share to the others: ${names}.`);
  return warnings;
}

/** Says so if long rows were due, and short ones had to take the place of many. */
function lengthWarnings({ length = "short" }: Manifest["settings"], strata: Manifest["strata"]): string[] {
  const pairsIn = (some: Manifest["strata"]) => sum(some, ({ pairs }) => pairs);
  const [long, all] = [pairsIn(strata.filter((stratum) => stratum.length)), pairsIn(strata)];
  const isShortOf = length === "long" ? long < all : long < NEARLY * LONG_SHARES[length] * all - SLACK;
  if (!isShortOf) return [];
  return [
    `${formatCount(long)} of ${counted(all, "row")} are long, and the rest short. Long rows need English wording, a kind of error that they have, and enough like entities in each split for sources of 100 words.`,
  ];
}

/** What each domain could not give, or gave with a doubt. Of those named in `mayLack`, only the doubts. */
export function manifestWarnings({ domains, strata, settings }: Manifest, mayLack: readonly string[]): string[] {
  return domains.flatMap((domain) => {
    const own = strata.filter((stratum) => stratum.domain === domain.name);
    const warnings = mayLack.includes(domain.name) ? [] : lackWarnings(domain, own);
    warnings.push(...lengthWarnings(settings, own));
    const parted = domain.cut.partedFamilies?.map((name) => `"${name}"`);
    if (parted)
      warnings.push(
        `Entities of one family usually share a split. Too many belong to ${someOf(parted)} for that, so each split has some of them.`,
      );
    return ofDomain(domain.name, domains.length, warnings);
  });
}
