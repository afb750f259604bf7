import { between, shuffled } from "../../../base/random.js";
import { type Fact, without } from "../../../graph/fact.js";
import { isValue } from "../../../graph/graph-index.js";
import type { Questions } from "../../../wording/questions.js";
import { areNested } from "../../perturb/implied.js";
import type { EditedSubgraph } from "../../stratum.js";
import { wholeAnswer, withoutRivals } from "../whole-answer.js";

const HOP_CHANCE = 0.5;

/** An answer, before it is put into words. */
export interface Answer {
  /** Its shortest form: a word, or the names of some entities. Absent if it takes a sentence. */
  bare?: string | number[];
  /** What it says at more length, after the word if there is one. */
  facts: Fact[];
  /** Those of the facts that are given as all that was asked for. */
  items?: Fact[];
}

export interface Asked {
  question: string;
  type: "one_fact" | "list" | "value" | "yes_no" | "two_hops" | "comparison";
  context: Fact[];
  /** The reference, if the right answer has to say more than it. */
  reference?: Answer;
  right: Answer;
  wrong: Answer;
}

export const naming = (facts: Fact[], way: Fact[] = []): Answer => ({
  bare: facts.map(({ tail }) => tail),
  facts: [...way, ...facts],
  items: facts,
});

export function askForTail(subgraph: EditedSubgraph, fact: Fact, questions: Questions, mayHop: boolean) {
  const { original, stratum, random } = subgraph;
  const { split } = stratum;
  // In the graph's order, which is alphabetical, a list would show an item that does not belong.
  const answer = shuffled(random, wholeAnswer(split, fact));
  if (answer.length === 0) return undefined;
  const context = withoutRivals(split.domain, original, answer);
  const leadsHere = (other: Fact) =>
    other.tail === fact.head &&
    !answer.some(({ tail }) => tail === other.head) &&
    wholeAnswer(split, other).length === 1 &&
    questions.description(other);
  const hop = mayHop && random() < HOP_CHANCE ? context.find(leadsHere) : undefined;
  const way = hop ? [hop] : [];
  const type = hop
    ? "two_hops"
    : answer.length > 1
      ? "list"
      : isValue(split.domain.index, fact.tail)
        ? "value"
        : "one_fact";
  const asked = {
    question: questions.forTails(answer, hop),
    type,
    context: withoutRivals(split.domain, context, way),
  } as const;
  return without(answer, asked.context).length > 0 ? undefined : { ...asked, answer, way };
}

export function askPlainly(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const { site, netEdit, random } = subgraph;
  const asked = askForTail(subgraph, site, questions, true);
  if (!asked) return undefined;
  const { answer, way } = asked;
  const kept = without(answer, netEdit.removed);
  const gap = answer.findIndex((fact) => !kept.includes(fact));
  const wrong = kept.toSpliced(gap < 0 ? between(random, 0, kept.length) : gap, 0, ...netEdit.added);
  return { ...asked, right: naming(answer, way), wrong: naming(wrong, way) };
}

/** The context's facts that an answer may add without giving away, or making up for, either answer. */
export function extrasOf({ context, right, wrong }: Asked, { site, stratum }: EditedSubgraph): Fact[] {
  const told = [...right.facts, ...wrong.facts];
  const isAnswer = (entity: number) =>
    entity !== site.head && told.some(({ tail }) => tail === entity || areNested(stratum.split.domain, tail, entity));
  return context.filter(
    (fact) =>
      fact.head === site.head && !isAnswer(fact.tail) && !told.some(({ relation }) => relation === fact.relation),
  );
}
