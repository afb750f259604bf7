import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Warn } from "../../base/files/text-file.js";
import { compareText, foldName } from "../../base/text.js";
import { readGroups } from "../../dataset/group-file.js";
import { GROUPS_FILE, type Manifest, readManifest } from "../../dataset/manifest.js";
import type { PairFile } from "../../dataset/pair-file.js";
import type { GroupRow, NamedFact } from "../../dataset/rows.js";
import type { Input } from "./inputs.js";

/** The folder of a built benchmark, whose groups.jsonl says which facts each group states. */
export interface Origin {
  folder: string;
  manifest?: Manifest;
}

/** The ids under which groups.jsonl lists a file's rows. */
export const groupsOf = (file: PairFile) => file.groups ?? file.queries;

export async function findOrigin(inputs: readonly Input[], warn: Warn): Promise<Origin | undefined> {
  const folders = inputs.map(({ path }) => dirname(path));
  const folder = folders.find((each) => existsSync(join(each, GROUPS_FILE)));
  if (folder === undefined) return undefined;
  if (folders.every((each) => resolve(each) === resolve(folder)))
    return { folder, manifest: await readManifest(folder) };
  warn(`${join(folder, GROUPS_FILE)} was not used, as the files lie in several folders. Facts may cross the splits.`);
  return undefined;
}

/** What a group may not share with a group of another split. */
function heldOut({ original, perturbed }: GroupRow, holdout: Manifest["settings"]["holdout"]): string[] {
  const ends = ({ head, tail }: NamedFact) => [foldName(head), foldName(tail)].sort(compareText);
  const facts = [...original, ...perturbed];
  // Values are not held out.
  const entitiesOf = (fact: NamedFact) => (fact.kind === "entity" ? ends(fact) : [foldName(fact.head)]);
  if (holdout === "entity") return facts.flatMap(entitiesOf);
  // As in building, all facts between two names go together, which covers symmetric twins and inverses.
  const pairOf = (fact: NamedFact) => ends(fact).join("\n");
  if (holdout === "triple") return facts.map(pairOf);
  return [original, perturbed].map((graph) => [...new Set(graph.map(pairOf))].sort(compareText).join("\n"));
}

/** For each group, what its hold-out keeps in one split, as `number` numbers it. Undeclared, that is its entities. */
export async function readHeldOut({ folder, manifest }: Origin, number: (key: string) => number) {
  const keys = new Map<string, number[]>();
  for await (const groups of readGroups(join(folder, GROUPS_FILE))) {
    for (const group of groups)
      keys.set(group.group, [...new Set(heldOut(group, manifest?.settings.holdout ?? "entity"))].map(number));
  }
  return keys;
}
