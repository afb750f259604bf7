import { range } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { isRejection } from "../../dataset/rejection.js";
import { entitiesOf, type Fact, withEnds, without } from "../../graph/fact.js";
import { isValue } from "../../graph/graph-index.js";
import type { WritingJob, Written } from "../../wording/model/job.js";
import type { Domain } from "../domain.js";
import type { Settings } from "../settings.js";
import { drawSubgraph, type EditedSubgraph, type Stratum } from "../stratum.js";

/** Each sample gives one right statement and up to two wrong ones. */
const SAMPLES = 4;
const FLAWS_PER_SAMPLE = 2;
const MOST_FACTS = 3;
const MOST_DRAWS = 200;

/** A template statement, and the facts that it is checked against. */
export interface Trial {
  subgraph: EditedSubgraph;
  statement: string;
  facts: readonly Fact[];
  aliases: WritingJob["aliases"];
  /** Why it must be rejected. Absent if it is right. */
  flaw?: string;
}

/** Gives the facts that a wrong statement tells and those that it should have told, if the flaw is possible. */
type Flaw = (facts: readonly Fact[], domain: Domain) => { told: readonly Fact[]; meant: readonly Fact[] } | undefined;

const FLAWS: Record<string, Flaw> = {
  "reverses a fact"(facts, { index, vocabulary }) {
    const reversed = (fact: Fact) => withEnds(fact, fact.tail, fact.head);
    const at = facts.findIndex(
      (fact) =>
        vocabulary.relations[fact.relation].symmetric === false &&
        !isValue(index, fact.tail) &&
        without([reversed(fact)], facts).length > 0,
    );
    return at < 0 ? undefined : { told: facts.with(at, reversed(facts[at])), meant: facts };
  },
  "adds a fact": (facts) => (facts.length > 1 ? { told: facts, meant: facts.slice(1) } : undefined),
  "drops a fact": (facts) => (facts.length > 1 ? { told: facts.slice(1), meant: facts } : undefined),
  "denies a fact"(facts, { vocabulary }) {
    const at = facts.findIndex(
      ({ relation, negated }) => !negated && vocabulary.relations[relation].negated.length > 0,
    );
    return at < 0 ? undefined : { told: facts.with(at, { ...facts[at], negated: true }), meant: facts };
  },
};

function trialOf(subgraph: EditedSubgraph, told: readonly Fact[], meant: readonly Fact[], flaw?: string): Trial {
  const { writer, vocabulary } = subgraph.stratum.split.domain;
  const { stop, space } = vocabulary.language;
  const cast = writer.castOf([...told, ...meant]);
  // A statement that lacks a name is rejected before the checker sees it, which would say nothing of the checker.
  const leftOut = entitiesOf(meant).filter((entity) => !entitiesOf(told).includes(entity));
  const statement = [
    writer.wordingsOf(told, { cast }, subgraph.random)(),
    ...leftOut.map((entity) => cast.portrait(entity).phrase.name + stop),
  ].join(space);
  return { subgraph, statement, facts: meant, aliases: cast.spellingsIn([statement]).aliases, flaw };
}

/** A few facts of each of some subgraphs, from strata that lie far apart. Subgraphs of one fact are taken in twos. */
function* samplesOf(strata: readonly Stratum[], settings: Settings) {
  for (const number of range(strata.length > 0 ? MOST_DRAWS : 0)) {
    const stratum =
      strata[(Math.floor((number * strata.length) / SAMPLES) + Math.floor(number / SAMPLES)) % strata.length];
    const [subgraph, next] = [2 * number, 2 * number + 1].map((draw) => drawSubgraph(stratum, draw, settings));
    if (isRejection(subgraph)) continue;
    const further = subgraph.original.length > 1 || isRejection(next) ? [] : without(next.original, subgraph.original);
    const facts = [...subgraph.original, ...further].slice(0, MOST_FACTS);
    if (stratum.split.domain.writer.castOf(facts).isClear) yield { subgraph, facts };
  }
}

/** The statements that a checker is tried on. The flaws take turns. */
export function drawTrials(strata: readonly Stratum[], settings: Settings): Trial[] {
  const samples: Trial[][] = [];
  const flaws = Object.entries(FLAWS);
  for (const { subgraph, facts } of samplesOf(strata, settings)) {
    const turn = (samples.length * FLAWS_PER_SAMPLE) % flaws.length;
    const wrong = [...flaws.slice(turn), ...flaws.slice(0, turn)].flatMap(([flaw, apply]) => {
      const flawed = apply(facts, subgraph.stratum.split.domain);
      return flawed ? trialOf(subgraph, flawed.told, flawed.meant, flaw) : [];
    });
    samples.push([trialOf(subgraph, facts, facts), ...wrong.slice(0, FLAWS_PER_SAMPLE)]);
    if (samples.length === SAMPLES) break;
  }
  return samples.flat();
}

/** Refuses a checker that passed a wrong statement. Returns a warning if it rejected nearly all right ones. */
export function judgeChecker(checker: string, trials: readonly Trial[], results: readonly Written[]) {
  const tried = trials.map((trial, at) => ({ ...trial, reject: results[at].rejects.at(0) }));
  const failedRequest = tried.find(({ reject }) => reject?.statement === "")?.reject;
  if (failedRequest) throw new InputError(`The checker ${checker} could not be tried: ${failedRequest.reason}`);
  const [wrong, right] = [tried.filter(({ flaw }) => flaw), tried.filter(({ flaw }) => !flaw)];
  const passed = wrong.filter(({ reject }) => !reject);
  if (passed.length > 0) {
    const [{ subgraph, statement, facts, flaw }] = passed;
    const meant = subgraph.stratum.split.domain
      .named(facts)
      .map(({ head, relation, tail, negated }) => `(${head}, ${negated ? "NOT " : ""}${relation}, ${tail})`);
    throw new InputError(
      [
        `The checker ${checker} passed ${passed.length} of ${wrong.length} statements that are known to be wrong, so it would let wrong labels through.`,
        `This one ${flaw}: ${statement}`,
        `The checker read it as: ${meant.join(", ")}`,
        "Name a stronger model with --checker MODEL, or leave out --writer and --checker to use the templates.",
      ].join("\n"),
    );
  }
  const rejected = right.filter(({ reject }) => reject);
  if (rejected.length === 0 || right.length - rejected.length > right.length / SAMPLES) return undefined;
  const [{ statement, reject }] = rejected;
  return (
    `The checker ${checker} rejected ${rejected.length} of ${right.length} template statements that are known to be right, ` +
    `such as "${statement}" (${reject?.reason}). It may reject many of the build's too, and its trial on wrong ` +
    "statements shows little. Name a stronger model with --checker MODEL."
  );
}
