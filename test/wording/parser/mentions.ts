// Finds the words that refer to entities, and works out whom they mean.

const ARTICLES = ["", "the ", "a ", "an "];
const isDescription = (alias) => /^the \p{Ll}/u.test(alias);

/**
 * Every way to write the given entities, each `{name, aliases}` and, if the reader knows them, its `pronouns`.
 * A number or a date, which has `isFigure`, takes no article and no quotes.
 */
export function spellingsOf(entities) {
  return entities.flatMap(({ name, aliases, pronouns, isFigure }) =>
    [name, ...aliases].flatMap((spelling) => {
      if (isFigure) return { name, pronouns: [], kind: spelling === name ? "value" : "respelt value", words: spelling };
      const kind = spelling === name ? "name" : isDescription(spelling) ? "description" : "alias";
      const quotings = new Set([spelling, spelling.replace(/^"(.*)"$/, "$1"), `"${spelling}"`]);
      return [...quotings].flatMap((words) =>
        ARTICLES.map((article) => ({
          name,
          pronouns,
          kind,
          words: article + words,
          isIndefinite: article.startsWith("a"),
        })),
      );
    }),
  );
}

/** Whom a mention can mean, given the mentions before it. */
function referentsOf(mention, earlier, subjects) {
  if (mention.kind === "pronoun") {
    const latest = earlier.findLast(
      (other) => subjects.has(other.at) && (other.pronouns?.includes(mention.words) ?? true),
    );
    return latest && !latest.inList ? [latest] : [];
  }
  const isKnown = earlier.some(({ name }) => name === mention.name);
  return isKnown || mention.kind !== "description" ? [mention] : [];
}

/**
 * Adds a sentence to a reading of the text before it, or gives nothing if one of its mentions has no referent.
 * A pronoun means the latest subject or possessor that it fits, and "the river" an entity that was named before.
 */
export function withSentence(reading, sentence) {
  const subjects = new Set([...reading.subjects, ...sentence.subjects.map(({ at }) => at)]);
  const ends = new Map(sentence.facts.flatMap(({ head, tail }) => [head, tail]).map((end) => [end.at, end]));
  const mentions = [...reading.mentions];
  for (const mention of [...ends.values()].sort((one, other) => one.at - other.at)) {
    const [referent] = referentsOf(mention, mentions, subjects);
    if (!referent) return [];
    mentions.push({ ...mention, name: referent.name, pronouns: referent.pronouns, sentence: reading.sentences });
  }
  const nameOf = ({ at }) => mentions.find((mention) => mention.at === at).name;
  // A fact is told once both of its ends are.
  const last = ({ head, tail }) => Math.max(head.at, tail.at);
  const first = ({ head, tail }) => Math.min(head.at, tail.at);
  const facts = sentence.facts
    .toSorted((one, other) => last(one) - last(other) || first(one) - first(other))
    .map((fact) => ({ ...fact, head: nameOf(fact.head), tail: nameOf(fact.tail) }));
  return [{ facts: [...reading.facts, ...facts], mentions, subjects, sentences: reading.sentences + 1 }];
}

export const NOTHING_READ = { facts: [], mentions: [], subjects: new Set(), sentences: 0 };
