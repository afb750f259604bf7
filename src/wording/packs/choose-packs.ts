import { existsSync } from "node:fs";
import { basename } from "node:path";
import { maxBy, sum } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { foldLabel } from "../../base/text.js";
import type { RelationProfile } from "../../graph/meaning/relation-profile.js";
import { keysOf, type Pack } from "./pack.js";
import { shippedPack, shippedPackNames } from "./shipped-packs.js";

/** A few shared labels prove nothing: "genre" or "target" may mean something else in another field. */
const MIN_COVERAGE = 0.5;

type Counted = Pick<RelationProfile, "name" | "count" | "column">;

async function namedPack(source: string): Promise<Pack> {
  if (existsSync(source)) return (await import("./pack-file.js")).loadPack(source, basename(source), false);
  if (shippedPackNames().includes(source)) return shippedPack(source);
  throw new InputError(
    `${source}: no such template pack. Give a YAML file or one of: ${shippedPackNames().join(", ")}.`,
  );
}

function covered(pack: Pack, relations: readonly Counted[]): Counted[] {
  const keys = new Set(pack.entries.flatMap(keysOf));
  return relations.filter(({ name }) => keys.has(foldLabel(name)));
}

/** The mean of the shares of relations and of facts that a pack covers. */
function coverage(pack: Pack, relations: readonly Counted[]): number {
  const facts = (some: readonly Counted[]) => sum(some.map(({ count }) => count));
  const known = covered(pack, relations);
  return (known.length / relations.length + facts(known) / facts(relations)) / 2;
}

/** The packs for a graph, the one that prevails first: those asked for, last first, then shipped ones that fit. */
export async function choosePacks(relations: readonly Counted[], asked: readonly string[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const source of asked) packs.unshift(await namedPack(source));
  const foreign = packs.find(({ language }) => language);
  const stray = foreign && packs.find(({ language }) => language?.code !== foreign.language?.code);
  if (stray)
    throw new InputError(
      `${foreign.name} is in "${foreign.language?.code}", but ${stray.name} is not. Give all packs one \`language\`.`,
    );
  if (foreign) return packs;
  const shipped = await Promise.all(shippedPackNames().map(shippedPack));
  // A table's "genre" and "country" match a pack's by chance.
  const labelled = relations.filter(({ column }) => !column);
  for (let left = labelled; left.length > 0; ) {
    const best = maxBy(shipped, (pack) => coverage(pack, left));
    // A further pack needs more than one stray label to show for itself.
    const isEvidence = left === labelled || covered(best, left).length > 2;
    if (coverage(best, left) < MIN_COVERAGE || !isEvidence) break;
    if (!packs.includes(best)) packs.push(best);
    const done = new Set(covered(best, left));
    left = left.filter((relation) => !done.has(relation));
  }
  return packs;
}
