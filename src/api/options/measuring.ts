import type { Watch } from "../../base/progress.js";
import type { Holdout } from "../../dataset/manifest.js";
import type { PairTask } from "../../dataset/pair-task.js";
import type { Split } from "../../dataset/rows.js";
import type { Subtask } from "../../dataset/semeval-xml.js";
import type { ModelOptions } from "../../llm/model-options.js";
import type { MethodChoice } from "../../methods/choice.js";
import type { QueueOptions } from "../../queue/options.js";
import type { Convention } from "../../stats/ranking.js";
import type { Saving } from "../saving.js";
import type { Columns, Weights } from "./building.js";

/** A file's path, or its rows as objects. */
type SplitInput = string | readonly object[];

/** As 0.1 or as "10%". */
type Share = number | string;

interface DataOptions extends Saving {
  /** A benchmark's folder. Give this or the splits. */
  benchmark?: string;
  /** The train split, as a path or as rows. */
  train?: SplitInput;
  /** The validation split, on which thresholds are fitted, as a path or as rows. */
  val?: SplitInput;
  /** The test split, as a path or as rows. */
  test?: SplitInput;
  /** Which columns to read, where their labels do not tell. */
  columns?: Columns;
  /** The files' encoding, such as "shift_jis". */
  encoding?: string;
  /** For graded labels: the lowest that counts as 1. */
  labelCutoff?: number;
  /** For categories: those that count as 1, such as "entailment". */
  similarLabel?: string[];
  /** More columns to break the figures down by. */
  by?: string[];
  /** Draws the intervals. Default: 1. */
  seed?: string | number;
  /** A model server's address, key and limits. */
  models?: ModelOptions;
}

interface RunOptions extends DataOptions {
  /** Names of built-in methods, or your own. Default: the lexical ones. */
  methods?: MethodChoice[];
  /** Bootstrap draws. Default: 1,000, or 200 above 50,000 test rows. */
  resamples?: number;
  /** Threads to use. Default: by the cores and the job's size. */
  workers?: number;
  /** Hands the scoring to workers, through Redis or Valkey. */
  queue?: string | QueueOptions;
}

export interface EvaluateOptions extends RunOptions {
  /** Your own labelled responses, to score beside the benchmark, as a path or as rows. */
  real?: SplitInput;
  /** What is asked of a pair. Default: by the manifest or the columns. */
  task?: PairTask;
  /** The share of wrong statements that a method must catch. Default: 90%. */
  minCaught?: Share;
  /** The share of right statements that it may reject. Default: 10%. */
  falseAlarms?: Share;
  /** Your own thresholds, by the method's name. */
  thresholds?: Record<string, number>;
  /** Scores only about this many pairs: whole groups, stratified, drawn by `seed`. */
  sample?: number | string;
}

export interface RankOptions extends RunOptions {
  /** How MAP is computed. Default: that of the test file's format. */
  convention?: Convention;
  /** Of SemEval's XML. Default: "B". */
  subtask?: Subtask;
  /** Drops a TREC run's documents that have their query's id, as BEIR does. */
  ignoreIdenticalIds?: boolean;
}

export interface AuditOptions extends DataOptions {
  /** The splits are a knowledge graph's, not pairs. */
  triples?: boolean;
  /** What is asked of a pair. Default: by the manifest or the columns. */
  task?: PairTask;
  /** An embedding model that also looks for reworded questions: MODEL or api:MODEL. */
  questionModel?: string;
  /** Of SemEval's XML. Default: "B". */
  subtask?: Subtask;
  /** The hold-out to judge by. Default: the manifest's, else "entity". */
  holdout?: Holdout;
  /** Packs that declare the benchmark's inverse relations. */
  templates?: string[];
  /** From which statements count as near-duplicates. Default: 0.8. */
  similarity?: number;
  /** Shares that checks allow, by the check's name. */
  limits?: Record<string, number>;
  /** Methods to score on the leaked and on the clean rows. */
  methods?: MethodChoice[];
  /** Runs only the checks that can fail. */
  quick?: boolean;
}

export interface ScoreOptions extends Watch {
  /** What a judge or an NLI model asks of a pair. Default: by the columns. */
  task?: PairTask;
  /** Which keys to read, where their names do not tell. */
  columns?: Columns;
  /** Default: 1. */
  seed?: string | number;
  /** A model server's address, key and limits. */
  models?: ModelOptions;
}

export interface CheckOptions extends Watch {
  /** A folder that `evaluate` wrote. */
  run: string;
  /** An earlier run on the same data. */
  baseline?: string;
  /** The methods to check. Default: all. */
  methods?: string[];
  /** The share of wrong statements that a method must catch. Default: as in the run. */
  minCaught?: Share;
}

export interface SplitOptions extends Watch {
  /** Files of pairs, or a benchmark's folder. */
  inputs: string[];
  /** The folder to write. */
  out: string;
  /** Replaces splits that are in the folder. */
  force?: boolean;
  /** The splits' shares. Default: the input's own, or 80%, 10% and 10%. */
  splits?: Weights<Split>;
  /** Keeps the given splits, and drops the leaking rows from the earlier one. */
  drop?: boolean;
  /** Goes on even if sizes are far from those asked, or most of a split is dropped. */
  accept?: boolean;
  /** Default: 1. */
  seed?: string | number;
  /** Which columns to read, where their labels do not tell. */
  columns?: Columns;
  /** The files' encoding, such as "shift_jis". */
  encoding?: string;
  /** What is asked of a pair. Default: by the manifest or the columns. */
  task?: PairTask;
  /** An embedding model that also looks for reworded questions: MODEL or api:MODEL. */
  questionModel?: string;
  /** A model server's address, key and limits. */
  models?: ModelOptions;
  /** For graded labels: the lowest that counts as 1. */
  labelCutoff?: number;
  /** From which statements count as near-duplicates. Default: 0.8. */
  similarity?: number;
}

export interface TrainOptions extends Watch {
  /** A file of ranking rows, SemEval's XML or labelled pairs. */
  train: string;
  /** The file on which the epoch is chosen. */
  val: string;
  /** The model to write, such as model.json. */
  out: string;
  /** Replaces the model if it exists. */
  force?: boolean;
  /** Each auxiliary task's file or benchmark folder, by a name of your choice. */
  aux?: Record<string, string>;
  /** Word vectors, as GloVe or word2vec text. */
  vectors?: string;
  /** A local model's name or folder, or "api:" and the name of a served one. */
  embedding?: string;
  /** A local cross-encoder's name or folder. */
  crossEncoder?: string;
  /** Default: "tfidf". */
  weighting?: "tfidf" | "binary";
  /** Leaves English stop words out of the features. */
  dropStopWords?: boolean;
  /** Adds the data's own order as a feature. */
  searchRank?: boolean;
  /** Of SemEval's XML as `train` and `val`. Default: "B". */
  subtask?: Subtask;
  /** Of SemEval's XML as `aux`. Default: "A". */
  auxSubtask?: Subtask;
  /** Which columns to read, where their labels do not tell. */
  columns?: Columns;
  /** The files' encoding, such as "shift_jis". */
  encoding?: string;
  /** Passes over the training data. Default: 100. */
  epochs?: number;
  /** The learning rate. Default: 0.01. */
  rate?: number;
  /** Draws the weights, batches, dropout and samples. Default: 1. */
  seed?: string | number;
  /** A model server's address, key and limits. */
  models?: ModelOptions;
}
