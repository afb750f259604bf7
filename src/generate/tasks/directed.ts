import { shuffled } from "../../base/random.js";
import type { PairRow, ResponseFields } from "../../dataset/rows.js";
import { type Edit, entitiesOf, type Fact, withEnds } from "../../graph/fact.js";
import { isMeasure, isValue, kindOf, measureOf } from "../../graph/graph-index.js";
import type { Measure } from "../../values/value.js";
import type { Cast } from "../../wording/entities/cast.js";
import { analyseForm } from "../../wording/forms/form.js";
import { soleNounOf } from "../../wording/questions.js";
import type { Domain } from "../domain.js";
import type { SplitGraph } from "../holdout/split-graph.js";
import { dateChange } from "../perturb/date-change.js";
import { areNested } from "../perturb/implied.js";
import { standInsFor } from "../perturb/likeness.js";
import { canStandFor, hasNamedTail } from "../perturb/nodes.js";
import { numberChange } from "../perturb/number-change.js";
import type { Editing, Perturbation } from "../perturb/perturbation.js";
import { unitChange } from "../perturb/unit-change.js";
import { otherValues, withValues } from "../perturb/values.js";
import type { Settings } from "../settings.js";
import type { EditedSubgraph, Stratum } from "../stratum.js";
import { digestOf, FOUR_PAIRS, type Group, type GroupDigest, similarityOf } from "./group.js";
import { candidateLength } from "./shortcuts.js";

/**
 * Whether a reader takes a fact to rule out any other tail. That each head happens to have one is enough for an amount or a
 * date, and for a category that is told as the only one: "the coating of X is sugar", but not "X can cause nausea".
 */
export function isExclusive({ index, vocabulary }: Domain, { relation, tail }: Fact): boolean {
  const { isSingle = false, isKnownSingle = false, forms } = vocabulary.relations[relation];
  if (!isValue(index, tail)) return isKnownSingle;
  if (kindOf(index, tail) !== "category") return isSingle && isMeasure(index, tail);
  return isKnownSingle || (isSingle && soleNounOf(analyseForm(forms[0])) !== undefined);
}

export const isFlag = ({ tail }: Fact, { domain }: SplitGraph) => kindOf(domain.index, tail) === "flag";

/** The fact with other entities as its tail, each new to the subgraph. */
export function* withOtherEntities(fact: Fact, { split, facts, random }: Editing): Generator<Fact> {
  const { domain } = split;
  if (!hasNamedTail(domain, fact)) return;
  const entities = entitiesOf(facts);
  for (const newcomer of standInsFor(split, fact, fact.tail, random)) {
    const isNew = entities.every((entity) => domain.index.nameOf[entity] !== domain.index.nameOf[newcomer]);
    if (isNew && canStandFor(domain, newcomer, fact.tail, [fact]) && !areNested(domain, newcomer, fact.tail))
      yield withEnds(fact, fact.head, newcomer);
  }
}

/** Edits that give a fact a wrong tail, be that an entity or a value. */
export function* wrongTails(fact: Fact, editing: Editing): Generator<Edit> {
  for (const added of withOtherEntities(fact, editing)) yield { removed: [fact], added: [added] };
  yield* borrowedValues(fact, editing);
}

/** A made-up value would be right nowhere else, and so tell the label by itself. These are other entities' values. */
function* borrowedValues(fact: Fact, editing: Editing): Generator<Edit> {
  const { split, random } = editing;
  const old = measureOf(split.domain.index, fact);
  const isAlike = (value: Measure) =>
    value.kind === "date"
      ? old?.kind === "date" && value.date.length === old.date.length
      : old?.kind === "quantity" && value.unit === old.unit;
  if (old) yield* withValues(fact, otherValues(split, fact, random).filter(isAlike), editing);
}

/** The edits of numbers and dates, for tasks in which one text must not tell the label. */
export const BORROWING = new Map(
  [numberChange, dateChange].map((kind): [Perturbation, Perturbation] => [
    kind,
    { ...kind, propose: (fact, editing) => (kind.canEdit(fact, editing.split) ? borrowedValues(fact, editing) : []) },
  ]),
);

/** The names for what is judged. Where the error is a unit, the right text takes that unit too: 0.5 g against 500 g. */
export function castForJudged({ stratum, netEdit }: EditedSubgraph, cast: Cast): Cast | undefined {
  return stratum.perturbation.name === unitChange.name
    ? cast.inUnitOf(netEdit.removed[0].tail, netEdit.added[0].tail)
    : cast;
}

/** The digest of a group whose right and wrong texts differ in two facts, if they do. */
export function directedDigest(subgraph: EditedSubgraph, settings: Settings, right?: Fact, wrong?: Fact): GroupDigest {
  const { index, fingerprints } = subgraph.stratum.split.domain;
  const digest = digestOf(subgraph, [subgraph.original, subgraph.perturbed], settings);
  // A wrong unit makes an amount that is right nowhere, so there is nothing to weigh it against.
  const isWeighed =
    right && wrong && isValue(index, right.tail) && subgraph.stratum.perturbation.name !== unitChange.name;
  return isWeighed ? { ...digest, values: [fingerprints.ofValue(right), fingerprints.ofValue(wrong)] } : digest;
}

/** A row of a task in which `sentence2` is judged against `sentence1`, with the fields that the task adds. */
export type Judged<Extra> = Extra & { text: string; label: 0 | 1 };
export type DirectedPair<Extra> = Omit<PairRow, "id" | "group"> & Extra;

/** What all such kinds of benchmark share. */
export const DIRECTED = {
  ...FOUR_PAIRS,
  isDirected: true,
  hasOneEdit: true,
  shortcutsIn: ({ split }: Stratum) => ({ among: split.domain.name, measures: [candidateLength] }),
};

interface Judging<Extra> {
  /** What `sentence1` rests on, and the same with the error in it. */
  original: readonly Fact[];
  perturbed: readonly Fact[];
  cast: Cast;
  reference: string;
  /** The text that tells `original`, if that is not the reference. */
  context?: string;
  judged: Judged<Extra>[];
  /** Further texts of the group that name its entities. */
  others?: string[];
}

const SHORT: ResponseFields = { length: "short", source_format: "prose", response_format: "paragraphs", tone: "plain" };

/** The rows are shuffled, so that no id tells a label. */
export function directedGroup<Extra extends object>(
  subgraph: EditedSubgraph,
  judging: Judging<Extra>,
): Group<DirectedPair<Extra>> {
  const { stratum, site, netEdit, random } = subgraph;
  const { original, perturbed, cast, reference, context = reference, judged, others = [] } = judging;
  const { domain } = stratum.split;
  const [removed, added] = [domain.named(netEdit.removed), domain.named(netEdit.added)];
  const spellings = cast.spellingsIn([reference, ...judged.map(({ text }) => text), ...others]);
  const similarity = similarityOf(original, netEdit);
  const pairs = shuffled(random, judged).map(({ text, label, ...extra }) => ({
    sentence1: reference,
    sentence2: text,
    label,
    perturbation: stratum.perturbation.name,
    surface: stratum.surface,
    domain: domain.name,
    facts: original.length,
    facts_changed: Math.max(removed.length, added.length),
    graph1: "original" as const,
    graph2: label === 1 ? ("original" as const) : ("perturbed" as const),
    variation: spellings.variationBetween(reference, text),
    relation: domain.columns.nameOf((removed.length > 0 ? site : netEdit.added[0]).label),
    entity_type: domain.index.types[domain.index.typeOf[site.head]] ?? "untyped",
    similarity: label === 1 ? 1 : similarity,
    // What is left of a row without its text and label is the task's own.
    ...(extra as Extra),
    ...SHORT,
  }));
  return {
    graphs: {
      split: stratum.split.name,
      original: domain.named(original),
      perturbed: domain.named(perturbed),
      edits: [{ kind: stratum.perturbation.name, removed, added }],
      aliases: spellings.aliases,
    },
    pairs,
    example: context,
  };
}

/** Whether two of a group's texts are the same, which would repeat a row or give it both labels. */
export function hasRepeat(judged: readonly { text: string }[]): boolean {
  return new Set(judged.map(({ text }) => text.toLowerCase())).size < judged.length;
}
