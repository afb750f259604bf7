import { groupBy, sum } from "../../base/collections.js";
import { joinHashes, mix } from "../../base/hash.js";
import { rememberingRecent } from "../../base/structures/recent.js";
import { HOLDOUTS, type Holdout } from "../../dataset/manifest.js";
import { type Check, splitPairs } from "../finding.js";
import { type Match, matchObservation } from "../matches.js";
import { keyOfNumbers, type NumberedFact, type Provenance, provenanceOf } from "../provenance.js";
import { type AuditedSplit, holdoutOf, type Subject } from "../subject.js";

/** The things of one kind in a graph, such as its facts: a key for each, and how to show the one at a position. */
interface Things {
  keys(graph: readonly NumberedFact[], provenance: Provenance): number[];
  show?(graph: readonly NumberedFact[], position: number, provenance: Provenance): string;
}

const showFact: Things["show"] = (graph, position, { names, relations }) => {
  const { head, relation, tail } = graph[position];
  return `${names[head]} | ${relations[relation]} | ${names[tail]}`;
};

const FACTS: Things = { keys: (graph, { factKey }) => graph.map(factKey), show: showFact };

const ENTITY_PAIRS: Things = {
  keys: (graph) => graph.map(({ head, tail }) => keyOfNumbers(Math.min(head, tail), 0, Math.max(head, tail))),
  show: showFact,
};

/** Values are not held out. */
const endsOf = (graph: readonly NumberedFact[]) =>
  graph.flatMap(({ head, tail, isValue }) => (isValue ? [head] : [head, tail]));
const ENTITIES: Things = { keys: endsOf, show: (graph, position, { names }) => names[endsOf(graph)[position]] };

/** Sums, so that the order of the facts does not matter. */
const SUBGRAPHS: Things = {
  keys(graph, { factKey }) {
    const high = sum(graph.map((fact) => mix(factKey(fact) / 2 ** 21, fact.negated)));
    const low = sum(graph.map((fact) => mix(factKey(fact), fact.negated)));
    return [joinHashes(high, low)];
  },
};

function matchesBetween(earlier: AuditedSplit, later: AuditedSplit, provenance: Provenance, things: Things): Match[] {
  const idsOf = ({ file }: AuditedSplit) => file.groups ?? file.queries ?? [];
  const firstRows = new Map<number, number>();
  for (const [id, [row]] of groupBy(idsOf(earlier).keys(), (row) => idsOf(earlier)[row]))
    for (const graph of provenance.groups.get(id) ?? [])
      for (const key of things.keys(graph, provenance)) if (!firstRows.has(key)) firstRows.set(key, row);
  const clashOf = rememberingRecent((id): Omit<Match, "row"> | undefined => {
    for (const graph of provenance.groups.get(id) ?? []) {
      for (const [position, key] of things.keys(graph, provenance).entries()) {
        const other = firstRows.get(key);
        if (other !== undefined) return { other, note: things.show?.(graph, position, provenance) };
      }
    }
    return undefined;
  });
  return idsOf(later).flatMap((id, row) => {
    const clash = clashOf(id);
    return clash ? [{ ...clash, row }] : [];
  });
}

/** A check of what a group's two graphs share with another split's. It is judged if the hold-out is `level` or stricter. */
function sharing(name: string, what: string, level: Holdout, things: Things): Check<Subject> {
  return {
    name,
    family: "leakage",
    limit: 0,
    severity: "fail",
    remedy: `Build the benchmark again with --holdout ${level}. If it claims no such hold-out, audit it with the one that it does claim.`,
    async run(subject) {
      const provenance = await provenanceOf(subject);
      if (!provenance) return [];
      const holdout = holdoutOf(subject);
      const informsOnly = HOLDOUTS.indexOf(holdout) > HOLDOUTS.indexOf(level);
      return splitPairs(subject.splits).map(([earlier, later]) => {
        const matches = matchesBetween(earlier, later, provenance, things);
        const allowed = informsOnly ? `, as the ${holdout} hold-out allows` : "";
        return {
          ...matchObservation(earlier, later, matches, `share ${what} with ${earlier.name}${allowed}`),
          informsOnly,
        };
      });
    },
  };
}

export const sharedSubgraph = sharing("shared-subgraph", "a subgraph", "subgraph", SUBGRAPHS);
export const sharedFact = sharing("shared-fact", "a fact, its twin or its inverse", "triple", FACTS);
/** Catches the inverses that no pack declares. */
export const sharedEntityPair = sharing("shared-entity-pair", "two joined entities", "triple", ENTITY_PAIRS);
export const sharedEntity = sharing("shared-entity", "an entity", "entity", ENTITIES);
