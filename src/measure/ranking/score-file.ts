import { groupBy, sum } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { counted, someOf } from "../../base/text.js";
import type { Method, Scored } from "../../methods/method.js";
import { note } from "../../methods/warnings.js";
import type { Candidate, Convention } from "../../stats/ranking.js";
import { fixedMethod, readScoreFile, refuseMisfit, type ScoreFile, type ScoreRow } from "../score-file.js";
import type { RankingData, RankingSplit } from "./data.js";

const KEYS = {
  queryId: ["query id", "qid"],
  id: ["candidate id", "doc id", "docid", "corpus id", "id"],
  verdict: ["relevant", "verdict"],
};

/** What a score file may say besides scores. Arrays hold validation's rows and then test's. */
export interface RankingScores extends Scored {
  /** The run's own calls: 1 for relevant. */
  verdicts?: Uint8Array;
  /** Marks the judged candidates that a TREC run did not retrieve. */
  unretrieved?: Uint8Array;
  /** What a TREC run retrieved for each test query without its having been judged. */
  unjudged?: Map<string, Candidate[]>;
  skipsValidation?: boolean;
}

export interface RunRules {
  convention: Convention;
  ignoreIdenticalIds?: boolean;
}

/** Finds a score's place among the rows to score, looking in test first. */
function locator(path: string, { splits, val }: RankingData): (row: ScoreRow) => number | "ignored" | undefined {
  const indexes = splits.toReversed().map((file: RankingSplit) => {
    const keyed = (keyOf: (row: number) => string) => groupBy(file.lines.keys(), keyOf);
    return {
      file,
      byId: keyed((row) => file.candidateIds[row]),
      byBoth: keyed((row) => `${file.queryIds[row]}\0${file.candidateIds[row]}`),
    };
  });
  return ({ split, queryId, id, line }) => {
    // A file that was saved with validation's scores also serves for test alone.
    if (split === "train" || (split === "val" && !val)) return "ignored";
    const named = indexes.filter(({ file }) => file.split === split);
    for (const { file, byId, byBoth } of named.length > 0 ? named : indexes) {
      const rows = queryId ? byBoth.get(`${queryId}\0${id}`) : byId.get(id);
      if (rows?.length === 1) return file.offset + rows[0];
      if (rows)
        throw new InputError(
          `${path}, line ${line}: several queries have a candidate "${id}". Add the column query_id.`,
        );
    }
    return undefined;
  };
}

/** Where queries are documents of the corpus too, a search finds the query itself. BEIR drops it, and trec_eval does not. */
function settleIdenticalIds(file: ScoreFile, { test }: RankingData, ignore = false): void {
  const isQueryItself = ({ queryId, id }: ScoreRow) => id === queryId && test.rowsOf.has(id);
  if (!ignore) {
    const count = file.unknown.filter(isQueryItself).length;
    if (count > 0)
      file.warnings.push(
        note(
          `For ${counted(count, "query", "queries")} it ranks a document with the query's own id, which counts as irrelevant, as in trec_eval. To drop it, as BEIR does, give --ignore-identical-ids.`,
        ),
      );
    return;
  }
  file.unknown = file.unknown.filter((row) => !isQueryItself(row));
  for (const [row, id] of test.candidateIds.entries()) {
    if (id !== test.queryIds[row]) continue;
    file.absent[test.offset + row] = 1;
    file.scores[test.offset + row] = Number.NaN;
  }
}

/**
 * Scores that were computed elsewhere. The file must hold each test candidate once, and all of validation's or none.
 * Only a TREC run under the trec convention may, as there, leave candidates and queries out and add unjudged ones.
 */
export async function rankingScoreFile(
  name: string,
  path: string,
  data: RankingData,
  { convention, ignoreIdenticalIds }: RunRules,
): Promise<Method> {
  const { train, test } = data;
  const count = test.offset + test.lines.length;
  const file = await readScoreFile(path, { keys: KEYS, count, locate: locator(path, data) });
  const { scores, verdicts, absent, repeated, warnings } = file;
  const isOpen = file.isTrecRun && convention === "trec";
  if (isOpen) settleIdenticalIds(file, data, ignoreIdenticalIds);
  else if (ignoreIdenticalIds)
    warnings.push(note("--ignore-identical-ids has no effect: it is for TREC runs under the trec convention."));
  const unjudged = new Map<string, Candidate[]>();
  for (const [queryId, rows] of groupBy(isOpen ? file.unknown : [], (row) => row.queryId))
    unjudged.set(
      queryId,
      rows.map(({ id, score }) => ({ id, score, relevance: 0 })),
    );
  const absentInVal = absent.subarray(0, test.offset);
  const skipsValidation = absentInVal.includes(1) && (isOpen || !absentInVal.includes(0));
  const missing = (skipsValidation ? [test] : data.splits).flatMap(({ rowsOf, candidateIds, offset }) =>
    isOpen
      ? [...rowsOf]
          .filter(([id, rows]) => !unjudged.has(id) && rows.every((row) => absent[offset + row]))
          .map(([id]) => id)
      : candidateIds.filter((_, row) => absent[offset + row]),
  );
  // A run that answers no query at all was made for other data.
  const mayOmit = isOpen && missing.length < test.rowsOf.size;
  const inTrain = new Set(train?.candidateIds);
  refuseMisfit(
    `${path} does not fit the candidates.`,
    {
      missing: mayOmit ? [] : missing,
      repeated,
      unknown: isOpen ? [] : file.unknown.filter(({ id }) => !inTrain.has(id)),
    },
    isOpen
      ? "Use the query ids of the test file, and rank no candidate twice for a query."
      : `Give each test candidate once, with null for no score, and all of validation's or none.${file.isTrecRun ? " With --convention trec, a run may leave candidates out or add unjudged ones." : " If the splits share ids, add the column split."}`,
  );
  if (missing.length > 0)
    warnings.push(
      note(
        `It ranks nothing for ${counted(missing.length, "query", "queries")}, scored 0 as by trec_eval -c: ${someOf(missing)}.`,
      ),
    );
  const strangers = [...unjudged.keys()].filter((id) => !data.splits.some(({ rowsOf }) => rowsOf.has(id)));
  if (strangers.length > 0) warnings.push(note(`Queries without judgements are left out: ${someOf(strangers)}.`));
  const left = sum(absent.subarray(test.offset));
  const added = sum([...test.rowsOf.keys()].map((id) => unjudged.get(id)?.length ?? 0));
  if (left + added > 0)
    warnings.push(
      note(
        `It leaves out ${counted(left, "judged candidate")}, and ranks ${counted(added, "unjudged one")}, taken as irrelevant.`,
      ),
    );
  const scored: RankingScores = {
    scores,
    verdicts,
    warnings,
    skipsValidation,
    ...(isOpen && { unretrieved: absent, unjudged }),
  };
  return fixedMethod(name, scored, [verdicts ?? new Uint8Array(count), JSON.stringify([...unjudged])]);
}
