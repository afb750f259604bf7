import { range } from "../../../base/collections.js";
import { between, pick, pickWeighted, type Random, shuffled } from "../../../base/random.js";
import type { Fact } from "../../../graph/fact.js";
import {
  type Assertion,
  RESPONSE_FORMATS,
  type ResponsePlan,
  type Section,
  TONES,
} from "../../../wording/responses/structure.js";
import { relationOf, subjectsOf } from "./assertions.js";
import { derivedAt } from "./derive/index.js";
import { stated } from "./derive/rounding.js";
import type { Mistake } from "./long-error.js";
import type { Extent } from "./long-task.js";
import type { Listing, Source } from "./source.js";

const FORMAT_WEIGHTS = { paragraphs: 5.5, list: 3, table: 2 };
const TONE_WEIGHTS = { plain: 2, confident: 1, hedged: 1 };
const CHANCES = { opening: 0.65, citations: 0.35, closing: 0.35, derived: 0.5 };

/** What all of a group's responses must say, besides one side of the mistake. */
export interface Brief {
  source: Source;
  mistake: Mistake;
  /** Such as the answer to the question, if the mistake lies elsewhere. */
  required: Assertion[];
  extent: Extent;
}

/** Whether a listing would repeat an assertion, or let the response alone show whether that is right. */
function bearsOn({ head, relation, facts }: Listing, assertion: Assertion): boolean {
  if (relation !== relationOf(assertion)) return false;
  const isSameTail = ({ tail }: Fact) => assertion.kind === "fact" && tail === assertion.fact.tail;
  return subjectsOf(assertion).includes(head) || facts.some(isSameTail);
}

/** True statements about the subjects at issue and then about others, by the same relations as far as they have them. */
function furtherFacts(
  { source, extent }: Brief,
  given: readonly Assertion[],
  count: number,
  random: Random,
): Assertion[] {
  const subjects = new Set([...shuffled(random, given.flatMap(subjectsOf)), ...shuffled(random, source.subjects)]);
  const perSubject = between(random, extent.relationsPerSubject.min, extent.relationsPerSubject.max);
  const relations = new Set(given.map(relationOf));
  const told: Assertion[] = [];
  for (const subject of subjects) {
    const free = source.listingsOf(subject).filter((listing) => !given.some((other) => bearsOn(listing, other)));
    const isNew = ({ relation }: Listing) => Number(!relations.has(relation));
    const inTurn = shuffled(random, free).sort((a, b) => isNew(a) - isNew(b));
    for (const { relation, facts } of inTurn.slice(0, perSubject)) {
      if (told.length + facts.length > count) continue;
      relations.add(relation);
      // Two amounts of one list could round to the same.
      const plainly = facts.map((fact): Assertion => ({ kind: "fact", fact }));
      told.push(...(facts.length === 1 ? stated(source.split.domain, facts, random) : plainly));
    }
    // A subject with one fact would come as an afterthought.
    if (told.length + 1 >= count) break;
  }
  return told;
}

/** Something derived about one of the subjects at issue, by a relation that nothing in `given` has. */
function furtherDerived(source: Source, given: readonly Assertion[], random: Random): Assertion | undefined {
  const listings = source.listingsOf(pick(random, subjectsOf(given[0])));
  const free = listings.filter(({ relation }) => !given.some((other) => relationOf(other) === relation));
  return free.length > 0 ? derivedAt(source, pick(random, free), random) : undefined;
}

/** One section for each subject, and one for each statement about several. */
function sectionsOf(source: Source, assertions: readonly Assertion[], mistake: Mistake): Section[] {
  const sections: Section[] = [];
  for (const assertion of assertions) {
    const subjects = subjectsOf(assertion);
    const subject = subjects.length === 1 ? subjects[0] : undefined;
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

/** A right response, in which `mistake.right` stands once. */
export function planResponse(brief: Brief, random: Random): ResponsePlan {
  const { source, mistake, required, extent } = brief;
  const given = [mistake.right, mistake.wrong, ...required];
  const derived: Assertion[] = [];
  for (const _ of range(extent.mostDerived)) {
    const found = random() < CHANCES.derived && furtherDerived(source, [...given, ...derived], random);
    if (found) derived.push(found);
  }
  const core = [mistake.right, ...required, ...derived];
  const facts = furtherFacts(
    brief,
    given,
    between(random, extent.assertions.min, extent.assertions.max) - core.length,
    random,
  );
  return {
    sections: sectionsOf(source, [...core, ...facts], mistake),
    format: pickWeighted(random, RESPONSE_FORMATS, (format) => FORMAT_WEIGHTS[format]),
    tone: pickWeighted(random, TONES, (tone) => TONE_WEIGHTS[tone]),
    hasOpening: random() < CHANCES.opening,
    hasCitations: random() < CHANCES.citations,
    hasClosing: random() < CHANCES.closing,
  };
}
