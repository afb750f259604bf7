import { pick, shuffled } from "../../../base/random.js";
import type { Rejection } from "../../../dataset/rejection.js";
import { type Edit, editBetween, entitiesOf, type Fact, sameClaim, without } from "../../../graph/fact.js";
import { isValue } from "../../../graph/graph-index.js";
import type { Domain } from "../../domain.js";
import { randomFactAt } from "../../holdout/split-graph.js";
import { PERTURBATIONS } from "../../perturb/index.js";
import { perturb } from "../../perturb/perturb.js";
import { GrowingSubgraph } from "../../sample/growing-subgraph.js";
import type { Settings } from "../../settings.js";
import type { EditedSubgraph } from "../../stratum.js";
import type { EditOfKind } from "../group.js";
import { LengthSpan } from "./length-span.js";

const FACTS_TRIED = 4;
const NEIGHBOURS_TRIED = 12;

/** One graph of a family: the subgraph that it grew from, and the edits made to that. */
export interface Member {
  facts: readonly Fact[];
  isNeighbour: boolean;
  edits: EditOfKind[];
}

/** An edit to some facts by one of the perturbations asked for, each as likely as its weight says to be tried first. */
function anyEdit(
  original: readonly Fact[],
  { stratum: { split }, random }: EditedSubgraph,
  settings: Settings,
  suits: (edit: Edit) => boolean,
): EditOfKind | undefined {
  const inTurn = PERTURBATIONS.filter(({ name }) => name in settings.perturbations)
    .map((perturbation) => ({
      perturbation,
      wait: -Math.log(1 - random()) / settings.perturbations[perturbation.name],
    }))
    .sort((a, b) => a.wait - b.wait);
  for (const { perturbation } of inTurn) {
    for (const fact of shuffled(random, original).slice(0, FACTS_TRIED)) {
      const edited = perturb(perturbation, fact, { split, original, random }, settings);
      const edit = edited && editBetween(original, edited.perturbed);
      if (edit && suits(edit)) return { perturbation, ...edit };
    }
  }
  return undefined;
}

function applied(facts: readonly Fact[], edits: readonly Edit[]): readonly Fact[] {
  return edits.reduce((result, { removed, added }) => [...without(result, removed), ...added], facts);
}

/** Whether two edits can be made together, each staying what it is. */
function areIndependent(facts: readonly Fact[], first: Edit, second: Edit, { logic }: Domain): boolean {
  const leavesAlone = (one: Edit, other: Edit) => {
    const [before, after] = [entitiesOf(facts), entitiesOf(applied(facts, [one]))];
    const comesOrGoes = (entity: number) => before.includes(entity) !== after.includes(entity);
    return !entitiesOf([...other.removed, ...other.added]).some(comesOrGoes);
  };
  const [mine, theirs] = [first, second].map(({ removed, added }) => [...removed, ...added]);
  const clash = mine.some((fact) => theirs.some((other) => sameClaim(fact, other) || logic.restates(fact, other)));
  return !clash && leavesAlone(first, second) && leavesAlone(second, first);
}

function areAllDistinct(members: readonly Member[], { index, logic }: Domain): boolean {
  const entities = entitiesOf(members.flatMap(({ facts }) => facts));
  if (new Set(entities.map((entity) => (entity < 0 ? entity : index.nameOf[entity]))).size < entities.length)
    return false;
  return members.every(
    ({ facts }, position) =>
      facts.length > 0 && members.slice(0, position).every((other) => logic.differ(facts, other.facts)),
  );
}

/** A subgraph of as many facts and about the same length, which starts at one of the original's entities. */
function neighbourOf(
  { stratum: { split }, original, random }: EditedSubgraph,
  { profile }: Settings,
  span: LengthSpan,
): Fact[] | undefined {
  const entities = entitiesOf(original).filter((entity) => !isValue(split.domain.index, entity));
  for (let tries = 0; tries < NEIGHBOURS_TRIED; tries++) {
    const start = randomFactAt(split, pick(random, entities), random);
    const facts = new GrowingSubgraph(split, start, original.length, profile, random).complete();
    const isAnother = facts.length === original.length && split.domain.logic.differ(original, facts);
    if (isAnother && span.admit([facts])) return shuffled(random, facts);
  }
  return undefined;
}

/**
 * Six graphs that all differ: a subgraph with neither, either and both of two edits, and a neighbouring subgraph with and
 * without an edit. Any of them may become the query, so none of them can be known for it by being the most typical.
 */
export function familyOf(subgraph: EditedSubgraph, settings: Settings): Member[] | Rejection {
  const { stratum, original, perturbed, netEdit } = subgraph;
  const { domain } = stratum.split;
  const span = new LengthSpan(domain.writer, [original, perturbed]);
  if (span.isTooWide) return { rejected: "noMatchingWordings" };
  const first = { perturbation: stratum.perturbation, ...netEdit };
  const second = anyEdit(
    original,
    subgraph,
    settings,
    (edit) =>
      areIndependent(original, first, edit, domain) &&
      span.admit([applied(original, [edit]), applied(original, [first, edit])]),
  );
  if (!second) return { rejected: "noSecondEdit" };
  const neighbour = neighbourOf(subgraph, settings, span);
  const third = neighbour && anyEdit(neighbour, subgraph, settings, (edit) => span.admit([applied(neighbour, [edit])]));
  if (!third) return { rejected: "noNeighbour" };
  const members = [
    ...[[], [first], [second], [first, second]].map((edits) => ({
      facts: applied(original, edits),
      isNeighbour: false,
      edits,
    })),
    ...[[], [third]].map((edits) => ({ facts: applied(neighbour, edits), isNeighbour: true, edits })),
  ];
  return areAllDistinct(members, domain) ? members : { rejected: "noNeighbour" };
}

/** What sets a candidate's graph apart from the query's. */
export function kindBetween(query: Member, candidate: Member): string {
  if (query.isNeighbour !== candidate.isNeighbour) return "neighbour";
  const differing = [...query.edits, ...candidate.edits].filter(
    (edit) => query.edits.includes(edit) !== candidate.edits.includes(edit),
  );
  return differing.length === 0 ? "none" : differing.length === 1 ? differing[0].perturbation.name : "two_edits";
}
