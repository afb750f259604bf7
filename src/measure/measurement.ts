import type { z } from "zod";
import type { Warn } from "../base/files/text-file.js";
import type { Watch } from "../base/progress.js";
import type { PairTask } from "../dataset/pair-task.js";
import type { MethodChoice } from "../methods/choice.js";
import type { Method, Scored, Texts } from "../methods/method.js";
import type { Resampling } from "../stats/bootstrap.js";
import type { RunOptions } from "./options.js";
import type { RunRecord } from "./results.js";

/** A measurement as the command line shows it. This is loaded for `--help`, so it must import nothing heavy. */
export interface MeasurementCommand {
  /** The `kind` of its saved runs. */
  kind: string;
  command: string;
  description: string;
  /** Where `--out` keeps its run, and each method's scores. */
  resultsFile: string;
  scoresFolder: string;
  /** For the help: what its rows are called, an example of `--columns`, its own flags and a closing remark. */
  rows: string;
  columns: string;
  flags?: readonly (readonly [flag: string, description: string, mayRepeat?: boolean])[];
  remark?: string;
  load(): Promise<Measurement>;
}

export type MethodOf<Run extends RunRecord> = Run["methods"][number];

/** A method's figures. The runner adds who it is, and what it reported while scoring. */
export type FiguresOf<Run extends RunRecord> = Omit<MethodOf<Run>, "name" | "signature" | "error" | "usage">;

/** What scoring and measuring one method gave. */
export interface Outcome<Run extends RunRecord> {
  method: Method;
  scored: Scored;
  result: MethodOf<Run>;
}

/** A method of a run's folder, whichever run saved it. */
export interface MethodScores<Run extends RunRecord> {
  result: MethodOf<Run>;
  scored: Pick<Scored, "scores" | "reasons">;
}

/** A file for people to work with, which semkg never reads back. */
export interface Extract {
  name: string;
  parts: Iterable<string>;
}

/** A measurement's files, read. Its rows are numbered from 0: validation's, then test's. */
export interface Benchmark<Run extends RunRecord = RunRecord, Labels = unknown> {
  /** What a run says about the data, whatever its methods. */
  description: Omit<Run, Exclude<keyof RunRecord, "data">>;
  /** Legal data from which the figures would mislead. */
  cautions: string[];
  texts: Texts;
  /** What is asked of each pair, if not whether it is alike. */
  pairTask?: PairTask;
  testRows: number;
  /** The distinct statements outside the test split. */
  corpus(): Iterable<string>;
  /** All that measuring needs, as plain data that can be sent to a thread. No method sees it. */
  labels: Labels;
  /** What the figures depend on besides the method and the data, for signatures. */
  settings?: string;
  baselines: readonly Method[];
  /** The methods to run if none is named. */
  defaultMethods(): readonly Method[];
  /** The method of a choice that needs these rows, such as a score file. Undefined for any other. */
  ownMethod(choice: MethodChoice): Promise<Method> | Method | undefined;
  /** The fields that name a row in a score file. */
  keyOf(row: number): object;
  /** The rows of a method's score file, if they are not simply each row's key and score. Null if it can have none. */
  scoreRows?(scored: Scored): Iterable<object> | null;
  /** A file to keep beside the results, which says what was scored. */
  legend?: { name: string; text(): string };
  /** Files to keep beside the results, about all of the folder's complete methods. */
  extracts?(methods: readonly MethodScores<Run>[]): Extract[];
  /** Adds to a result what needs more than the labels, such as examples of mistakes. `earlier` is the result that it redoes. */
  elaborate?(outcome: Outcome<Run>, earlier?: MethodOf<Run>): Promise<void>;
}

/** The complete methods and baselines, best first, and the outcome of the paired tests. */
export interface Standings<Run extends RunRecord> {
  board: MethodOf<Run>[];
  beats(winner: MethodOf<Run>, loser: MethodOf<Run>): boolean;
}

/** A way to measure methods: its rows, its unit of resampling and its figures. The runner does the rest. */
export interface Measurement<
  Run extends RunRecord = RunRecord,
  Options extends RunOptions = RunOptions,
  Labels = unknown,
> {
  kind: Run["kind"];
  optionsSchema: z.ZodType<Options>;
  runSchema: z.ZodType<Run>;
  open(options: Options & Watch & { warn: Warn }): Promise<Benchmark<Run, Labels>>;
  measure(scored: Scored, labels: Labels, resampling: Resampling): Promise<FiguresOf<Run>>;
  primaryFigure(method: MethodOf<Run>): number;
  /** How many independent units, such as groups or queries, the test figures rest on. */
  unitCount(run: Run): number;
  /** What runs must share, besides their data, for their figures to be comparable. */
  variant?(run: Run): string;
  /** Says in plain words what the figures show. The report adds this. */
  findings?(run: Run, standings: Standings<Run>): string[];
}
