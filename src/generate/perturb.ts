import { mapped } from "../base/collections.js";
import { below, between, type Random, shuffled } from "../base/random.js";
import { entitiesOf, type Fact, isAmong, without } from "../graph/fact.js";
import type { Part } from "./part.js";
import type { Edit, Perturbation, Scene } from "./perturbations/perturbation.js";
import type { Settings } from "./settings.js";

export interface Perturbed {
  facts: readonly Fact[];
  edits: Edit[];
}

function apply(facts: readonly Fact[], { removed, added }: Edit, random: Random): Fact[] {
  if (removed.length === added.length)
    return mapped(facts, (fact) => (removed.includes(fact) ? added[removed.indexOf(fact)] : fact));
  const result = facts.filter((fact) => !removed.includes(fact));
  for (const fact of added) result.splice(below(random, result.length + 1), 0, fact);
  return result;
}

/** The conditions that hold for every kind of edit. Returns the edited facts if they are met. */
function tryEdit(edit: Edit, { part, original, facts, random }: Scene): Fact[] | undefined {
  const { logic } = part.domain;
  const invented = edit.added.filter(({ negated }) => !negated);
  if (!invented.every(({ head, relation, tail }) => part.mayInvent(head, relation, tail))) return undefined;
  const edited = apply(facts, edit, random);
  if (invented.some((fact) => edited.some((other) => other !== fact && logic.restates(fact, other)))) return undefined;
  const isChange = logic.differ(facts, edited, edit.removed, edit.added);
  if (facts === original || !isChange) return isChange ? edited : undefined;
  return logic.differ(original, edited, without(original, edited), without(edited, original)) ? edited : undefined;
}

function editCount(kind: Perturbation, original: readonly Fact[], { edits }: Settings, random: Random): number {
  if (edits !== "paper") return between(random, edits.min, edits.max);
  const [least, most] = kind.name === "edge_replacement" ? [0.01, 0.1] : [0.1, 0.7];
  return Math.ceil((least + random() * (most - least)) * entitiesOf(original).length);
}

/** Edits a subgraph at its site and then, if more edits are due, at other facts. */
export function perturb(
  kind: Perturbation,
  site: Fact,
  original: readonly Fact[],
  part: Part,
  settings: Settings,
  random: Random,
): Perturbed | undefined {
  const wanted = editCount(kind, original, settings, random);
  const scene: Scene = { part, original, facts: original, random };
  const edits: Edit[] = [];
  const editAt = (fact: Fact): boolean => {
    for (const edit of kind.propose(fact, scene)) {
      const edited = tryEdit(edit, scene);
      if (!edited) continue;
      scene.facts = edited;
      edits.push(edit);
      return true;
    }
    return false;
  };
  if (!editAt(site)) return undefined;
  // A node edit can go on at a fact that an earlier one rewrote, since that fact's other end is untouched.
  const isOpen = (fact: Fact) => kind.name === "node_replacement" || isAmong(fact, original);
  while (edits.length < wanted && shuffled(random, scene.facts.filter(isOpen)).some(editAt));
  return settings.edits === "paper" || edits.length >= settings.edits.min ? { facts: scene.facts, edits } : undefined;
}
