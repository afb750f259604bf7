import { between, pick, shuffled } from "../../../base/random.js";
import { type Fact, without } from "../../../graph/fact.js";
import { isValue, measureOf } from "../../../graph/graph-index.js";
import { mayBeSame } from "../../../values/compare.js";
import { baseAmount, isCalendarUnit, unitOf } from "../../../values/units.js";
import type { Measure } from "../../../values/value.js";
import type { Questions } from "../../../wording/questions.js";
import { areNested } from "../../perturb/implied.js";
import { areAlike } from "../../perturb/likeness.js";
import type { EditedSubgraph } from "../../stratum.js";
import { falseExtra, isOnlyTail, neighbouringAnswer, wrongComparison, wrongYesNo } from "./errors.js";
import { isAnsweredIn, wholeAnswer, withoutRivals } from "./whole-answer.js";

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

const naming = (facts: Fact[], way: Fact[] = []): Answer => ({
  bare: facts.map(({ tail }) => tail),
  facts: [...way, ...facts],
  items: facts,
});

function askForTail(subgraph: EditedSubgraph, fact: Fact, questions: Questions, mayHop: boolean) {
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

function askPlainly(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const { site, netEdit, random } = subgraph;
  const asked = askForTail(subgraph, site, questions, true);
  if (!asked) return undefined;
  const { answer, way } = asked;
  const kept = without(answer, netEdit.removed);
  const gap = answer.findIndex((fact) => !kept.includes(fact));
  const wrong = kept.toSpliced(gap < 0 ? between(random, 0, kept.length) : gap, 0, ...netEdit.added);
  return { ...asked, right: naming(answer, way), wrong: naming(wrong, way) };
}

function askBesideNeighbour(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const { site, stratum, random } = subgraph;
  const { domain } = stratum.split;
  const asked = askForTail(subgraph, site, questions, false);
  // The other fact is one that could have been asked for, or its relation would tell the label.
  const others = without(asked?.context ?? [], [site]).filter(
    (fact) =>
      fact.head === site.head &&
      fact.tail !== site.tail &&
      isOnlyTail(fact, stratum.split) &&
      !areNested(domain, fact.tail, site.tail),
  );
  if (!asked || others.length === 0) return undefined;
  const alike = others.find(({ tail }) => areAlike(domain, tail, site.tail));
  if (alike) return { ...asked, right: naming([site]), wrong: naming([alike]) };
  const [right, wrong] = [site, pick(random, others)].map((fact) => ({ facts: [fact], items: [fact] }));
  return { ...asked, reference: naming([site]), right, wrong };
}

function askBesideExtra(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const { site, original, netEdit, stratum, random } = subgraph;
  const isAskable = (fact: Fact) =>
    fact.head === site.head && fact.relation !== site.relation && isAnsweredIn(original, stratum.split, fact);
  const fact = shuffled(random, original).find(isAskable);
  const asked = fact && askForTail(subgraph, fact, questions, false);
  if (!asked?.context.includes(site)) return undefined;
  const { answer } = asked;
  return {
    ...asked,
    reference: naming(answer),
    right: { facts: [...answer, site], items: answer },
    wrong: { facts: [...answer, ...netEdit.added], items: answer },
  };
}

function askWhether({ site, original, netEdit, stratum }: EditedSubgraph, questions: Questions): Asked {
  const [changed] = netEdit.added;
  const fact = changed.negated ? site : changed;
  const [yes, no] = [
    { bare: "Yes", facts: [fact] },
    { bare: "No", facts: [{ ...fact, negated: true }] },
  ];
  const context = withoutRivals(stratum.split.domain, original, [site]);
  return {
    question: questions.whether(fact),
    type: "yes_no",
    context,
    ...(changed.negated ? { right: yes, wrong: no } : { right: no, wrong: yes }),
  };
}

/** Undefined if the two cannot be compared, as dollars and euros cannot. */
function isGreater(first: Measure | undefined, second: Measure | undefined): boolean | undefined {
  if (!first || !second || mayBeSame(first, second)) return undefined;
  if (first.kind === "date" && second.kind === "date") return first.date > second.date;
  if (first.kind !== "quantity" || second.kind !== "quantity") return undefined;
  const areComparable =
    first.unit === second.unit || (unitOf(first.unit).neighbours.includes(second.unit) && !/°|^K$/.test(first.unit));
  return areComparable ? baseAmount(first).gt(baseAmount(second)) : undefined;
}

function comparativesFor(value: Measure | undefined): [less: string, more: string] {
  if (value?.kind === "date") return ["earlier", "later"];
  const unit = value?.unit ?? "";
  const { dimension } = unitOf(unit);
  // Years may be an age, which is not "longer".
  if (dimension === "time" && !isCalendarUnit(unit)) return ["shorter", "longer"];
  return /^(area|volume|data)$/.test(dimension) ? ["smaller", "larger"] : ["lower", "higher"];
}

function askWhich({ original, netEdit, stratum, random }: EditedSubgraph, questions: Questions): Asked | undefined {
  const { split } = stratum;
  const facts = shuffled(random, netEdit.removed);
  const values = facts.map((fact) => measureOf(split.domain.index, fact));
  const isFirstGreater = isGreater(values[0], values[1]);
  const wantsGreater = random() < 0.5;
  const question = questions.which(facts, comparativesFor(values[0])[Number(wantsGreater)]);
  if (!question || isFirstGreater === undefined || facts.some((fact) => wholeAnswer(split, fact).length !== 1))
    return undefined;
  const [winner, loser] = isFirstGreater === wantsGreater ? facts : facts.toReversed();
  return {
    question,
    type: "comparison",
    context: withoutRivals(split.domain, original, facts),
    right: { bare: [winner.head], facts },
    wrong: {
      bare: [loser.head],
      facts: facts.flatMap(({ head }) => netEdit.added.filter((fact) => fact.head === head)),
    },
  };
}

/** The one fact in which the right and the wrong answer differ, as each gives it. Empty if there is no such fact. */
export function factsAtIssue({ stratum, netEdit: { removed, added } }: EditedSubgraph): [right?: Fact, wrong?: Fact] {
  if (removed.length !== 1 || added.length !== 1) return [];
  const [changed] = added;
  // Asked whether a wrong tail holds, the right answer denies it.
  return [
    stratum.perturbation === wrongYesNo && !changed.negated ? { ...changed, negated: true } : removed[0],
    changed,
  ];
}

/** The question that a subgraph's edit gives a wrong answer to. */
export function ask(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const askers = new Map([
    [neighbouringAnswer, askBesideNeighbour],
    [falseExtra, askBesideExtra],
    [wrongYesNo, askWhether],
    [wrongComparison, askWhich],
  ]);
  return (askers.get(subgraph.stratum.perturbation) ?? askPlainly)(subgraph, questions);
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
