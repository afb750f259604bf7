import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { counted } from "../../base/text.js";
import { oneOf, strictObject } from "../../base/validate.js";
import { SUBTASKS } from "../../dataset/semeval-xml.js";
import { LEXICAL_METHODS } from "../../methods/index.js";
import { contentWords } from "../../methods/lexical/overlap.js";
import { CONVENTIONS, type Convention, meanAveragePrecision, SEMEVAL_DEPTH } from "../../stats/ranking.js";
import { FEWEST_UNITS } from "../../stats/significance.js";
import type { Benchmark, Measurement } from "../measurement.js";
import { runShape } from "../options.js";
import {
  corpusOf,
  describeRankingData,
  loadRankingData,
  queriesWithOnlyRelevant,
  queryBreakdowns,
  type RankingData,
  type RankingSplit,
  sharedQueryCautions,
  textsOf,
} from "./data.js";
import { given } from "./given.js";
import { measureRanking, type RankingLabels } from "./measure.js";
import { type Ranking, rankingSchema } from "./results.js";
import { type RankingScores, type RunRules, rankingScoreFile } from "./score-file.js";

const optionsSchema = strictObject("option", {
  ...runShape,
  convention: oneOf("convention", CONVENTIONS).optional(),
  subtask: oneOf("subtask", SUBTASKS).optional(),
  ignoreIdenticalIds: z.boolean().optional(),
});

export type RankingConfig = z.input<typeof optionsSchema>;

type Rankings = Benchmark<Ranking, RankingLabels>;

/** Under the standard convention, equal scores give the mean over all orders. `share` of the queries have a relevant candidate. */
function chanceOf(test: RankingSplit, convention: Convention, share: number): number | null {
  if (convention === "semeval" && [...test.rowsOf.values()].some((rows) => rows.length > SEMEVAL_DEPTH)) return null;
  return share * meanAveragePrecision(new Uint8Array(test.lines.length), test, "standard");
}

function describe(data: RankingData, convention: Convention): Pick<Rankings, "description" | "cautions"> {
  const described = describeRankingData(data);
  const answerable = described.test.queries - described.test.nothingRelevant;
  if (answerable === 0) {
    throw new InputError(
      `${data.test.path}: no candidate is relevant, so every order is as good as any other. Check the relevance column: above 0 is relevant.`,
    );
  }
  const queries = convention === "standard" ? answerable : described.test.queries;
  const { count: allRelevant, areMost: lacksIrrelevant } = queriesWithOnlyRelevant(data.test);
  const chance = lacksIrrelevant ? null : chanceOf(data.test, convention, answerable / queries);
  const onlyRelevant = `For ${counted(allRelevant, "query", "queries")} the test file lists only relevant candidates, so there is no figure for a random order. Every order of those candidates is perfect: only a run over the whole collection, with --convention trec, can be measured there.`;
  const tooFew = `MAP rests on ${counted(queries, "query", "queries")}: too few for intervals or for a difference to be called significant.`;
  return {
    description: { convention, data: described, queries, perfect: (100 * answerable) / queries, chance },
    cautions: [
      ...(queries < FEWEST_UNITS ? [tooFew] : []),
      ...(lacksIrrelevant ? [onlyRelevant] : []),
      ...sharedQueryCautions(data),
    ],
  };
}

/** The methods that the data allows: a file of judgements alone has no text, and may have no order either. */
function methodsFor(data: RankingData, rules: RunRules): Pick<Rankings, "baselines" | "defaultMethods" | "ownMethod"> {
  const textless = data.splits.find(({ hasText }) => !hasText);
  const ordering = data.splits.every(({ ranks }) => ranks) ? [given] : [];
  const lacking = (what: string) =>
    new InputError(
      `${textless?.path} holds judgements but no text, so ${what}. Give a run with --scores NAME=FILE, or a file with the queries and candidates.`,
    );
  return {
    baselines: textless ? ordering : [...ordering, contentWords],
    defaultMethods() {
      if (textless && ordering.length === 0) throw lacking("no built-in method can rank it");
      return textless ? ordering : [...ordering, ...LEXICAL_METHODS];
    },
    ownMethod(choice) {
      if (typeof choice !== "string" && choice.scores) return rankingScoreFile(choice.name, choice.scores, data, rules);
      const isGiven = typeof choice === "string" && choice.toLowerCase() === given.name;
      if (isGiven && (!textless || ordering.length > 0)) return given;
      if (textless) throw lacking(`${typeof choice === "string" ? choice : choice.name} cannot rank it`);
      return undefined;
    },
  };
}

function scoreFilesOf({ val, test }: RankingData): Pick<Rankings, "keyOf" | "scoreRows"> {
  const keyOf = (row: number) => {
    const { split, offset, queryIds, candidateIds } = val && row < test.offset ? val : test;
    return { split, query_id: queryIds[row - offset], id: candidateIds[row - offset] };
  };
  const rowsOf = function* ({ scores, verdicts, skipsValidation }: RankingScores) {
    for (let row = skipsValidation ? test.offset : 0; row < scores.length; row++)
      yield { ...keyOf(row), score: scores[row], verdict: verdicts && verdicts[row] === 1 };
  };
  // A TREC run that ranks other candidates than the judged ones cannot be told in such rows.
  return { keyOf, scoreRows: (scored: RankingScores) => (scored.unretrieved ? null : rowsOf(scored)) };
}

const withoutText = ({ offset, rowsOf, relevance, candidateIds, columns }: RankingSplit) => ({
  offset,
  rowsOf,
  relevance,
  candidateIds,
  columns,
});

/** In what order do a query's candidates belong? Measured by MAP, with queries as the unit of resampling. */
export const rankingMeasurement: Measurement<Ranking, z.output<typeof optionsSchema>, RankingLabels> = {
  kind: "ranking",
  optionsSchema,
  runSchema: rankingSchema,
  async open(options) {
    const { methods, ignoreIdenticalIds } = options;
    const onlyScoreFiles = methods?.every((choice) => typeof choice !== "string" && choice.scores);
    const data = await loadRankingData({ ...options, onlyScoreFiles });
    const { val, test } = data;
    const convention = options.convention ?? (test.origin === "rows" ? "standard" : test.origin);
    return {
      ...describe(data, convention),
      ...methodsFor(data, { convention, ignoreIdenticalIds }),
      ...scoreFilesOf(data),
      texts: textsOf(data),
      testRows: test.lines.length,
      corpus: () => corpusOf(data),
      labels: {
        convention,
        val: val && withoutText(val),
        test: withoutText(test),
        ...queryBreakdowns(test, options.by ?? []),
      },
      settings: `map:${convention}`,
    };
  },
  measure: measureRanking,
  primaryFigure: ({ map }) => map,
  unitCount: ({ queries }) => queries,
  variant: ({ convention }) => convention,
};
