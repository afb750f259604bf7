import { below, between, type Random, shuffled } from "../../base/random.js";
import { type Edit, entitiesOf, type Fact, sameEnds, without } from "../../graph/fact.js";
import type { Domain } from "../domain.js";
import { mayInvent, type SplitGraph } from "../holdout/split-graph.js";
import type { Settings } from "../settings.js";
import { isImplied, renamesKnownTail } from "./implied.js";
import type { Editing, Perturbation } from "./perturbation.js";

const PAPER_RATE = { min: 0.1, max: 0.7 };

/** A new fact takes the place of the one that it replaces, or else any place. */
function apply(facts: readonly Fact[], { removed, added }: Edit, random: Random): Fact[] {
  if (removed.length === added.length) return facts.map((fact) => added[removed.indexOf(fact)] ?? fact);
  const result = without(facts, removed);
  for (const fact of added) result.splice(below(random, result.length + 1), 0, fact);
  return result;
}

/** Whether a fact is a delicate one about a person, or about something that may be a person. */
export function isSensitive({ vocabulary, writer }: Domain, { head, relation, tail }: Fact): boolean {
  const mayBePerson = (entity: number) => entity >= 0 && (writer.portraits.of(entity).kind ?? "person") === "person";
  const { isSensitive, isOfPeople } = vocabulary.relations[relation];
  return isSensitive === true && (isOfPeople || mayBePerson(head) || mayBePerson(tail));
}

/** The conditions that hold for every kind of edit. Returns the edited facts if they are met. */
export function tryEdit(
  edit: Edit,
  { split, original, facts, random }: Editing,
  settings: Settings,
): Fact[] | undefined {
  const { logic } = split.domain;
  // Making a spouse into a sibling says as much as the reverse.
  const recast = edit.removed.filter((fact) => edit.added.some((other) => sameEnds(fact, other)));
  if (!settings.inventSensitive && [...edit.added, ...recast].some((fact) => isSensitive(split.domain, fact)))
    return undefined;
  const invented = edit.added.filter(({ negated }) => !negated);
  if (!invented.every((fact) => mayInvent(split, fact))) return undefined;
  if (invented.some((fact) => renamesKnownTail(split.domain, fact))) return undefined;
  const edited = apply(facts, edit, random);
  if (invented.some((fact) => edited.some((other) => other !== fact && logic.restates(fact, other)))) return undefined;
  if (isImplied(split.domain, facts, edited, edit)) return undefined;
  return logic.differ(facts, edited) && (facts === original || logic.differ(original, edited)) ? edited : undefined;
}

function editCount(perturbation: Perturbation, original: readonly Fact[], { edits }: Settings, random: Random): number {
  if (edits !== "paper") return between(random, edits.min, edits.max);
  const { min, max } = perturbation.paperRate ?? PAPER_RATE;
  return Math.ceil((min + random() * (max - min)) * entitiesOf(original).length);
}

/** Edits a subgraph at one fact and then, if more edits are due, at others. */
export function perturb(
  perturbation: Perturbation,
  first: Fact,
  { split, original, random }: { split: SplitGraph; original: readonly Fact[]; random: Random },
  settings: Settings,
): { perturbed: readonly Fact[]; edits: Edit[] } | undefined {
  const wanted = editCount(perturbation, original, settings, random);
  const edits: Edit[] = [];
  let facts = original;
  const editAt = (fact: Fact): boolean => {
    const editing = { split, original, facts, random };
    for (const edit of perturbation.propose(fact, editing)) {
      const isAimed = [...edit.removed, ...edit.added].some(({ relation }) => split.domain.mayEdit(relation));
      const edited = isAimed && tryEdit(edit, editing, settings);
      if (!edited) continue;
      facts = edited;
      edits.push(edit);
      return true;
    }
    return false;
  };
  if (!editAt(first)) return undefined;
  while (edits.length < wanted) {
    const open = facts.filter((fact) => perturbation.editsAgain || original.includes(fact));
    if (!shuffled(random, open).some(editAt)) break;
  }
  return settings.edits === "paper" || edits.length >= settings.edits.min ? { perturbed: facts, edits } : undefined;
}
