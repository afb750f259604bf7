import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { getOrCreate, increment } from "../base/collections.js";
import { joinHashes, mix } from "../base/hash.js";
import { checkIn } from "../base/progress.js";
import { foldLabel, foldName, words } from "../base/text.js";
import { readGroups } from "../dataset/group-file.js";
import { GROUPS_FILE } from "../dataset/manifest.js";
import type { NamedFact } from "../dataset/rows.js";
import { choosePacks } from "../wording/packs/choose-packs.js";
import { keysOf, type Pack } from "../wording/packs/pack.js";
import { shippedPack, shippedPackNames } from "../wording/packs/shipped-packs.js";
import { oncePerSubject, type Subject } from "./subject.js";

/** A fact, with its names and its relation as numbers. */
export type NumberedFact = Record<"head" | "relation" | "tail" | "negated", number> & { isValue: boolean };

/** The graphs behind a benchmark's groups. */
export interface Provenance {
  names: string[];
  relations: string[];
  /** The one that prevails first. */
  packs: Pack[];
  /** Each group's graphs, by its id: the original, the perturbed one and any candidates. */
  groups: Map<string, NumberedFact[][]>;
  /** Equal for a fact, its symmetric twin and its inverse, whether affirmed or denied. */
  factKey(fact: NumberedFact): number;
}

/** The relation that stands for each one and its inverse, and how to order the ends: 1 as given, -1 exchanged, 0 either. */
function twinRules(counts: ReadonlyMap<string, number>, packs: readonly Pack[]) {
  // In reverse, so that the first entry with a key is the one that a Map keeps.
  const entries = packs.flatMap((pack) => pack.entries).reverse();
  const byKey = new Map(entries.flatMap((entry) => keysOf(entry).map((key) => [key, entry])));
  const entryOf = (label: string) => byKey.get(foldLabel(label));
  const nameOf = (label: string) => foldLabel(entryOf(label)?.name ?? label);
  const byInverse = new Map(entries.flatMap(({ name, inverse }) => (inverse ? [[nameOf(inverse), name]] : [])));
  const leaders = new Map<string, number>();
  return [...counts.keys()].map((label) => {
    const [entry, name] = [entryOf(label), nameOf(label)];
    const inverse = entry?.inverse ?? byInverse.get(name);
    const leader = inverse !== undefined && nameOf(inverse) < name ? nameOf(inverse) : name;
    // A relation that nobody declares directed may be symmetric, and a missed leak is the worse mistake.
    const order = inverse !== undefined ? (leader === name ? 1 : -1) : entry?.symmetric === false ? 1 : 0;
    return { leader: getOrCreate(leaders, leader, () => leaders.size), order };
  });
}

export function keyOfNumbers(first: number, second: number, third: number): number {
  return joinHashes(mix(mix(mix(1, first), second), third), mix(mix(mix(2, third), second), first));
}

/** "Washington" or "the city" after a full name leaks nothing, whatever else goes by it. */
function isShortFor(alias: string, name: string): boolean {
  return /^the \p{Ll}+$/u.test(alias) || words(alias).every((word) => words(name).includes(word));
}

/** A build chooses packs for each domain. Among the relations of several domains, none may cover enough to be chosen again. */
async function packsOf(counts: ReadonlyMap<string, number>, { options, manifest }: Subject): Promise<Pack[]> {
  const relations = [...counts].map(([name, count]) => ({ name, count }));
  const chosen = await choosePacks(relations, options.templates ?? []);
  const used = manifest?.domains.flatMap(({ packs }) => packs.map(({ name }) => name)) ?? [];
  const missed = shippedPackNames().filter((name) => used.includes(name) && !chosen.some((pack) => pack.name === name));
  return [...chosen, ...(await Promise.all(missed.map(shippedPack)))];
}

async function readProvenance(subject: Subject): Promise<Provenance | undefined> {
  const { splits, options } = subject;
  const path = join(dirname(splits[splits.length - 1].file.path), GROUPS_FILE);
  if (!existsSync(path) || !splits.every(({ file }) => file.groups ?? file.queries)) return undefined;
  const names: string[] = [];
  const [bySpelling, byFolded, relations, counts] = Array.from({ length: 4 }, () => new Map<string, number>());
  const nameNumber = (name: string) =>
    getOrCreate(bySpelling, name, () => getOrCreate(byFolded, foldName(name), () => names.push(name) - 1));
  const numbered = ({ head, relation, tail, negated, kind }: NamedFact): NumberedFact => {
    increment(counts, relation);
    const number = getOrCreate(relations, relation, () => relations.size);
    return {
      head: nameNumber(head),
      relation: number,
      tail: nameNumber(tail),
      negated: Number(negated),
      isValue: kind !== "entity",
    };
  };
  const groups: Provenance["groups"] = new Map();
  for await (const rows of readGroups(path)) {
    for (const { group, original, perturbed, aliases, candidates = [] } of rows) {
      for (const entity of aliases)
        for (const alias of entity.aliases.filter((text) => !isShortFor(text, entity.name)))
          getOrCreate(byFolded, foldName(alias), () => nameNumber(entity.name));
      groups.set(
        group,
        [original, perturbed, ...candidates].map((graph) => graph.map(numbered)),
      );
    }
    await checkIn(options, { stage: "Reading groups", done: groups.size });
  }
  const packs = await packsOf(counts, subject);
  const rules = twinRules(counts, packs);
  return {
    names,
    relations: [...relations.keys()],
    packs,
    groups,
    factKey({ head, relation, tail }) {
      const { leader, order } = rules[relation];
      return order < 0 || (order === 0 && head > tail)
        ? keyOfNumbers(tail, leader, head)
        : keyOfNumbers(head, leader, tail);
    },
  };
}

/** Undefined unless a groups.jsonl lies beside the splits. A group's split is that of its rows, whatever it claims. */
export const provenanceOf = oncePerSubject(readProvenance);
