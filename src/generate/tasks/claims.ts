import { between, pick, type Random, shuffled } from "../../base/random.js";
import type { Rejection } from "../../dataset/rejection.js";
import { type Fact, factsAt, touches, without } from "../../graph/fact.js";
import { isValue, kindOf } from "../../graph/graph-index.js";
import type { Domain } from "../domain.js";
import { edgeDeletion } from "../perturb/edge-deletion.js";
import { edgeNegation } from "../perturb/edge-negation.js";
import { isImplied } from "../perturb/implied.js";
import { PERTURBATIONS } from "../perturb/index.js";
import { nodeRemoval } from "../perturb/node-removal.js";
import type { Perturbation } from "../perturb/perturbation.js";
import { unitChange } from "../perturb/unit-change.js";
import type { EditedSubgraph } from "../stratum.js";
import {
  BORROWING,
  castForJudged,
  DIRECTED,
  type DirectedPair,
  directedDigest,
  directedGroup,
  hasRepeat,
  isExclusive,
  isFlag,
  type Judged,
  wrongTails,
} from "./directed.js";
import type { BenchmarkKind, Group } from "./group.js";

const MOST_FACTS = 3;
const INVERSE_CHANCE = 0.5;

export interface ClaimFields {
  claim_type: "one_fact" | "joined" | "inverse" | "denial";
  support: "supported" | "contradicted" | "not_stated";
}

/**
 * If all denials were wrong, "not" would tell the label. So a wrong tail is denied as well, which the right one implies.
 * A yes/no column has true denials of its own.
 */
const denial: Perturbation = {
  name: edgeNegation.name,
  needs: "a yes/no column or a relation with one value for each head, and `negated` forms",
  fewestFacts: 1,
  canEdit: (fact, split) =>
    (isFlag(fact, split) || isExclusive(split.domain, fact)) && edgeNegation.canEdit(fact, split),
  *propose(fact, editing) {
    if (isFlag(fact, editing.split)) yield* edgeNegation.propose(fact, editing);
    else if (factsAt(editing.facts, fact.head).filter(({ relation }) => relation === fact.relation).length === 1)
      yield* wrongTails(fact, editing);
  },
};

/** The right claim has the converted amount, which often looks converted: 0.018 kg. So this kind is kept the rarest. */
const wrongUnit: Perturbation = { ...unitChange, weight: 0.5 };

const FOR_CLAIMS = new Map([...BORROWING, [edgeNegation, denial], [unitChange, wrongUnit]]);

/** A changed fact that the passage gives no ground for, and the true one that it is made from. */
function focusOf({ stratum, original, netEdit, site, random }: EditedSubgraph): [right: Fact, wrong: Fact] | undefined {
  const { domain } = stratum.split;
  const isGroundless = (fact: Fact) =>
    !domain.logic.entails(original, fact) && !isImplied(domain, original, original, { removed: [], added: [fact] });
  const groundless = netEdit.added.filter(isGroundless);
  const wrong =
    groundless.find(
      (fact) => fact.relation === site.relation && (fact.head === site.head || fact.tail === site.tail),
    ) ?? groundless.at(0);
  if (!wrong) return undefined;
  // An added fact's twin has its relation, or that would tell the label.
  const twins = netEdit.removed.length > 0 ? [site] : original.filter(({ relation }) => relation === wrong.relation);
  return twins.length > 0 ? [pick(random, twins), wrong] : undefined;
}

const deniesWrongTail = ({ stratum, site }: EditedSubgraph) =>
  stratum.perturbation === denial && !isFlag(site, stratum.split);

/** To deny the wrong fact is right, and to deny the right one is wrong. */
function denialsOf([right, wrong]: [Fact, Fact]): [right: Fact, wrong: Fact] {
  return [
    { ...wrong, negated: true },
    { ...right, negated: true },
  ];
}

function supportOf(domain: Domain, passage: readonly Fact[], wrong: Fact): ClaimFields["support"] {
  const rivals = passage.filter(({ head, relation }) => head === wrong.head && relation === wrong.relation);
  const isRuledOut = (fact: Fact) => isExclusive(domain, fact) || kindOf(domain.index, fact.tail) === "flag";
  return rivals.length === 1 && isRuledOut(rivals[0]) ? "contradicted" : "not_stated";
}

function inverseOf(domain: Domain, { head, relation, tail }: Fact): Fact | undefined {
  const { relations } = domain.vocabulary;
  const inverse = relations[relation].inverses.find(
    (other) => relations[other].label >= 0 && relations[other].isVouchedFor,
  );
  return inverse === undefined ? undefined : domain.invent(tail, inverse, head);
}

/**
 * The facts that a claim may add to its focus. They decide its subject, and so its voice. Where the ends are exchanged they
 * come from either end equally often, or the passive would mark the wrong claims.
 */
function factsBeside({ index }: Domain, [right, wrong]: [Fact, Fact], rest: readonly Fact[], random: Random): Fact[] {
  const shared = [right.head, right.tail].filter((end) => touches(wrong, end) && !isValue(index, end));
  if (wrong.head !== right.tail) return rest.filter((fact) => shared.some((end) => touches(fact, end)));
  const sides = shared.map((end) => factsAt(rest, end));
  return sides.every(({ length }) => length > 0) ? pick(random, sides) : [];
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

/** A passage, two claims that it supports and two that it does not. Leaving a fact out is no error here. */
export const claimsTask: BenchmarkKind<DirectedPair<ClaimFields>> = {
  ...DIRECTED,
  pairsPerGroup: 4,
  subgraphsPerGroup: 2,
  pairsPerThread: 50_000,
  ownWording: "Claims are worded by templates.",
  size: { min: 5, max: 20 },
  hasOneEdit: true,
  perturbations: PERTURBATIONS.filter((kind) => kind !== nodeRemoval && kind !== edgeDeletion).map(
    (kind) => FOR_CLAIMS.get(kind) ?? kind,
  ),
  makeGroup(subgraph, settings) {
    const focus = focusOf(subgraph);
    if (!focus) return { rejected: "noValidEdit" };
    const claimed = deniesWrongTail(subgraph) ? denialsOf(focus) : focus;
    return {
      digest: directedDigest(subgraph, settings, ...claimed),
      word: () => wordClaims(subgraph, focus),
    };
  },
  toRow: (pair, group, id) => ({ id, group, ...pair }),
};
