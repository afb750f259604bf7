import { getOrCreate, groupBy, sum, tally } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { checkIn, type Watch } from "../base/progress.js";
import { compareText, fold } from "../base/text.js";
import { answerWords } from "../base/words/answer-words.js";
import { tagsOf } from "../base/words/dictionary.js";
import { STOP_WORDS } from "../base/words/stop-words.js";
import { tokens } from "../base/words/tokens.js";
import type { ModelOptions } from "../llm/model-options.js";
import { methodNamed } from "../methods/index.js";
import type { Questions } from "./questions.js";
import { capitalisedWords, pairsAboutOneName } from "./rare-names.js";

/** An answer that more questions have, such as "yes", is little evidence that two of them are one. */
const MOST_FOR_RARE_ANSWER = 3;
const LEAST_COSINE = { rareAnswer: 0.3, commonAnswer: 0.6, model: 0.8 };
/** Questions with a common answer are compared if they share one of their rarest words, each with so many others at most. */
const SEARCH = { words: 3, neighbours: 30 };
/** So that "approved" matches "approval". */
const STEM_LETTERS = 6;

export interface RewordingOptions extends Watch {
  /** An embedding method's name, such as embedding:MODEL. */
  questionModel?: string;
  models?: ModelOptions;
}

/** A distinct question with its answer. */
interface Asked {
  text: string;
  answer: string;
  rows: number[];
  words: string[];
  names: string[];
  numbers: string[];
}

/** The rows of two questions that are one in other words. */
export interface Rewording {
  rows: [number[], number[]];
  similarity: number;
}

const stem = (word: string) =>
  /\d/.test(word) ? word : word.replace(/(?<=...)(ing|e?d|e?s|e)$/, "").slice(0, STEM_LETTERS);
const contentWords = (text: string) => tokens(text).flatMap((word) => (STOP_WORDS.has(word) ? [] : stem(word)));

export const answerKey = (answer: string) => answerWords(fold(answer)).join("");

function distinctQuestions({ questions, answers }: Questions): Asked[] {
  const distinct = new Map<string, Asked>();
  for (const [row, text] of questions.entries()) {
    const answer = answerKey(answers[row]);
    if (!answer || !text) continue;
    getOrCreate(distinct, `${text}\0${answer}`, (): Asked => {
      const words = contentWords(text);
      const names = contentWords(capitalisedWords(text));
      return { text, answer, rows: [], words, names, numbers: words.filter((word) => /\d/.test(word)) };
    }).rows.push(row);
  }
  return [...distinct].sort(([first], [second]) => compareText(first, second)).map(([, asked]) => asked);
}

function withoutName(asked: Asked, name: string): Asked {
  const ofName = contentWords(name);
  return { ...asked, words: asked.words.filter((word) => !ofName.includes(word)) };
}

/** Whether each has a name that the other lacks, or each a number. */
function askOfOtherThings(first: Asked, second: Asked): boolean {
  const hasOwn = (own: string[], { words }: Asked) => own.some((word) => !words.includes(word));
  return (["names", "numbers"] as const).some((kind) => hasOwn(first[kind], second) && hasOwn(second[kind], first));
}

/** Whether they are one form with one word exchanged, as "… for adults" and "… for children". */
function fillOneForm(first: Asked, second: Asked): boolean {
  const [a, b] = [tokens(first.text), tokens(second.text)];
  const changed = a.filter((word, at) => word !== b[at]);
  return a.length === b.length && changed.length === 1 && first.words.join() !== second.words.join();
}

/** A word that the lexicon lacks is most likely a name, such as a drug's. */
const isNoun = (word: string) => (tagsOf(word)[0] ?? "NN").startsWith("NN");

/**
 * Whether they are one form asked of two things, as "the dose of amlodipine" and "the dose of bisoprolol". A name in both
 * is more likely their subject than the nouns that differ: "the author of Emma" and "the writer of Emma".
 */
function exchangeSubject(first: Asked, second: Asked): boolean {
  const [a, b] = [tokens(first.text), tokens(second.text)];
  const start = a.findIndex((word, at) => word !== b[at]);
  const end = a
    .slice(start)
    .toReversed()
    .findIndex((word, at) => word !== b.slice(start).at(-1 - at));
  if (start < 0 || end < 0 || first.names.some((name) => second.words.includes(name))) return false;
  const [own, other] = [a, b].map((words) =>
    words.slice(start, words.length - end).filter((word) => !STOP_WORDS.has(word)),
  );
  const isForm = 2 * (start + end) >= Math.min(a.length, b.length);
  const areApart = !own.some((word) => other.map(stem).includes(stem(word)));
  return isForm && areApart && own.some(isNoun) && other.some(isNoun);
}

/** The pairs of questions with the same answer that are worth comparing. */
function* candidates(all: readonly Asked[], frequency: ReadonlyMap<string, number>) {
  const countOf = (word: string) => frequency.get(word) ?? 0;
  const rarest = ({ words }: Asked) =>
    [...new Set(words)]
      .filter((word) => countOf(word) > 1)
      .sort((a, b) => countOf(a) - countOf(b) || compareText(a, b))
      .slice(0, SEARCH.words);
  for (const alike of groupBy(all, ({ answer }) => answer).values()) {
    const isRare = alike.length <= MOST_FOR_RARE_ANSWER;
    const earlier = new Map<string, Asked[]>();
    for (const asked of alike) {
      const keys = alike.length <= SEARCH.neighbours ? [""] : rarest(asked);
      const lists = keys.map((key) => getOrCreate(earlier, key, (): Asked[] => []));
      for (const other of new Set(lists.flatMap((list) => list.slice(-SEARCH.neighbours))))
        if (fold(other.text) !== fold(asked.text)) yield { first: other, second: asked, isRare };
      for (const list of lists) list.push(asked);
    }
  }
}

/** Rare words weigh most, so that the form which many questions share counts for little. */
function cosineByRarity(frequency: ReadonlyMap<string, number>, questions: number) {
  // A word of one question weighs as one of two, or no shared word could weigh as much as an unshared one.
  const weight = (word: string) => Math.log((questions + 1) / Math.max(2, frequency.get(word) ?? 0)) ** 2;
  const total = (words: string[]) => sum(new Set(words), weight);
  return ({ words: a }: Asked, { words: b }: Asked) =>
    total(a.filter((word) => b.includes(word))) / (Math.sqrt(total(a) * total(b)) || 1);
}

async function embeddingCosines(pairs: readonly Asked[][], name: string, { models, ...watch }: RewordingOptions) {
  const method = await methodNamed(name.startsWith("embedding:") ? name : `embedding:${name}`, models);
  const [sentence1, sentence2] = [0, 1].map((side) => pairs.map((pair) => pair[side].text));
  const { scores, error } = await method.score({ sentence1, sentence2 }, { ...watch, seed: "", corpus: () => [] });
  if (error) throw new InputError(`--question-model ${name}: ${error}`);
  return scores;
}

/** Finds questions that have the same answer and ask the same in other words. The order of the rows does not matter. */
export async function findRewordings(set: Questions, options: RewordingOptions): Promise<Rewording[]> {
  const all = distinctQuestions(set);
  const frequency = tally(all.flatMap(({ words }) => [...new Set(words)]));
  const cosine = cosineByRarity(frequency, all.length);
  const found: Rewording[] = [];
  const forModel: Asked[][] = [];
  const judge = (first: Asked, second: Asked, isReworded: boolean) => {
    if (isReworded && !exchangeSubject(first, second))
      found.push({ rows: [first.rows, second.rows], similarity: cosine(first, second) });
    else if (options.questionModel) forModel.push([first, second]);
  };
  const judged = new Map<Asked, Set<Asked>>();
  for (const { first, second, name, mayBeChance } of pairsAboutOneName(all)) {
    if (fold(first.text) === fold(second.text) || askOfOtherThings(first, second) || fillOneForm(first, second))
      continue;
    getOrCreate(judged, second, () => new Set()).add(first);
    // Where the name and the answer prove nothing, the other words have to agree.
    const besideName = () => cosine(withoutName(first, name), withoutName(second, name));
    judge(first, second, !mayBeChance || besideName() >= LEAST_COSINE.commonAnswer);
  }
  let done = 0;
  for (const { first, second, isRare } of candidates(all, frequency)) {
    if (++done % 10_000 === 0) await checkIn(options, { stage: "Comparing questions", done });
    if (judged.get(second)?.has(first)) continue;
    if (askOfOtherThings(first, second) || (!isRare && fillOneForm(first, second))) continue;
    judge(first, second, cosine(first, second) >= LEAST_COSINE[isRare ? "rareAnswer" : "commonAnswer"]);
  }
  const cosines = options.questionModel ? await embeddingCosines(forModel, options.questionModel, options) : [];
  for (const [at, [first, second]] of forModel.entries())
    if (cosines[at] >= LEAST_COSINE.model) found.push({ rows: [first.rows, second.rows], similarity: cosines[at] });
  return found;
}
