import { sensesOf } from "../base/words/dictionary.js";
import { endsInS, withoutS } from "./inflect.js";
import { isCity, isRegion } from "./proper-nouns.js";

export interface Shape {
  /** The words up to the first preposition, comma or bracket; the last of them heads the name. */
  core: string[];
  head: string;
  /** The preposition after the head, and all that follows it. */
  complement?: string;
  isCommon: boolean;
  /** As its relations suggest, which is less sure than a type. */
  kind?: string;
  is(type: RegExp): boolean;
}

export function shapeOf(name: string, types: readonly string[], kind?: string): Shape {
  const bare = name.replace(/^"|"$/g, "");
  const end = /,| \(|(?<! v[ao]n) (of|for|on|in|to|with|at|from|by|de) /.exec(bare);
  const core = bare.slice(0, end?.index).split(" ");
  const last = core[core.length - 1];
  return {
    core,
    head: last.toLowerCase(),
    complement: end?.[1] ? bare.slice(end.index + 1) : undefined,
    // A particle does not make a surname common: d'Alembert, al-Assad.
    isCommon: /^\p{Ll}/u.test(last) && !/^(\p{Ll}+['’]|[ae]l-)\p{Lu}/u.test(last),
    kind,
    is: (type) => types.some((candidate) => type.test(candidate)),
  };
}

/** "Abilene, Texas", which is one place, unlike "Canada, Mexico". */
export function isPlaceInRegion(name: string): boolean {
  if (!/^\p{Lu}[^,]*(, \p{Lu}[^,]*)+$/u.test(name) || / and /.test(name)) return false;
  const parts = name.split(", ");
  return isRegion(parts[parts.length - 1]) && !isRegion(parts[0]);
}

/** A place and a plural: the Atlanta Falcons. */
export function isTeam(shape: Shape): boolean {
  const { core, head, kind } = shape;
  const isLiving = sensesOf(withoutS(head)).some((sense) => /^noun\.(person|animal)$/.test(sense));
  if (kind !== "organisation" || core.length < 2 || !endsInS(head) || !isLiving) return false;
  const place = core.slice(0, -1).join(" ");
  return isCity(place) || isRegion(place);
}
