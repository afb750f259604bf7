import { pick, type Random, shuffled } from "../../base/random.js";
import { entitiesOf, type Fact, sameClaim, without } from "../../graph/fact.js";
import type { Part } from "../part.js";
import { perturb } from "../perturb.js";
import { PERTURBATIONS } from "../perturbations/index.js";
import type { Edit } from "../perturbations/perturbation.js";
import { Growth } from "../sampler.js";
import type { Settings } from "../settings.js";
import type { Draft, Stratum } from "../stratum.js";

const SITES_TRIED = 4;

/** One graph of a family: the subgraph that it grew from, and the edits made to that. */
export interface Member {
  facts: readonly Fact[];
  isNeighbour: boolean;
  changes: { kind: string; change: Edit }[];
}

export function changeBetween(before: readonly Fact[], after: readonly Fact[]): Edit {
  return { removed: without(before, after), added: without(after, before) };
}

/** A change to a subgraph by one of the kinds asked for, each as likely as its weight says to be tried first. */
function anyChange(
  facts: readonly Fact[],
  part: Part,
  settings: Settings,
  random: Random,
  suits: (change: Edit) => boolean,
) {
  const kinds = PERTURBATIONS.filter(({ name }) => name in settings.perturbations)
    .map((kind) => ({ kind, wait: -Math.log(1 - random()) / settings.perturbations[kind.name] }))
    .sort((a, b) => a.wait - b.wait);
  for (const { kind } of kinds) {
    for (const site of shuffled(random, facts).slice(0, SITES_TRIED)) {
      const edited = perturb(kind, site, facts, part, settings, random);
      const change = edited && changeBetween(facts, edited.facts);
      if (change && suits(change)) return { kind: kind.name, change };
    }
  }
  return undefined;
}

function applied(facts: readonly Fact[], changes: Member["changes"]): Fact[] {
  return changes.reduce((result, { change }) => [...without(result, change.removed), ...change.added], [...facts]);
}

/** Whether two changes can be made together, each staying what it is. */
function areIndependent(facts: readonly Fact[], first: Edit, second: Edit, { domain }: Part): boolean {
  const leavesAlone = (one: Edit, other: Edit) => {
    const [before, after] = [entitiesOf(facts), entitiesOf(applied(facts, [{ kind: "", change: one }]))];
    const comesOrGoes = (entity: number) => before.includes(entity) !== after.includes(entity);
    return !entitiesOf([...other.removed, ...other.added]).some(comesOrGoes);
  };
  const [mine, theirs] = [first, second].map(({ removed, added }) => [...removed, ...added]);
  const clash = mine.some((fact) =>
    theirs.some((other) => sameClaim(fact, other) || domain.logic.restates(fact, other)),
  );
  return !clash && leavesAlone(first, second) && leavesAlone(second, first);
}

function areAllDistinct(members: readonly Member[], { domain }: Part): boolean {
  const entities = entitiesOf(members.flatMap(({ facts }) => facts));
  if (new Set(entities.map((entity) => domain.index.nameOf[entity])).size < entities.length) return false;
  return members.every(({ facts }, position) => {
    const differs = (other: Member) => {
      const { removed, added } = changeBetween(facts, other.facts);
      return domain.logic.differ(facts, other.facts, removed, added);
    };
    return facts.length > 0 && members.slice(0, position).every(differs);
  });
}

/**
 * Six graphs that all differ: a subgraph with neither, either and both of two edits, and a neighbouring subgraph with and
 * without an edit. Any of them may become the query, so none of them can be known for it by being the most typical.
 */
export function familyOf(
  { sites }: Stratum,
  { original, change, random }: Draft,
  settings: Settings,
): Member[] | string {
  const { part, kind } = sites;
  const first = { kind: kind.name, change };
  const second = anyChange(original, part, settings, random, (other) => areIndependent(original, change, other, part));
  if (!second) return "no second edit";
  const growth = new Growth(
    part,
    part.domain.fact(part.randomFactAt(pick(random, entitiesOf(original)), random)),
    original.length,
    settings.profile === "paper",
    random,
  );
  growth.complete();
  const neighbour = shuffled(random, growth.facts);
  const third =
    neighbour.length === original.length ? anyChange(neighbour, part, settings, random, () => true) : undefined;
  if (!third) return "no neighbouring subgraph";
  const members = [
    ...[[], [first], [second], [first, second]].map((changes) => ({
      facts: applied(original, changes),
      isNeighbour: false,
      changes,
    })),
    ...[[], [third]].map((changes) => ({ facts: applied(neighbour, changes), isNeighbour: true, changes })),
  ];
  return areAllDistinct(members, part) ? members : "no neighbouring subgraph";
}

/** What sets a candidate's graph apart from the query's. */
export function kindBetween(query: Member, candidate: Member): string {
  if (query.isNeighbour !== candidate.isNeighbour) return "neighbour";
  const differing = [...query.changes, ...candidate.changes].filter(
    (made) => query.changes.includes(made) !== candidate.changes.includes(made),
  );
  return differing.length === 0 ? "none" : differing.length === 1 ? differing[0].kind : "two_edits";
}
