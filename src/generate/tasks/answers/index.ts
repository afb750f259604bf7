import { between, pick, pickWeighted, shuffled } from "../../../base/random.js";
import { listed } from "../../../base/text.js";
import type { Rejection } from "../../../dataset/rejection.js";
import { capitalised } from "../../../english/inflect.js";
import { type Fact, without } from "../../../graph/fact.js";
import type { Cast } from "../../../wording/entities/cast.js";
import { Questions } from "../../../wording/questions.js";
import type { EditedSubgraph } from "../../stratum.js";
import {
  castForJudged,
  DIRECTED,
  type DirectedPair,
  directedDigest,
  directedGroup,
  hasRepeat,
  type Judged,
} from "../directed.js";
import { type BenchmarkKind, cardOfPairs, type Group } from "../group.js";
import { LONG_ANSWER_ERRORS } from "../long/errors/index.js";
import { type Answer, type Asked, askPlainly, extrasOf } from "./ask.js";
import { ANSWER_ERRORS } from "./errors/index.js";

/** References are mostly as short as a quiz's key. */
const BARE_REFERENCE_CHANCE = 0.9;
const OTHER_SPELLING_CHANCE = 0.3;
const LIST_FIRST_CHANCE = 0.5;
const MOST_EXTRAS = 5;
const STYLE_WEIGHTS = { bare: 1, sentence: 1.5, chatty: 1.5 };

const LONG_QUESTION_TYPES = {
  fact: "one_fact",
  count: "count",
  total: "total",
  extreme: "comparison",
  all: "all",
  refusal: "unanswerable",
};

type Style = keyof typeof STYLE_WEIGHTS;

export interface AnswerFields {
  question: string;
  context: string;
  question_type: Asked["type"];
  answer_style: Style;
}

const errorIn = ({ stratum }: EditedSubgraph) => ANSWER_ERRORS.find((error) => error === stratum.perturbation);

/** The one fact in which the right and the wrong answer differ, as each gives it. Empty if there is no such fact. */
function factsAtIssue(subgraph: EditedSubgraph): [right?: Fact, wrong?: Fact] {
  const { removed, added } = subgraph.netEdit;
  if (removed.length !== 1 || added.length !== 1) return [];
  return [errorIn(subgraph)?.rightFact?.(removed[0], added[0]) ?? removed[0], added[0]];
}

function wordAnswers(subgraph: EditedSubgraph): Group<DirectedPair<AnswerFields>> | Rejection {
  const { stratum, original, netEdit, site, random } = subgraph;
  const { writer, vocabulary } = stratum.split.domain;
  const cast = writer.castOf([...original, ...netEdit.added]);
  if (!cast.isClear) return { rejected: "ambiguousNames" };
  const ask = errorIn(subgraph)?.ask ?? askPlainly;
  const asked = ask(subgraph, new Questions(writer, vocabulary.relations, cast, random));
  if (!asked) return { rejected: "noQuestion" };
  const answerCast = castForJudged(subgraph, cast);
  if (!answerCast) return { rejected: "noValidEdit" };
  const { question, type, right, wrong, reference = right } = asked;

  const paragraph = (facts: readonly Fact[], edited: readonly Fact[], cast: Cast, sole?: readonly Fact[]) => {
    const draw = writer.wordingsOf(facts, { cast, edited, sole }, random);
    return random() < 0.75 ? draw() : [draw(), draw()][1];
  };
  const nameOf = (entity: number, cast: Cast, isVaried: boolean) => {
    const { phrase, formats, units, short } = cast.portrait(entity);
    const others = isVaried ? [...formats, ...units, ...(short ? [short] : [])] : [];
    return others.length > 0 ? pick(random, others).name : phrase.name;
  };
  // "Wallis and Futuna" would blur a list's items. Both answers are listed alike, whichever of them has such a name.
  const hasRunOnName = [...right.facts, ...wrong.facts].some(({ tail }) =>
    /, | and /.test(cast.portrait(tail).phrase.name),
  );
  const barely = ({ bare = [] }: Answer, cast: Cast, isVaried = false) => {
    if (typeof bare === "string") return bare;
    const names = (isVaried ? shuffled(random, bare) : bare).map((entity) => nameOf(entity, cast, isVaried));
    return hasRunOnName ? names.join("; ") : listed(names);
  };
  const asSentence = (answer: Answer, cast: Cast) => `${capitalised(barely(answer, cast))}.`.replace(/\.\.$/, ".");
  const inParagraph = (answer: Answer, cast: Cast, extras: readonly Fact[]) => {
    // The facts alone do not say "yes", nor which of two is meant.
    const lead = type === "yes_no" || type === "comparison" ? [asSentence(answer, cast)] : [];
    return [...lead, paragraph([...answer.facts, ...extras], answer.facts, cast, answer.items)].join(" ");
  };
  // A list gets a sentence of its own, since a paragraph may cut it in two, and neither half is the whole.
  const aroundList = (answers: readonly Answer[], cast: Cast, extras: readonly Fact[]) => {
    const lists = answers.map(({ items = [] }) => items);
    const sentences =
      writer.wholeLists(lists, cast, random) ??
      lists.map((facts) => asSentence({ facts, bare: facts.map(({ tail }) => tail) }, cast));
    const isListFirst = type !== "two_hops" && random() < LIST_FIRST_CHANCE;
    return answers.map(({ facts }, at) => {
      const others = without(facts, lists[at]);
      const rest = others.length + extras.length > 0 ? [paragraph([...others, ...extras], others, cast)] : [];
      return (isListFirst ? [sentences[at], ...rest] : [...rest, sentences[at]]).join(" ");
    });
  };
  const atLength = (answers: readonly Answer[], cast: Cast, extras: readonly Fact[] = []) =>
    answers.some(({ items = [] }) => items.length > 1)
      ? aroundList(answers, cast, extras)
      : answers.map((answer) => inParagraph(answer, cast, extras));

  const extras = extrasOf(asked, subgraph);
  const styles: Style[] = [
    ...(right.bare ? (["bare"] as const) : []),
    "sentence",
    ...(extras.length > 0 ? (["chatty"] as const) : []),
  ];
  const first = pickWeighted(random, styles, (style) => STYLE_WEIGHTS[style]);
  const rest = styles.length > 1 ? styles.filter((style) => style !== first) : styles;
  const context = paragraph(asked.context, [site], cast, reference.items?.length === 1 ? reference.items : []);
  // A right and a wrong answer are made alike: in one style, with the same further facts.
  const judged = [first, pickWeighted(random, rest, (style) => STYLE_WEIGHTS[style])].flatMap(
    (style): Judged<AnswerFields>[] => {
      const further = style === "chatty" ? shuffled(random, extras).slice(0, between(random, 1, MOST_EXTRAS)) : [];
      const isVaried = random() < OTHER_SPELLING_CHANCE;
      const texts =
        style === "bare"
          ? [right, wrong].map((answer) => barely(answer, answerCast, isVaried))
          : atLength([right, wrong], answerCast, further);
      return texts.map((text, at) => ({
        text,
        label: at === 0 ? 1 : 0,
        question,
        context,
        question_type: type,
        answer_style: style,
      }));
    },
  );
  if (hasRepeat(judged)) return { rejected: "tooFewWordings" };
  return directedGroup<AnswerFields>(subgraph, {
    original: asked.context,
    perturbed: [...without(asked.context, netEdit.removed), ...netEdit.added],
    cast,
    reference: random() < BARE_REFERENCE_CHANCE ? barely(reference, cast) : atLength([reference], cast)[0],
    context,
    judged,
    others: [question, context],
  });
}

/** A question with its context and reference, two right answers and two wrong ones. */
export const answersTask: BenchmarkKind<DirectedPair<AnswerFields>> = {
  ...DIRECTED,
  hint: "to questions",
  card: cardOfPairs(
    "`sentence2` gives all that `question` asks, or declines where `context` lacks that, and says nothing that `context` does not support, and 0 that it does not",
    "A group is one question with its `context`, its reference (`sentence1`), two right answers and two wrong ones.",
  ),
  ownWording: "Questions and answers are worded by templates.",
  needsEnglish: true,
  perturbations: ANSWER_ERRORS,
  long: {
    errors: LONG_ANSWER_ERRORS,
    isAsked: true,
    extent: { assertions: { min: 7, max: 13 }, relationsPerSubject: { min: 6, max: 10 }, mostDerived: 0 },
    fieldsOf: ({ question, context }) => ({
      question: question?.text,
      context,
      question_type: question && LONG_QUESTION_TYPES[question.asked.kind],
      answer_style: "chatty",
    }),
  },
  makeGroup: (subgraph, settings) => ({
    digest: directedDigest(subgraph, settings, ...factsAtIssue(subgraph)),
    word: () => wordAnswers(subgraph),
  }),
};
