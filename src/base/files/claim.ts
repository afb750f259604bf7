import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.js";
import { someOf } from "../text.js";

/** Names in a folder, whether or not a file has them. */
interface Survey {
  /** Those that must make way for the new files. */
  names: readonly string[];
  /** Those of them that semkg wrote, which are replaced. Any other file is renamed to .bak, and so never lost. */
  own?: readonly string[];
  /** Those whose presence refuses the folder. */
  guarded?: readonly string[];
  /** For a refusal: what the folder holds, if that says more than its files' names. */
  holds?: string;
}

/** What a set of files may displace in its folder. */
export interface Claim {
  /** The file whose presence says that the set is whole. It leaves first and arrives last. */
  marker: string;
  /** Looks at the folder as it is now. Throws if nothing would allow writing there. */
  survey(folder: string): Survey;
  /** Whether guarded files may be displaced. Undefined if the user has no such choice. */
  force?: boolean;
  /** Set if the user does not choose the folder. */
  hasFixedFolder?: boolean;
}

const presentIn = (folder: string, names: readonly string[]) =>
  [...new Set(names)].filter((name) => existsSync(join(folder, name)));

/** The names of the files to remove and of those to set aside. Throws to refuse the folder. */
export function displacedBy(
  { survey, force, hasFixedFolder }: Claim,
  folder: string,
): { remove: string[]; setAside: string[] } {
  const { names, own = [], guarded = [], holds } = survey(folder);
  const present = presentIn(folder, names);
  const setAside = present.filter((name) => !own.includes(name));
  const obstacles = force ? [] : presentIn(folder, guarded);
  if (obstacles.length > 0) {
    const effect = obstacles.some((name) => own.includes(name)) ? "replace it" : "have that renamed to .bak";
    const elsewhere = hasFixedFolder ? "Move that away" : "Choose another folder with --out";
    const byForce = force === false ? `, or pass --force to ${effect}` : "";
    throw new InputError(`${folder} already holds ${holds ?? someOf(obstacles)}. ${elsewhere}${byForce}.`);
  }
  return { remove: present.filter((name) => own.includes(name)), setAside };
}

/** The first of `sources` that is one of a folder's `names`, even by a link. */
export function sourceAmong(folder: string, names: readonly string[], sources: readonly string[]): string | undefined {
  const targets = presentIn(folder, names).map((name) => realpathSync(join(folder, name)));
  return sources.find((path) => existsSync(path) && targets.includes(realpathSync(path)));
}

export function renamedWarnings(renamed: readonly string[]): string[] {
  return renamed.map((path) => `A file that was in the way is now ${path}.`);
}
