import { hashText } from "../../../base/hash.js";
import { randomStream, shuffled } from "../../../base/random.js";
import type { Rejection } from "../../../dataset/rejection.js";
import { sameClaim } from "../../../graph/fact.js";
import { isValue } from "../../../graph/graph-index.js";
import type { Assertion } from "../../../wording/responses/structure.js";
import { unitChange } from "../../perturb/unit-change.js";
import { pickEditableFact } from "../../sample/editable-facts.js";
import type { Settings } from "../../settings.js";
import type { Stratum } from "../../stratum.js";
import type { GroupDigest, UnwordedGroup } from "../group.js";
import { refusalOf, relationOf, subjectsOf } from "./assertions.js";
import { derivedAt } from "./derive/index.js";
import { stated } from "./derive/rounding.js";
import { canWithhold, isAskable } from "./gaps.js";
import { type Drafting, type Mistake, mayBeWrong } from "./long-error.js";
import type { LongTask } from "./long-task.js";
import { retrieve } from "./retrieve.js";
import type { Listing } from "./source.js";
import { wordGroup } from "./word-group.js";

/** How often both twins of an answer also say, rightly, that the source lacks something. */
const REFUSAL_CHANCE = 0.14;
const DERIVED_QUESTION_CHANCE = 0.9;

/** The listings of a mistake's first subject that it does not touch. */
function listingsBeside({ source, random }: Drafting, { right, wrong }: Mistake): Listing[] {
  const listings = source.listingsOf(subjectsOf(right)[0]);
  return shuffled(random, listings).filter(
    ({ relation }) => relation !== relationOf(right) && relation !== relationOf(wrong),
  );
}

/** Withholds one more listing, for all the responses to remark on. */
function remarkedGap(drafting: Drafting, mistake: Mistake): Assertion[] {
  const { source } = drafting;
  const listing = listingsBeside(drafting, mistake).find((other) => canWithhold(source, other));
  if (listing) source.withhold(listing);
  return listing ? [refusalOf(listing)] : [];
}

/** What the question asks for, where the mistake lies in what an answer adds. */
function askedBeside(drafting: Drafting, mistake: Mistake): Assertion | undefined {
  const { source, random } = drafting;
  const listings = listingsBeside(drafting, mistake);
  // Most can be derived from a long list.
  const longestFirst = listings.toSorted((a, b) => b.facts.length - a.facts.length);
  for (const listing of random() < DERIVED_QUESTION_CHANCE ? longestFirst : []) {
    const derived = derivedAt(source, listing, random);
    if (derived) return derived;
  }
  const listing = listings.find((other) => isAskable(source, other));
  return listing && stated(source.split.domain, listing.facts, random)[0];
}

/** The values that the twins give, where those must be right as often as wrong. */
function valuesAtIssue({ split, perturbation }: Stratum, { balanced, edit }: Mistake): GroupDigest["values"] {
  if (balanced) return [hashText(balanced[0], 0), hashText(balanced[1], 0)];
  const { index, fingerprints } = split.domain;
  const right = edit?.removed.at(0);
  if (!edit || !right || !isValue(index, right.tail) || perturbation.name === unitChange.name) return undefined;
  return [fingerprints.ofValue(right), fingerprints.ofValue(edit.added[0])];
}

function digestOf(stratum: Stratum, { source, settings }: Drafting, mistake: Mistake): GroupDigest {
  const { fingerprints, columns } = stratum.split.domain;
  const { right, wrong, edit } = mistake;
  const listed = (assertion: Assertion) =>
    subjectsOf(assertion).flatMap((head) => source.listingAt({ head, relation: relationOf(assertion) })?.facts ?? []);
  const atIssue = { removed: listed(right), added: edit?.added ?? listed(wrong) };
  const facts = [...source.facts, ...(edit?.added ?? [])];
  return {
    edit: fingerprints.ofEdit(edit?.removed.length ? edit : atIssue) - hashText(stratum.perturbation.name, 0),
    subgraphs: [fingerprints.ofSubgraph(facts)],
    namePairs: settings.holdout === "triple" ? facts.map((fact) => fingerprints.ofNamePair(fact)) : [],
    values: valuesAtIssue(stratum, mistake),
    editedRelations: [columns.columnOf(relationOf(wrong))],
  };
}

/** Picks a fact, retrieves a source around it and plans a mistake. Only the stratum and the number decide the result. */
export function drawLongGroup(
  task: LongTask,
  stratum: Stratum,
  number: number,
  settings: Settings,
): UnwordedGroup | Rejection {
  const { split, perturbation, editable, key } = stratum;
  const random = randomStream(settings.seed, key, number);
  const site = split.domain.fact(pickEditableFact(editable, number + (hashText(key, 0) >>> 0), random));
  const source = retrieve(split, site, random);
  const listing = source?.listingAt(site);
  if (!source || !listing?.facts.some((fact) => sameClaim(fact, site))) return { rejected: "sourceTooSmall" };
  const drafting = { source, site, listing, isAsked: task.isAsked, settings, random };
  const error = task.errors.find((candidate) => candidate === perturbation);
  const mistake = mayBeWrong(site, drafting) && error?.mistake(drafting);
  if (!mistake) return { rejected: "noValidEdit" };
  const remarks = task.isAsked && random() < REFUSAL_CHANCE ? remarkedGap(drafting, mistake) : [];
  const asked = task.isAsked
    ? mistake.isAside
      ? (remarks.at(0) ?? askedBeside(drafting, mistake))
      : mistake.right
    : undefined;
  if (task.isAsked && !asked) return { rejected: "noQuestion" };
  const required = mistake.isAside && asked ? [asked] : remarks;
  return {
    digest: digestOf(stratum, drafting, mistake),
    word: () => wordGroup(task, stratum, { source, mistake, required, asked, extent: task.extent }, random),
  };
}
