import { groupBy, tally } from "../base/collections.js";
import { sensesOf, tagsOf } from "../base/words/dictionary.js";
import { STOP_WORDS } from "../base/words/stop-words.js";
import { tokens } from "../base/words/tokens.js";

/** A name in more questions is not rare. This also keeps the number of pairs linear in that of the questions. */
const MOST_QUESTIONS = 12;
/** Of the pairs that agree on an answer, chance may explain this share at most. */
const MOST_BY_CHANCE = 0.1;

interface Answered {
  text: string;
  answer: string;
}

/** Those within a sentence, since any word has a capital at its start. */
export const capitalisedWords = (text: string) => text.match(/(?<=[^.?!]\s["“(]?)\p{Lu}\S*/gu)?.join(" ") ?? "";

const isCoined = (word: string) =>
  /^[a-z]{2}[a-z\d]+$/.test(word) && tagsOf(word).length === 0 && sensesOf(word).length === 0;

/** The words that a capital, or their absence from the dictionary, shows to be names. */
function nameWords(text: string): string[] {
  const words = new Set([...tokens(capitalisedWords(text)), ...tokens(text).filter(isCoined)]);
  return [...words].filter((word) => !STOP_WORDS.has(word)).sort();
}

interface NamePair<Question> {
  first: Question;
  second: Question;
  name: string;
}

/** The pairs of questions that have the same rare names. "Blue River" may be rare where neither of its words is. */
function pairsByName<Question extends Answered>(all: readonly Question[]): NamePair<Question>[] {
  const named = all.map((question) => ({ question, words: nameWords(question.text) }));
  const frequency = tally(named.flatMap(({ words }) => words));
  const groups = groupBy(named, ({ words }) => {
    const rare = words.filter((word) => (frequency.get(word) ?? 0) <= MOST_QUESTIONS);
    return (rare.length > 0 ? rare : words).join(" ");
  });
  return [...groups]
    .filter(([name, group]) => name !== "" && group.length <= MOST_QUESTIONS)
    .flatMap(([name, group]) =>
      group.flatMap(({ question: second }, at) =>
        group.slice(0, at).map(({ question: first }) => ({ first, second, name })),
      ),
    );
}

/**
 * The pairs of questions about one rare name that have the same answer. Unless chance may explain that, they ask for the
 * same thing, in whatever words. The pairs with different answers show how often the set asks different things about a
 * name, and an answer's share of the set how often two such questions would both have it.
 */
export function pairsAboutOneName<Question extends Answered>(all: readonly Question[]) {
  const pairs = pairsByName(all);
  const agreeing = pairs.filter(({ first, second }) => first.answer === second.answer);
  const questionsWith = tally(all.map(({ answer }) => answer));
  return [...groupBy(agreeing, ({ first }) => first.answer)].flatMap(([answer, alike]) => {
    // A pair's own two questions are no sign that its answer is common.
    const share = ((questionsWith.get(answer) ?? 0) - 2) / all.length;
    const byChance = ((pairs.length - agreeing.length + 1) * share ** 2) / (1 - share);
    return alike.map((pair) => ({ ...pair, mayBeChance: byChance > MOST_BY_CHANCE * alike.length }));
  });
}
