import { getOrCreate, groupBy, sum, tally } from "../../base/collections.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { STOP_WORDS } from "../../base/words/stop-words.js";
import { tokens } from "../../base/words/tokens.js";
import { type DocumentFrequencies, documentFrequencies, smoothIdf } from "../lexical/document-frequency.js";
import type { Texts } from "../method.js";
import { DISTANCES, distances, sparseDistances } from "./distances.js";

export const WEIGHTINGS = ["tfidf", "binary"] as const;
const TERM_KINDS = ["word", "trigram"] as const;
const PAIRS_PER_CHECK = 500;

export interface FeatureSettings {
  weighting: (typeof WEIGHTINGS)[number];
  dropStopWords: boolean;
  searchRank: boolean;
}

type TermKind = (typeof TERM_KINDS)[number];
export type Frequencies = Record<TermKind, Pick<DocumentFrequencies, "documents" | "counts">>;

/** A dense vector for each text, and the name that its four features bear. */
export interface VectorSpace {
  name: "vector" | "embedding";
  vectorOf(text: string): Float32Array;
}

/** Pairs, with a cross-encoder's log-odds for each if that is a feature. */
export interface FeatureTexts extends Texts {
  crossScores?: Float64Array;
}

export function wordsOf(text: string, { dropStopWords }: FeatureSettings): string[] {
  return dropStopWords ? tokens(text).filter((word) => !STOP_WORDS.has(word)) : tokens(text);
}

/** Each word is padded with a blank at both ends, as by scikit-learn's `char_wb`. */
function trigramsOf(words: readonly string[]): string[] {
  const trigrams: string[] = [];
  for (const word of words) {
    const letters = [" ", ...word, " "];
    for (let at = 2; at < letters.length; at++) trigrams.push(letters[at - 2] + letters[at - 1] + letters[at]);
  }
  return trigrams;
}

function termsOf(kind: TermKind, text: string, settings: FeatureSettings): string[] {
  return kind === "word" ? wordsOf(text, settings) : trigramsOf(wordsOf(text, settings));
}

export function distinctTexts(sets: readonly Texts[]): string[] {
  return [...new Set(sets.flatMap(({ sentence1, sentence2 }) => [...sentence1, ...sentence2]))];
}

export function fitFrequencies(train: Texts, settings: FeatureSettings): Frequencies {
  const corpus = settings.weighting === "tfidf" ? distinctTexts([train]) : [];
  const count = (kind: TermKind) => documentFrequencies(corpus, (text) => termsOf(kind, text, settings));
  return { word: count("word"), trigram: count("trigram") };
}

export function featureNames(
  settings: FeatureSettings,
  spaces: readonly VectorSpace["name"][],
  hasCrossEncoder = false,
): string[] {
  const measures = (name: string) => DISTANCES.map((distance) => `${name}-${distance}`);
  const overlap = settings.weighting === "binary" ? "jaccard" : "overlap";
  return [
    ...TERM_KINDS.flatMap((kind) => [...measures(kind), `${kind}-${overlap}`]),
    ...spaces.flatMap(measures),
    ...(settings.searchRank ? ["reciprocal-rank", "log-rank"] : []),
    ...(hasCrossEncoder ? ["cross-encoder"] : []),
  ];
}

function unitTfidf(terms: readonly string[], frequencies: Frequencies[TermKind]): Map<string, number> {
  const weights = tally(terms);
  for (const [term, count] of weights) weights.set(term, count * smoothIdf(frequencies, term));
  const length = Math.sqrt(sum([...weights.values()].map((weight) => weight * weight)));
  for (const [term, weight] of weights) weights.set(term, weight / length);
  return weights;
}

/**
 * Each candidate's place in its query's search order, from 1. Unlike raw ranks, places mean the same in any data set.
 * Equal ranks share a place.
 */
function searchPlaces({ sentence1, ranks, queryIds }: Texts): Float64Array {
  const places = new Float64Array(sentence1.length);
  const rankOf = (pair: number) => ranks?.[pair] ?? 0;
  for (const pairs of groupBy(sentence1.keys(), (pair) => queryIds?.[pair] ?? sentence1[pair]).values()) {
    pairs.sort((first, second) => rankOf(first) - rankOf(second));
    for (const [at, pair] of pairs.entries())
      places[pair] = at > 0 && rankOf(pair) === rankOf(pairs[at - 1]) ? places[pairs[at - 1]] : at + 1;
  }
  return places;
}

export interface FeatureRecipe {
  settings: FeatureSettings;
  frequencies: Frequencies;
  spaces: readonly VectorSpace[];
}

/** A row for each pair, in the order of `featureNames`. Every value is finite. */
export async function featureRows(
  texts: FeatureTexts,
  recipe: FeatureRecipe,
  watch: Watch = {},
): Promise<Float64Array[]> {
  const { settings, frequencies, spaces } = recipe;
  const isBinary = settings.weighting === "binary";
  const places = settings.searchRank ? searchPlaces(texts) : undefined;
  const describe = (text: string) => ({
    sparse: TERM_KINDS.map((kind) => {
      const terms = termsOf(kind, text, settings);
      return isBinary ? new Map(terms.map((term) => [term, 1])) : unitTfidf(terms, frequencies[kind]);
    }),
    dense: spaces.map(({ vectorOf }) => vectorOf(text)),
  });
  const recent = new Map<string, ReturnType<typeof describe>>();
  const rows: Float64Array[] = [];
  for (const [pair, query] of texts.sentence1.entries()) {
    if (pair % PAIRS_PER_CHECK === 0) {
      recent.clear();
      await checkIn(watch, { stage: "Computing features", done: pair, total: texts.sentence1.length });
    }
    const [first, second] = [query, texts.sentence2[pair]].map((text) =>
      getOrCreate(recent, text, () => describe(text)),
    );
    const lexical = first.sparse.flatMap((one, kind) => {
      const other = second.sparse[kind];
      const shared = [...one.keys()].filter((term) => other.has(term)).length;
      const whole = isBinary ? one.size + other.size - shared : Math.min(one.size, other.size);
      return [...sparseDistances(one, other), shared / (whole || 1)];
    });
    const dense = first.dense.flatMap((vector, space) => distances(vector, second.dense[space]));
    const rank = places ? [1 / places[pair], Math.log(places[pair])] : [];
    const cross = texts.crossScores ? [texts.crossScores[pair]] : [];
    rows.push(Float64Array.of(...lexical, ...dense, ...rank, ...cross));
  }
  return rows;
}
