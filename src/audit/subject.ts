import { getOrCreate } from "../base/collections.js";
import type { Warn } from "../base/files/text-file.js";
import { fingerprint } from "../base/hash.js";
import { checkIn } from "../base/progress.js";
import { rememberingRecent } from "../base/structures/recent.js";
import { fold } from "../base/text.js";
import type { Holdout, Manifest } from "../dataset/manifest.js";
import {
  isRankingFile,
  minusOneIsNoLabel,
  type PairFile,
  type PairFileOptions,
  readPairFile,
} from "../dataset/pair-file.js";
import { type PairTask, pairTaskOf } from "../dataset/pair-task.js";
import { RESPONSE_COLUMNS, responseColumnsOf } from "../dataset/response-columns.js";
import { SPLITS, type Split } from "../dataset/rows.js";
import type { SplitFiles } from "../dataset/split-files.js";
import type { Evidence } from "./finding.js";
import { plainLabel, twoClasses } from "./labels.js";
import { type Questions, questionsOf } from "./questions.js";
import type { RewordingOptions } from "./rewordings.js";

const STRATUM_COLUMNS = ["perturbation", "surface", "domain"];
const EXCERPT_LENGTH = 200;
const ROWS_PER_CHECK_IN = 20_000;

export interface AuditedSplit {
  name: Split;
  file: PairFile;
  size: number;
  /** Each row's two statements, by their numbers in `Subject.statements`. */
  sides: [Uint32Array, Uint32Array];
  /** Labels in one spelling, and as 0, 1 or NO_LABEL. Absent if the file has none. */
  labels?: string[];
  classes?: Uint8Array;
  /** Present in a question set. */
  asked?: Questions;
}

export interface SubjectOptions
  extends RewordingOptions,
    Pick<PairFileOptions, "columns" | "encoding" | "subtask" | "similarLabel"> {
  task?: PairTask;
  labelCutoff?: number;
  by?: readonly string[];
  holdout?: Holdout;
  templates?: readonly string[];
  /** Leaves out the checks that only inform. */
  quick?: boolean;
  similarity: number;
  seed: string;
  warn: Warn;
}

/** What is audited: the splits' rows, with statements that read the same numbered alike. */
export interface Subject {
  splits: AuditedSplit[];
  /** One spelling of each distinct statement. Number 0 is the blank one, which matches nothing. */
  statements: string[];
  isRanking: boolean;
  /** Questions must then not recur in another split, while answers may. */
  hasQuestions: boolean;
  /** Whether sentence2 is graded against sentence1, as an answer or a claim is, rather than compared with it. */
  isDirected: boolean;
  strata: string[];
  manifest?: Manifest;
  options: SubjectOptions;
}

export async function loadSubject({ paths, manifest }: SplitFiles, options: SubjectOptions): Promise<Subject> {
  const strata = [...new Set([...STRATUM_COLUMNS, ...(options.by ?? [])])];
  const statements = [""];
  const numbers = new Map([[fingerprint(""), 0]]);
  const numberOf = rememberingRecent((text) =>
    getOrCreate(numbers, fingerprint(fold(text)), () => statements.push(text) - 1),
  );
  const splits: AuditedSplit[] = [];
  for (const name of SPLITS) {
    if (paths[name] === undefined) continue;
    const file = await readPairFile(paths[name], {
      ...options,
      keep: [...new Set([...strata, ...RESPONSE_COLUMNS]), "graph1", "graph2"],
    });
    const size = file.lines.length;
    const sides: AuditedSplit["sides"] = [new Uint32Array(size), new Uint32Array(size)];
    for (let row = 0; row < size; row++) {
      sides[0][row] = numberOf(file.sentence1[row]);
      sides[1][row] = numberOf(file.sentence2[row]);
      if ((row + 1) % ROWS_PER_CHECK_IN === 0)
        await checkIn(options, { stage: `Indexing ${name}`, done: row, total: size });
    }
    const spellings = new Map<string, string>();
    const labels = file.labels?.map((label) => getOrCreate(spellings, label, () => plainLabel(label)));
    // Public test sets often hide their labels behind -1 or a blank.
    const isHidden = [...spellings.values()].every((label) => label === "" || label === "-1");
    if (isHidden)
      options.warn(
        `${file.path} has no labels, or no column could be told to hold them, so the checks that need labels leave it out.`,
      );
    const lacksSome = !file.queries && minusOneIsNoLabel(spellings.values(), options.labelCutoff);
    const gold = lacksSome ? labels?.map((label) => (label === "-1" ? "" : label)) : labels;
    splits.push({ name, file, size, sides, labels: isHidden ? undefined : gold });
  }
  const isRanking = splits.every(({ file }) => isRankingFile(file));
  const task = pairTaskOf(options.task, manifest, splits[splits.length - 1].file);
  const asked = isRanking ? [] : splits.map(({ file }) => questionsOf(file, task, options.task, options.warn));
  const hasQuestions = !isRanking && asked.every(Boolean);
  const isDirected = hasQuestions || (!isRanking && task !== "pairs");
  if (hasQuestions) for (const [at, split] of splits.entries()) split.asked = asked[at];
  // Only pairs come in matched surfaces, and have a whole graph on each side.
  if (isDirected) for (const { file } of splits) for (const name of ["surface", "graph1"]) file.columns.delete(name);
  const cutoff = options.labelCutoff ?? (isRanking ? Number.MIN_VALUE : undefined);
  const classOf = twoClasses(
    splits.flatMap(({ labels }) => labels ?? []),
    cutoff,
    options.warn,
  );
  for (const split of splits) if (classOf && split.labels) split.classes = Uint8Array.from(split.labels, classOf);
  const described = RESPONSE_COLUMNS.filter((name) =>
    splits.every(({ file }) => responseColumnsOf(file.columns).includes(name)),
  );
  return {
    splits,
    statements,
    isRanking,
    hasQuestions,
    isDirected,
    strata: [...new Set([...strata, ...described])].filter((name) => splits.some(({ file }) => file.columns.has(name))),
    manifest,
    options,
  };
}

/** The hold-out that the benchmark claims, which is all that the manifest is believed about. */
export function holdoutOf({ options, manifest }: Subject): Holdout {
  return options.holdout ?? manifest?.settings.holdout ?? "entity";
}

function excerpt(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}

/** A row as evidence: one of its statements, or both. */
export function rowAt({ file }: AuditedSplit, row: number, side?: number): Omit<Evidence, "other" | "note"> {
  const texts = [file.sentence1[row], file.sentence2[row]];
  const question = file.questions?.[row] ? `${excerpt(file.questions[row])} → ` : "";
  return {
    file: file.path,
    line: file.lines[row],
    text: side === undefined ? question + texts.map(excerpt).join(" ⇔ ") : excerpt(texts[side]),
  };
}

/** Equal for two rows with the same statements, in either order, or with the same question and answers. Undefined if both are blank. */
export function pairKey({ sides, asked, file }: AuditedSplit, row: number): number | undefined {
  const [first, second] = [sides[0][row], sides[1][row]];
  if (asked) return fingerprint(`${first} ${second} ${fold(asked.questions[row])}\0${file.contexts?.[row]}`);
  return Math.min(first, second) * 2 ** 26 + Math.max(first, second) || undefined;
}

/** Computes something of a subject once, for all the checks that need it. */
export function oncePerSubject<T>(compute: (subject: Subject) => T): (subject: Subject) => T {
  const results = new WeakMap<Subject, { value: T }>();
  return (subject) => {
    const result = results.get(subject) ?? { value: compute(subject) };
    results.set(subject, result);
    return result.value;
  };
}
