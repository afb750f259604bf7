import { expect } from "vitest";
import { entitiesOf, grammarOfBenchmark, parseStatement, statementsOf } from "./parse-statement.js";

export const USUAL_FEATURES = ["object list", "shared subject", "negated"];

export function expectNone(faults, what) {
  expect(faults.slice(0, 5), `${faults.length} ${what}`).toEqual([]);
}

/**
 * Asserts that every statement has a reading, that each reading is its graph, and that the given features occurred.
 * Returns the statements, each with its `facts` and `mentions`.
 */
export function expectRoundTrip(
  benchmark,
  { packs = undefined, pronounsOf = undefined, features = USUAL_FEATURES } = {},
) {
  const grammar = grammarOfBenchmark(benchmark, packs);
  const { graphKey } = grammar;
  const faults = [];
  const statements = statementsOf(benchmark).map((statement) => {
    const { text, side, group } = statement;
    const entities = entitiesOf(group).map((entity) => ({ ...entity, pronouns: pronounsOf?.(entity.name) }));
    const readings = parseStatement(text, grammar, entities);
    const meant = graphKey(group[side]);
    const misread = readings.map(({ facts }) => graphKey(facts)).filter((reading) => reading !== meant);
    if (readings.length === 0 || misread.length > 0) faults.push({ text, meant, misread });
    return { ...statement, ...readings[0] };
  });
  expectNone(faults, "statements have no reading or a wrong one");

  expect(benchmark.groups.filter(({ original, perturbed }) => graphKey(original) === graphKey(perturbed))).toEqual([]);
  expect(benchmark.pairs.length).toBeGreaterThan(900);
  const showing = (feature) => statements.filter((statement) => featuresOf(statement).includes(feature));
  for (const feature of features) expect(showing(feature).length, feature).toBeGreaterThan(5);
  const isLong = ({ group }) => Math.min(group.original.length, group.perturbed.length) > 2;
  expectNone(
    showing("padding")
      .filter(isLong)
      .map(({ text }) => text),
    "long statements are padded",
  );
  return statements;
}

/** A pronoun counts as itself, and any other mention as its kind, such as "name", "alias" or "value". */
function featuresOf({ facts, mentions }) {
  const referring = mentions.map(({ kind, words }) => (kind === "pronoun" ? words : kind));
  return [...new Set([...facts.flatMap(({ features }) => features), ...referring])];
}

/** Asserts that no other entity of its type stands in the sentence before an "it" or "its", or earlier in its own. */
export function expectNoRivalForIt(statements, typeOf) {
  const hasRival = (pronoun, mentions) => {
    const earlier = mentions.filter(({ at }) => at < pronoun.at);
    // Within a sentence, the pronoun follows on from the clause before it.
    const before = earlier.filter(({ sentence }) => sentence === earlier.at(-1).sentence);
    return before.some(({ name }) => name !== pronoun.name && typeOf.get(name) === typeOf.get(pronoun.name));
  };
  const isIt = ({ kind, words }) => kind === "pronoun" && words.startsWith("it");
  const unclear = statements.filter(({ mentions }) => mentions.filter(isIt).some((it) => hasRival(it, mentions)));
  expectNone(
    unclear.map(({ text }) => text),
    'statements have an "it" that another entity could claim',
  );
}

/** Asserts that "the river" is not said once another entity of its type has been named. */
export function expectNoRivalForNoun(statements, typeOf) {
  const hasRival = ({ kind, name }, index, mentions) =>
    kind === "description" &&
    mentions.slice(0, index).some((other) => other.name !== name && typeOf.get(other.name) === typeOf.get(name));
  const unclear = statements.filter(({ mentions }) => mentions.some(hasRival));
  expectNone(
    unclear.map(({ text }) => text),
    "statements have a noun that another entity could claim",
  );
}
