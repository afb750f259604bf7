import { UnionFind } from "../../base/structures/union-find.js";
import { entityAt, type GraphIndex } from "../../graph/graph-index.js";

export interface Families {
  /** For each name, the first of the names that must share its split. */
  firstOf: Uint32Array;
  /** The families that are dealt entity by entity all the same. */
  parted: string[];
}

/** A family stays whole unless that leaves the other splits under half of their share, or one of them with no family. */
export function joinFamilies(index: GraphIndex, shares: readonly number[]): Families | undefined {
  const { familyOf, nameOf, nameCount, heads, size } = index;
  if (!familyOf) return undefined;
  const facts = new Uint32Array(familyOf.length);
  for (const head of heads) facts[familyOf[head]]++;
  const areTooFew = facts.filter((count) => count > 0).length < shares.length;
  const isTooLarge = (family: number) => areTooFew || facts[family] > (size * (1 + Math.max(...shares))) / 2;
  const names = new UnionFind(nameCount);
  const parted = new Set<number>();
  for (const [entity, family] of familyOf.entries()) {
    if (entity !== family && isTooLarge(family)) parted.add(family);
    else names.join(nameOf[entity], nameOf[family]);
  }
  return {
    firstOf: new Uint32Array(nameCount).map((_, name) => names.root(name)),
    parted: [...parted].flatMap((family) => entityAt(index, family).family ?? []),
  };
}
