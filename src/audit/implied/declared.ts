import { getOrCreate } from "../../base/collections.js";
import { foldLabel } from "../../base/text.js";
import { keysOf, type PackEntry } from "../../wording/packs/pack.js";

/** Whether a fact follows from another between the same two entities. */
export type Declared = "follows" | "overlaps" | "differs" | "unknown";

/** What packs say of a fact of relation `to`, given one of `from`. `isTurned` if their ends are exchanged. */
export function declaredRules(entries: readonly PackEntry[]) {
  const byKey = new Map<string, PackEntry>();
  for (const entry of entries) for (const key of keysOf(entry)) if (!byKey.has(key)) byKey.set(key, entry);
  const entryOf = (label: string) => byKey.get(foldLabel(label));
  const nameOf = (label: string) => foldLabel(entryOf(label)?.name ?? label);
  const vouched = (label: string) => (entryOf(label)?.draft ? undefined : entryOf(label));

  const steps = new Map<string, { name: string; turns: boolean }[]>();
  const link = (from: string, to: string, turns: boolean) =>
    getOrCreate(steps, nameOf(from), () => []).push({ name: nameOf(to), turns });
  for (const { name, symmetric, inverse, implies, draft } of new Set(byKey.values())) {
    if (draft) continue;
    if (symmetric) link(name, name, true);
    for (const implied of implies) link(name, implied, false);
    if (inverse === undefined) continue;
    link(name, inverse, true);
    link(inverse, name, true);
  }
  function consequences(name: string, isTurned: boolean, found = new Set<string>()): Set<string> {
    if (found.has(`${isTurned} ${name}`)) return found;
    found.add(`${isTurned} ${name}`);
    for (const step of steps.get(name) ?? []) consequences(step.name, isTurned !== step.turns, found);
    return found;
  }
  const listsAsOverlap = (label: string, other: string) => entryOf(label)?.overlaps.map(nameOf).includes(nameOf(other));

  return (from: string, to: string, isTurned: boolean): Declared => {
    if (consequences(nameOf(from), false).has(`${isTurned} ${nameOf(to)}`)) return "follows";
    if (!vouched(from) || !vouched(to)) return "unknown";
    return listsAsOverlap(from, to) || listsAsOverlap(to, from) ? "overlaps" : "differs";
  };
}
