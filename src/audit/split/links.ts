import { getOrCreate } from "../../base/collections.js";
import type { Warn } from "../../base/files/text-file.js";
import { checkIn } from "../../base/progress.js";
import { Buckets } from "../../base/structures/buckets.js";
import { fold } from "../../base/text.js";
import { isRankingFile } from "../../dataset/pair-file.js";
import type { PairTask } from "../../dataset/pair-task.js";
import { areCounters } from "../counters.js";
import { type Questions, questionsOf } from "../questions.js";
import { findRewordings, type RewordingOptions } from "../rewordings.js";
import type { Pool } from "./inputs.js";
import { groupsOf, type Origin, readHeldOut } from "./origin.js";

const ROWS_PER_CHECK_IN = 20_000;

/** What rows can have in common, numbered as keys. The folded statements come first. */
export interface Links {
  statements: string[];
  keyCount: number;
  keysOf: Buckets;
}

interface LinkOptions extends RewordingOptions {
  /** Whether rows of different files will stand in one file, where equal ids are one group whatever they meant. */
  mixesFiles: boolean;
  task?: PairTask;
  warn: Warn;
}

function linkingIds(pool: Pool, column: "groups" | "queries", { mixesFiles, warn }: LinkOptions): string[] {
  const ids = pool.column((file) => file[column]);
  if (pool.files.length < 2 || !areCounters(pool.files.map((file) => file[column] ?? []))) return ids;
  const effect = mixesFiles
    ? `so different ${column} now share an id. Make the ids distinct and split again, or use --drop`
    : "so equal ids are not taken for a link";
  warn(`Each file numbers its ${column} from the start, ${effect}.`);
  return mixesFiles ? ids : ids.map((id, row) => `${pool.fileOf[row]} ${id}`);
}

/** Undefined unless all files are question sets. In a ranking set, a candidate is a statement like any other. */
function pooledQuestions({ files }: Pool, { task, warn }: LinkOptions): Questions | undefined {
  const sets = files.flatMap(
    (file) => (!isRankingFile(file) && questionsOf(file, task ?? file.task, task, warn)) || [],
  );
  if (sets.length < files.length) return undefined;
  return { questions: sets.flatMap(({ questions }) => questions), answers: sets.flatMap(({ answers }) => answers) };
}

export async function findLinks(pool: Pool, origin: Origin | undefined, options: LinkOptions): Promise<Links> {
  const total = pool.texts.length;
  let keyCount = 0;
  const numbering = (numbers = new Map<string, number>()) => {
    return (text: string) => (text === "" ? -1 : getOrCreate(numbers, text, () => keyCount++));
  };
  const statements = new Map<string, number>();
  const numberStatement = numbering(statements);
  const asked = pooledQuestions(pool, options);
  // Questions link rows and answers do not. Questions that merely look alike are no near-duplicates, so none is a statement.
  const sides = asked
    ? [Int32Array.from(asked.questions.map(fold), numbering())]
    : [new Int32Array(total), new Int32Array(total)];
  for (let row = 0; row < total && !asked; row++) {
    sides[0][row] = numberStatement(fold(pool.sentence1[row]));
    sides[1][row] = numberStatement(fold(pool.sentence2[row]));
    if (row % ROWS_PER_CHECK_IN === 0) await checkIn(options, { stage: "Linking rows", done: row, total });
  }
  const groups = pool.column(groupsOf);
  const named = (["groups", "queries"] as const).map((column) =>
    Int32Array.from(linkingIds(pool, column, options), numbering()),
  );
  const heldOut = origin && (await readHeldOut(origin, numbering()));
  const rewordings = asked && !origin ? await findRewordings(asked, options) : [];
  const reworded = rewordings.map(({ rows }) => ({ rows: rows.flat(), key: keyCount++ }));
  const columns = [...sides, ...named];
  const keysOf = new Buckets(total, (add) => {
    for (const { rows, key } of reworded) for (const row of rows) add(row, key);
    for (let row = 0; row < total; row++) {
      for (const column of columns) if (column[row] >= 0) add(row, column[row]);
      for (const key of heldOut?.get(groups[row]) ?? []) if (key >= 0) add(row, key);
    }
  });
  return { statements: [...statements.keys()], keyCount, keysOf };
}
