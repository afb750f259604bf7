import { range } from "../../../base/collections.js";
import { between, pick, pickWeighted, type Random, shuffled } from "../../../base/random.js";
import type { Fact } from "../../../graph/fact.js";
import { readsNaturally } from "../../../wording/responses/relation-words.js";
import { type Assertion, type ResponsePlan, type Section, TONES } from "../../../wording/responses/structure.js";
import { relationOf, subjectsOf } from "./assertions.js";
import { derivedAt } from "./derive/index.js";
import { stated } from "./derive/rounding.js";
import type { Mistake } from "./long-error.js";
import type { Extent } from "./long-task.js";
import type { Listing, Source } from "./source.js";

/** Of long responses, the share that are lists or tables. */
const MARKDOWN_SHARE = 0.48;
const TONE_WEIGHTS = { plain: 2, confident: 1, hedged: 1 };
const CHANCES = { opening: 0.75, citations: 0.35, closing: 0.45, derived: 0.5, table: 0.45 };
const FEWEST_PER_SUBJECT = 2;
/** With so many relations that read naturally, a response leaves out the others. */
const ENOUGH_TO_TELL = 4;

/** What all of a group's responses must say, besides one side of the mistake. */
export interface Brief {
  source: Source;
  mistake: Mistake;
  /** Such as the answer to the question, if the mistake lies elsewhere. */
  required: Assertion[];
  /** What the question asks for: `mistake.right`, or one of `required`. Absent in claims. */
  asked?: Assertion;
  extent: Extent;
}

const isNatural = ({ split }: Source, relation: number) => readsNaturally(split.domain.vocabulary.relations[relation]);

/** Lists and tables go first to the responses that would have to quote a header in prose, and what is left to the others. */
function formatFor(source: Source, given: readonly Assertion[], random: Random): ResponsePlan["format"] {
  const listings = source.subjects.flatMap((subject) => source.listingsOf(subject));
  const stiff = listings.filter(({ relation }) => !isNatural(source, relation)).length / listings.length;
  // Where most relations are stiff, so are any response's further facts.
  const fitsProse = stiff < MARKDOWN_SHARE && given.every((assertion) => isNatural(source, relationOf(assertion)));
  const chance = fitsProse ? (MARKDOWN_SHARE - stiff) / (1 - stiff) : MARKDOWN_SHARE / stiff;
  if (random() >= chance) return "paragraphs";
  return random() < CHANCES.table ? "table" : "list";
}

/** Whether a listing would repeat an assertion, or let the response alone show whether that is right. */
function bearsOn({ head, relation, facts }: Listing, assertion: Assertion): boolean {
  if (relation !== relationOf(assertion)) return false;
  const isSameTail = ({ tail }: Fact) => assertion.kind === "fact" && tail === assertion.fact.tail;
  return subjectsOf(assertion).includes(head) || facts.some(isSameTail);
}

/**
 * True statements about the subjects at issue, by the same relations as far as they have them. An answer spreads them
 * over those subjects, and a claim goes on to others.
 */
function furtherFacts(
  { source, extent, asked }: Brief,
  given: readonly Assertion[],
  count: number,
  random: Random,
): Assertion[] {
  const others = asked ? [] : shuffled(random, source.subjects);
  const subjects = new Set([...shuffled(random, given.flatMap(subjectsOf)), ...others]);
  const drawn = between(random, extent.relationsPerSubject.min, extent.relationsPerSubject.max);
  const perSubject = asked ? Math.min(drawn, Math.max(FEWEST_PER_SUBJECT, Math.ceil(count / subjects.size))) : drawn;
  const most = asked ? Math.max(count, perSubject * subjects.size) : count;
  const relations = new Set(given.map(relationOf));
  const rankOf = ({ relation }: Listing) => (relations.has(relation) ? 0 : isNatural(source, relation) ? 1 : 2);
  const told: Assertion[] = [];
  for (const subject of subjects) {
    const free = source.listingsOf(subject).filter((listing) => !given.some((other) => bearsOn(listing, other)));
    const fluent = free.filter(({ relation }) => isNatural(source, relation));
    const inTurn = shuffled(random, fluent.length >= ENOUGH_TO_TELL ? fluent : free).sort(
      (a, b) => rankOf(a) - rankOf(b),
    );
    for (const { relation, facts } of inTurn.slice(0, perSubject)) {
      if (told.length + facts.length > most) continue;
      relations.add(relation);
      // Two amounts of one list could round to the same.
      const plainly = facts.map((fact): Assertion => ({ kind: "fact", fact }));
      told.push(...(facts.length === 1 ? stated(source.split.domain, facts, random) : plainly));
    }
    // A subject with one fact would come as an afterthought.
    if (told.length + 1 >= most) break;
  }
  return told;
}

/** Something derived about one of the subjects at issue, by a relation that nothing in `given` has. */
function furtherDerived(source: Source, given: readonly Assertion[], random: Random): Assertion | undefined {
  const listings = source.listingsOf(pick(random, subjectsOf(given[0])));
  const free = listings.filter(
    ({ relation }) => isNatural(source, relation) && !given.some((other) => relationOf(other) === relation),
  );
  return free.length > 0 ? derivedAt(source, pick(random, free), random) : undefined;
}

/** One section for each subject, and one for each statement about several. `apart` gets one of its own too. */
function sectionsOf({ source, mistake }: Brief, assertions: readonly Assertion[], apart?: Assertion): Section[] {
  const sections: Section[] = [];
  for (const assertion of assertions) {
    const subjects = subjectsOf(assertion);
    const subject = subjects.length === 1 && assertion !== apart ? subjects[0] : undefined;
    const own = sections.find((section) => subject !== undefined && section.subject === subject);
    // The twins cite the same chunks.
    const cited = assertion === mistake.right ? [...subjects, ...subjectsOf(mistake.wrong)] : subjects;
    const chunks = [...new Set(cited.map((entity) => source.chunkOf(entity)))].sort((a, b) => a - b);
    if (own) own.assertions.push(assertion);
    else sections.push({ subject, assertions: [assertion], chunks });
  }
  return sections;
}

/** The plan with its sections in another order, and its relations too, alike in each section. */
export function rearranged(plan: ResponsePlan, random: Random): ResponsePlan {
  const order = shuffled(random, new Set(plan.sections.flatMap(({ assertions }) => assertions.map(relationOf))));
  const byRelation = (a: Assertion, b: Assertion) => order.indexOf(relationOf(a)) - order.indexOf(relationOf(b));
  const sections = plan.sections.map((section) => ({
    ...section,
    assertions: section.assertions.toSorted(byRelation),
  }));
  return { ...plan, sections: shuffled(random, sections) };
}

/** The plan with an answer that stands apart moved to its start, or else to its end, as a conclusion. */
export function withAnswerAt(end: "start" | "end", plan: ResponsePlan, answer: Assertion): ResponsePlan {
  const placeOf = ({ assertions }: Section) => (assertions.includes(answer) ? (end === "start" ? -1 : 1) : 0);
  return { ...plan, sections: plan.sections.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

/** A right response, in which `mistake.right` stands once. `apart` is an answer that gets a sentence of its own. */
export function planResponse(brief: Brief, apart: Assertion | undefined, random: Random): ResponsePlan {
  const { source, mistake, required, extent } = brief;
  const given = [mistake.right, mistake.wrong, ...required];
  const core = [mistake.right, ...required];
  const count = between(random, extent.assertions.min, extent.assertions.max) - core.length;
  const facts = furtherFacts(brief, given, count, random);
  const discussed = source.about([...core, ...facts].flatMap(subjectsOf));
  const derived: Assertion[] = [];
  for (const _ of range(extent.mostDerived)) {
    const found = random() < CHANCES.derived && furtherDerived(discussed, [...given, ...derived], random);
    if (found) derived.push(found);
  }
  return {
    sections: sectionsOf(brief, [...core, ...derived, ...facts], apart),
    format: formatFor(source, given, random),
    tone: pickWeighted(random, TONES, (tone) => TONE_WEIGHTS[tone]),
    hasOpening: random() < CHANCES.opening,
    hasCitations: random() < CHANCES.citations,
    hasClosing: random() < CHANCES.closing,
  };
}
