import type { Warn } from "../base/files/text-file.js";
import type { PairFile } from "../dataset/pair-file.js";
import type { PairTask } from "../dataset/pair-task.js";
import { plainLabel } from "./labels.js";

export const NO_QUESTIONS =
  "--question-model has no effect, since no questions were found. Name their column with --columns question=NAME.";

/** Each row's question, and its right answer, which is "" if the row does not tell. */
export interface Questions {
  questions: string[];
  answers: string[];
}

/** Undefined unless the file is a question set. Told that it is one, and given no column, this takes sentence1. */
export function questionsOf(
  file: PairFile,
  task: PairTask,
  asked: PairTask | undefined,
  warn: Warn,
): Questions | undefined {
  if (task === "answers" && file.questions) return { questions: file.questions, answers: file.sentence1 };
  if (asked === "answers" && !file.startsWithQuestion)
    warn(`${file.path}: sentence1 is taken for the question. If it is not, name that with --columns question=NAME.`);
  else if (!file.startsWithQuestion || (asked ?? "answers") !== "answers") return undefined;
  const isWrong = (row: number) => plainLabel(file.labels?.[row] ?? "") === "0";
  return { questions: file.sentence1, answers: file.sentence2.map((answer, row) => (isWrong(row) ? "" : answer)) };
}
