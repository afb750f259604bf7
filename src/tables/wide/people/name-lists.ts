import { readFileSync } from "node:fs";
import { packagePath } from "../../../base/package.js";

/** `npm run build` writes faker's names into this file, since loading all its languages takes a second. */
export const NAME_LISTS = packagePath("dist/names.json");

export interface NameLists {
  /** Of all languages, in lower case and parted by tabs, to tell names by. */
  known: Record<"first" | "last", string>;
  /** English ones, to invent names from. */
  female: string[];
  male: string[];
  last: string[];
}

let loaded: (NameLists & Record<"forenames" | "surnames", ReadonlySet<string>>) | undefined;

export function nameLists() {
  if (loaded) return loaded;
  const lists: NameLists = JSON.parse(readFileSync(NAME_LISTS, "utf8"));
  const [forenames, surnames] = [lists.known.first, lists.known.last].map((names) => new Set(names.split("\t")));
  loaded = { ...lists, forenames, surnames };
  return loaded;
}

/** A name's words in lower case and in order, so that "Lee, Ann" and "Ann Lee" have the same. */
export const nameWords = (name: string): string[] => (name.toLowerCase().match(/[\p{L}\p{M}\d'’-]+/gu) ?? []).sort();
