import { range } from "../../../base/collections.js";
import { below, type Random, shuffled } from "../../../base/random.js";
import type { Rejection } from "../../../dataset/rejection.js";
import type { LongFields } from "../../../dataset/rows.js";
import { without } from "../../../graph/fact.js";
import { Responses } from "../../../wording/responses/index.js";
import type { Assertion, ResponsePlan, Written } from "../../../wording/responses/structure.js";
import { unitChange } from "../../perturb/unit-change.js";
import type { Stratum } from "../../stratum.js";
import { type DirectedPair, hasRepeat } from "../directed.js";
import { type Group, similarityOf } from "../group.js";
import { namedAssertion, namedChunk, relationOf, subjectsOf } from "./assertions.js";
import type { Mistake } from "./long-error.js";
import type { LongTask } from "./long-task.js";
import { type Brief, planResponse, rearranged, withAnswerAt } from "./response.js";

const SOURCE_WORDS = { min: 100, max: 1500 };
const TWINS_PER_GROUP = 2;
const ORDERS_TRIED = 8;
const FACTS_IN_EXAMPLE = 3;
const POSITIONS = ["early", "middle", "late"] as const;

interface Response extends Written {
  label: 0 | 1;
  plan: ResponsePlan;
  assertions: Assertion[];
  position: LongFields["position"];
}

const thirdOf = (place: number) => POSITIONS[Math.min(POSITIONS.length - 1, Math.floor(POSITIONS.length * place))];

/** A right response and its wrong twin, or none if they cannot be worded clearly. */
function twinsOf(responses: Responses, drawn: ResponsePlan, { right, wrong }: Mistake): Response[] {
  const slip = { right: [right], wrong: [wrong] };
  const asTable =
    drawn.format === "table" && responses.mayTabulate(drawn.sections) ? responses.twins(drawn, slip) : undefined;
  const plan: ResponsePlan = drawn.format === "table" && !asTable ? { ...drawn, format: "list" } : drawn;
  const twins = asTable ?? responses.twins(plan, slip);
  if (!twins) return [];
  const assertions = plan.sections.flatMap((section) => section.assertions);
  const shared = { plan, position: thirdOf(twins.place) };
  return [
    { ...twins.right, ...shared, label: 1, assertions },
    { ...twins.wrong, ...shared, label: 0, assertions: assertions.map((one) => (one === right ? wrong : one)) },
  ];
}

/**
 * A few orders are tried until the error lies in a uniformly drawn third. An answer opens the response where that
 * allows, or else concludes it. Only an answer that must itself lie in the middle stands among the other facts.
 */
function placedTwins(responses: Responses, brief: Brief, random: Random): Response[] {
  const wanted = below(random, POSITIONS.length);
  const apart = brief.asked === brief.mistake.right && POSITIONS[wanted] === "middle" ? undefined : brief.asked;
  const plan = planResponse(brief, apart, random);
  const missOf = ([{ position }]: Response[]) => Math.abs(POSITIONS.indexOf(position) - wanted);
  let best: Response[] = [];
  for (const attempt of range(ORDERS_TRIED)) {
    const order = rearranged(plan, random);
    const end = attempt < ORDERS_TRIED / 2 ? "start" : "end";
    const twins = twinsOf(responses, apart ? withAnswerAt(end, order, apart) : order, brief.mistake);
    if (twins.length > 0 && (best.length === 0 || missOf(twins) < missOf(best))) best = twins;
    if (best.length === 0 || missOf(best) === 0) break;
  }
  return best;
}

/** The furthest that a response goes beyond copying. Twins have the same. */
function variationOf({ sections }: ResponsePlan): "derived" | "rounded" | undefined {
  const assertions = sections.flatMap((section) => section.assertions);
  if (assertions.some((assertion) => "among" in assertion)) return "derived";
  return assertions.some((assertion) => assertion.kind === "fact" && assertion.rounded) ? "rounded" : undefined;
}

/** Words a long group: its source, its question if `asked` is given, and two pairs of twins in shuffled order. */
export function wordGroup(
  task: LongTask,
  { split, perturbation, surface }: Stratum,
  brief: Brief,
  random: Random,
): Group<DirectedPair<LongFields>> | Rejection {
  const { domain } = split;
  const { source, mistake, asked } = brief;
  const { edit = { removed: [], added: [] } } = mistake;
  const { facts } = source;
  const cast = domain.writer.castOf([...facts, ...source.withheld.flatMap((listing) => listing.facts), ...edit.added]);
  if (!cast.isClear) return { rejected: "ambiguousNames" };
  // Where the error is a unit, the right response takes that unit too.
  const judgedCast =
    perturbation.name === unitChange.name ? cast.inUnitOf(edit.removed[0].tail, edit.added[0].tail) : cast;
  if (!judgedCast) return { rejected: "noValidEdit" };
  const ofSource = new Responses(domain.writer, domain.vocabulary, cast, random);
  const ofJudged = judgedCast === cast ? ofSource : new Responses(domain.writer, domain.vocabulary, judgedCast, random);

  const questionText = asked && ofSource.question(asked);
  if (asked && !questionText) return { rejected: "noQuestion" };
  const question = asked && questionText ? { text: questionText, asked } : undefined;
  const twins = range(TWINS_PER_GROUP).flatMap(() => placedTwins(ofJudged, brief, random));
  if (twins.length < 2 * TWINS_PER_GROUP || hasRepeat(twins)) return { rejected: "tooFewWordings" };
  const chunks = source.chunks();
  const texts = ofSource.source(chunks);
  const context = ofSource.joined(texts);
  const words = context.split(/\s+/).length;
  if (words < SOURCE_WORDS.min) return { rejected: "sourceTooSmall" };
  if (words > SOURCE_WORDS.max) return { rejected: "sourceTooLarge" };

  const exact = asked && [asked.kind === "fact" ? { kind: asked.kind, fact: asked.fact } : asked];
  const reference = exact ? ofSource.reference(exact) : context;
  const judged = shuffled(random, twins);
  const spellings = cast.spellingsIn([context, reference, ...judged.map(({ text }) => text)]);
  const { types, typeOf } = domain.index;
  const pairs = judged.map(({ text, label, plan, position, span }) => ({
    sentence1: reference,
    sentence2: text,
    label,
    perturbation: perturbation.name,
    surface,
    domain: domain.name,
    facts: facts.length,
    facts_changed: 1,
    graph1: "original" as const,
    graph2: label === 1 ? ("original" as const) : ("perturbed" as const),
    variation: variationOf(plan) ?? spellings.variationBetween(reference, text),
    relation: domain.columns.nameOf(domain.vocabulary.relations[relationOf(mistake.wrong)].label),
    entity_type: types[typeOf[subjectsOf(mistake.wrong)[0]]] ?? "untyped",
    similarity: label === 1 ? 1 : similarityOf(facts, edit),
    ...task.fieldsOf({ label, mistake, context, question }),
    length: "long" as const,
    source_format: chunks.every(({ format }) => format === chunks[0].format) ? chunks[0].format : ("mixed" as const),
    response_format: plan.format,
    tone: plan.tone,
    position,
    chunks: texts,
    source_words: words,
    span,
  }));
  const named = (assertions: readonly Assertion[]) => assertions.map((one) => namedAssertion(domain, one));
  return {
    graphs: {
      split: split.name,
      original: domain.named(facts),
      perturbed: domain.named([...without(facts, edit.removed), ...edit.added]),
      edits: [{ kind: perturbation.name, removed: domain.named(edit.removed), added: domain.named(edit.added) }],
      aliases: spellings.aliases,
      chunks: chunks.map((chunk) => namedChunk(domain, chunk)),
      asked: exact && named(exact),
    },
    assertions: judged.map(({ assertions }) => named(assertions)),
    pairs,
    example: domain.writer.plainWording(facts.slice(0, FACTS_IN_EXAMPLE)),
  };
}
