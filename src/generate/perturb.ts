import { below, between, type Random, shuffled } from "../base/random.js";
import { entitiesOf, type Fact } from "../graph/fact.js";
import type { Part } from "./part.js";
import type { Edit, Perturbation, Scene } from "./perturbations/perturbation.js";
import type { Settings } from "./settings.js";

export interface Perturbed {
  facts: readonly Fact[];
  edits: Edit[];
}

/** No edit adds a fact that the source graph holds, so facts that say the same are one object. */
function lacking(facts: readonly Fact[], others: readonly Fact[]): Fact[] {
  const result: Fact[] = [];
  for (const fact of facts) if (!others.includes(fact)) result.push(fact);
  return result;
}

/** What was lost and what was gained between a subgraph and an edited version of it. */
export function netChange(original: readonly Fact[], edited: readonly Fact[]): Edit {
  return { removed: lacking(original, edited), added: lacking(edited, original) };
}

function apply(facts: readonly Fact[], { removed, added }: Edit, random: Random): Fact[] {
  if (removed.length === added.length) {
    const result = facts.slice();
    for (let at = 0; at < removed.length; at++) result[facts.indexOf(removed[at])] = added[at];
    return result;
  }
  const result = lacking(facts, removed);
  for (const fact of added) result.splice(below(random, result.length + 1), 0, fact);
  return result;
}

/** The conditions that hold for every kind of edit. Returns the edited facts if they are met. */
function tryEdit(edit: Edit, { part, original, facts, random }: Scene): Fact[] | undefined {
  const { logic } = part.domain;
  for (const { head, relation, tail, negated } of edit.added)
    if (!negated && !part.mayInvent(head, relation, tail)) return undefined;
  const edited = apply(facts, edit, random);
  for (const fact of edit.added) {
    if (fact.negated) continue;
    for (const other of edited) if (other !== fact && logic.restates(fact, other)) return undefined;
  }
  if (!logic.differ(facts, edited, edit.removed, edit.added)) return undefined;
  if (facts === original) return edited;
  // The latest edit nearly always sets the graph apart from the original too, which spares comparing them whole.
  const lost = edit.removed.filter((fact) => original.includes(fact));
  if (logic.differ(original, edited, lost, edit.added)) return edited;
  const { removed, added } = netChange(original, edited);
  return logic.differ(original, edited, removed, added) ? edited : undefined;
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
  const openFacts = () =>
    kind.name === "node_replacement" ? scene.facts : scene.facts.filter((fact) => original.includes(fact));
  while (edits.length < wanted && shuffled(random, openFacts()).some(editAt));
  return settings.edits === "paper" || edits.length >= settings.edits.min ? { facts: scene.facts, edits } : undefined;
}
