import { groupBy } from "../../base/collections.js";
import { pick, randomStream } from "../../base/random.js";
import type { Domain } from "../../generate/domain.js";

export interface RelationSample {
  relation: string;
  /** The pack that words it, if any. */
  pack: string | null;
  /** Each of its forms, the negated ones last, filled with one of the graph's facts. */
  sentences: string[];
}

export function factsByRelation(domain: Domain): Map<number, number[]> {
  return groupBy(domain.index.labelOf.keys(), (fact) => domain.vocabulary.relationOf[domain.index.labelOf[fact]]);
}

/** Sample sentences for each relation, commonest first. */
export function sampleSentences(domain: Domain, seed: string): RelationSample[] {
  return [...factsByRelation(domain)]
    .sort(([, first], [, second]) => second.length - first.length)
    .map(([id, facts]) => {
      const { label, pack } = domain.vocabulary.relations[id];
      const relation = domain.index.labels[label];
      const random = randomStream(seed, "sample", relation);
      return {
        relation,
        pack: pack?.name ?? null,
        sentences: domain.writer.everyForm(id, () => domain.fact(pick(random, facts))),
      };
    });
}
