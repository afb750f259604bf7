import { between, shuffled } from "../../../base/random.js";
import type { Rejection } from "../../../dataset/rejection.js";
import { type Fact, without } from "../../../graph/fact.js";
import { kindOf } from "../../../graph/graph-index.js";
import type { Domain } from "../../domain.js";
import type { EditedSubgraph } from "../../stratum.js";
import {
  castForJudged,
  DIRECTED,
  type DirectedPair,
  directedDigest,
  directedGroup,
  hasRepeat,
  isExclusive,
  type Judged,
} from "../directed.js";
import { type BenchmarkKind, cardOfPairs, type Group } from "../group.js";
import { LONG_CLAIM_ERRORS } from "../long/errors/index.js";
import { denialsOf, deniesWrongTail } from "./denial.js";
import { CLAIM_ERRORS } from "./errors.js";
import { factsBeside, focusOf, inverseOf } from "./focus.js";

const MOST_FACTS = 3;
const INVERSE_CHANCE = 0.5;

export interface ClaimFields {
  claim_type: "one_fact" | "joined" | "inverse" | "denial";
  support: "supported" | "contradicted" | "not_stated";
}

function supportOf(domain: Domain, passage: readonly Fact[], wrong: Fact): ClaimFields["support"] {
  const rivals = passage.filter(({ head, relation }) => head === wrong.head && relation === wrong.relation);
  const isRuledOut = (fact: Fact) => isExclusive(domain, fact) || kindOf(domain.index, fact.tail) === "flag";
  return rivals.length === 1 && isRuledOut(rivals[0]) ? "contradicted" : "not_stated";
}

function wordClaims(
  subgraph: EditedSubgraph,
  [right, wrong]: [Fact, Fact],
): Group<DirectedPair<ClaimFields>> | Rejection {
  const { stratum, original, perturbed, netEdit, random } = subgraph;
  const { domain } = stratum.split;
  const cast = domain.writer.castOf([...original, ...netEdit.added]);
  if (!cast.isClear) return { rejected: "ambiguousNames" };
  const claimCast = castForJudged(subgraph, cast);
  if (!claimCast) return { rejected: "noValidEdit" };
  const passage = domain.writer.wordingsOf(original, { cast, edited: [right] }, random)();
  const rest = without(original, [...netEdit.removed, right]).filter(({ negated }) => !negated);
  const nearby = factsBeside(domain, [right, wrong], rest, random);
  const isDenial = deniesWrongTail(subgraph);
  const denials = denialsOf([right, wrong]);
  // A right and a wrong claim are made alike: with the same further facts, and in the same school of voices.
  const judged = [0, 1].flatMap((turn): Judged<ClaimFields>[] => {
    const further = shuffled(random, nearby).slice(0, between(random, 0, MOST_FACTS - 1));
    const inverses =
      !isDenial && random() < INVERSE_CHANCE ? [right, wrong].flatMap((fact) => inverseOf(domain, fact) ?? []) : [];
    const foci = isDenial ? denials : inverses.length === 2 ? inverses : [right, wrong];
    return foci.map((focus, at) => {
      const draw = domain.writer.wordingsOf([focus, ...further], { cast: claimCast, edited: [focus] }, random);
      const first = draw();
      return {
        text: turn === 0 ? first : draw(),
        label: at === 0 ? 1 : 0,
        claim_type: isDenial ? "denial" : foci === inverses ? "inverse" : further.length > 0 ? "joined" : "one_fact",
        support: at === 0 ? "supported" : supportOf(domain, original, wrong),
      };
    });
  });
  if (hasRepeat(judged)) return { rejected: "tooFewWordings" };
  // The wrong tail served the right claims only. What is wrong is the denial of the passage's fact.
  const error = isDenial ? { removed: [right], added: [denials[1]] } : netEdit;
  return directedGroup<ClaimFields>(
    { ...subgraph, netEdit: error },
    {
      original,
      perturbed: isDenial ? [...without(original, error.removed), ...error.added] : perturbed,
      cast,
      reference: passage,
      judged,
    },
  );
}

/** A passage, two claims that it supports and two that it does not. */
export const claimsTask: BenchmarkKind<DirectedPair<ClaimFields>> = {
  ...DIRECTED,
  hint: "against a passage",
  card: cardOfPairs(
    "the passage (`sentence1`) supports all of the claim (`sentence2`), and 0 that it does not",
    "A group is one passage, two claims that it supports and two that it does not.",
  ),
  ownWording: "Claims are worded by templates.",
  size: { min: 5, max: 20 },
  perturbations: CLAIM_ERRORS,
  long: {
    errors: LONG_CLAIM_ERRORS,
    isAsked: false,
    extent: { assertions: { min: 11, max: 23 }, relationsPerSubject: { min: 3, max: 6 }, mostDerived: 2 },
    fieldsOf: ({ label, mistake }): ClaimFields => ({
      claim_type: "joined",
      support: label === 1 ? "supported" : mistake.isContradicted ? "contradicted" : "not_stated",
    }),
  },
  makeGroup(subgraph, settings) {
    const focus = focusOf(subgraph);
    if (!focus) return { rejected: "noValidEdit" };
    const claimed = deniesWrongTail(subgraph) ? denialsOf(focus) : focus;
    return {
      digest: directedDigest(subgraph, settings, ...claimed),
      word: () => wordClaims(subgraph, focus),
    };
  },
};
