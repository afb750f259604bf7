// Reads statements back into facts. It shares no code with the writer, and is lenient on purpose: whatever the
// grammar allows counts as a reading, so that an ambiguous statement shows up as more than one.
import { NOTHING_READ, spellingsOf, withSentence } from "./parser/mentions.js";
import { sentenceParser } from "./parser/sentences.js";

export { grammarOf, grammarOfBenchmark } from "./parser/grammar.js";

export const namesOf = ({ original, perturbed }) => [
  ...new Set([...original, ...perturbed].flatMap(({ head, tail }) => [head, tail])),
];

/** The entities and values on either side of a group, each with its other spellings. */
export function entitiesOf(group) {
  const aliasesOf = (name) => group.aliases?.find((entry) => entry.name === name)?.aliases ?? [];
  const figures = [...group.original, ...group.perturbed]
    .filter(({ kind }) => kind === "quantity" || kind === "date")
    .map(({ tail }) => tail);
  return namesOf(group).map((name) => ({ name, aliases: aliasesOf(name), isFigure: figures.includes(name) }));
}

/**
 * Every reading of a statement. A reading lists its `facts` and its `mentions` of entities in the order of the text.
 * A fact's `features` name the constructions that tell it.
 */
export function parseStatement(text, { forms, factKey }, entities) {
  const sentenceAt = sentenceParser(text, forms, spellingsOf(entities));
  const distinct = (readings, keyOf) => [...new Map(readings.toReversed().map((item) => [keyOf(item), item])).values()];
  const factsKey = ({ facts }) => facts.map(factKey).join("\n");

  // Parses that agree so far go on as one, or their number would multiply with each sentence.
  const stateKey = (reading) => `${reading.end} ${Math.max(...reading.subjects)} ${factsKey(reading)}`;
  const complete = [];
  let open = [{ ...NOTHING_READ, end: -1 }];
  while (open.length > 0) {
    const longer = open.flatMap((reading) =>
      sentenceAt(reading.end + 1).flatMap((sentence) =>
        withSentence(reading, sentence).map((next) => ({ ...next, end: sentence.end })),
      ),
    );
    complete.push(...longer.filter(({ end }) => end === text.length));
    open = distinct(longer, stateKey).filter(({ end }) => text[end] === " ");
  }
  return distinct(complete, factsKey);
}

/** Each statement of a benchmark once, with its group and the side, "original" or "perturbed", that it words. */
export function statementsOf({ groups, pairs }) {
  const groupById = new Map(groups.map((group) => [group.group, group]));
  const statements = new Map();
  for (const row of pairs) {
    for (const [text, side] of [
      [row.sentence1, row.graph1],
      [row.sentence2, row.graph2],
    ]) {
      statements.set(`${row.group} ${side} ${text}`, { text, side, group: groupById.get(row.group), row });
    }
  }
  return [...statements.values()];
}
