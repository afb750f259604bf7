import type { Watch } from "../base/progress.js";
import type { PairTask } from "../dataset/pair-task.js";
import type { ModelOptions } from "../llm/model-options.js";
import type { Estimate } from "../llm/usage.js";
import type { Reasons } from "./reason.js";
import type { MethodWarning } from "./warnings.js";

/** The pairs to score, side by side. A method never gets more than this, and so never a label. */
export interface Texts {
  sentence1: readonly string[];
  sentence2: readonly string[];
  /** What was asked, and the text that answers it, if the files have such columns. */
  question?: readonly string[];
  context?: readonly string[];
  /** The context, or else sentence1, in the parts that a retriever returned, if the files list them. */
  chunks?: readonly (readonly string[])[];
  /** In ranking, sentence1 is the query and sentence2 the candidate. Users' own methods get neither of these two. */
  queryIds?: readonly string[];
  /** Each candidate's place in the set's own order, lowest first, if the set gives one. */
  ranks?: readonly number[];
}

/** A judge and an NLI model ask something else of a pair in each task. */
export type MethodOptions = ModelOptions & { task?: PairTask };

/** One pair's texts, without the keys that the files lack. */
export function textsAt({ sentence1, sentence2, question, context, chunks }: Texts, pair: number) {
  return {
    sentence1: sentence1[pair],
    sentence2: sentence2[pair],
    ...(question && { question: question[pair] }),
    ...(context && { context: context[pair] }),
    ...(chunks && { chunks: [...chunks[pair]] }),
  };
}

/** The same for some pairs, side by side. */
export function textsOf({ sentence1, sentence2, question, context, chunks }: Texts, pairs: readonly number[]) {
  const some = (texts: readonly string[]) => pairs.map((pair) => texts[pair]);
  return {
    sentence1: some(sentence1),
    sentence2: some(sentence2),
    ...(question && { question: some(question) }),
    ...(context && { context: some(context) }),
    ...(chunks && { chunks: pairs.map((pair) => [...chunks[pair]]) }),
  };
}

export interface ScoringContext extends Watch {
  /** The distinct statements outside the test split, for whatever a method has to fit. */
  corpus(): Iterable<string>;
  seed: string;
}

export interface Scored {
  /** One for each pair, higher for more alike. NaN is "no score". */
  scores: Float64Array;
  reasons?: Reasons;
  /** What went wrong, if anything did. */
  error?: string;
  /** The error cost only single pairs: the method went on, and tried them all. */
  ranToEnd?: boolean;
  warnings?: MethodWarning[];
  /** Marks on single pairs, such as "truncated", which are counted per stratum. */
  marks?: Record<string, Uint8Array>;
  /** For a model with a limit, the share of each pair's tokens that was cut off. */
  unseen?: Float64Array;
  /** The settings under which the scores came about, where a server may have forced others than the method's. */
  settingsUsed?: string[];
  /** The model that a server says it used, which may not be the one that was asked for. */
  answeredBy?: string;
  /** What it cost, such as calls and tokens. */
  usage?: Record<string, number>;
}

export interface Method {
  name: string;
  /** Everything besides the data that its scores depend on. */
  settings: string;
  /** Its scores were settled beforehand, pair by pair, so it must be given every pair in order. */
  isFixed?: boolean;
  /** For a method that calls a server: what scoring these pairs would send. */
  estimate?(texts: Texts): Estimate;
  score(texts: Texts, context: ScoringContext): Promise<Scored>;
}

export function unscored(count: number): Float64Array {
  return new Float64Array(count).fill(Number.NaN);
}

/** The distinct statements of some files. */
export function statementsOf(files: readonly (Pick<Texts, "sentence1" | "sentence2"> | undefined)[]): Set<string> {
  const statements = new Set<string>();
  for (const file of files)
    for (const side of file ? [file.sentence1, file.sentence2] : []) for (const text of side) statements.add(text);
  return statements;
}
