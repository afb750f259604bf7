import { randomStream } from "../../base/random.js";
import { auc, isInverted } from "../../stats/auc.js";
import { bootstrap, percentileInterval, type Resampling } from "../../stats/bootstrap.js";
import { type Convention, DEPTHS, measureQuery, type QueryFigures } from "../../stats/ranking.js";
import { sampleOf, type Weights } from "../../stats/sample.js";
import { FEWEST_UNITS } from "../../stats/significance.js";
import { dealRows, type Strata } from "../../stats/strata.js";
import type { FiguresOf } from "../measurement.js";
import { classifierOf } from "./accuracy.js";
import type { JudgedSplit } from "./data.js";
import { outranking } from "./outranking.js";
import type { Ranking } from "./results.js";
import type { RankingScores } from "./score-file.js";

const INVERTED =
  "It puts irrelevant candidates above relevant ones. If it gives a distance or a rank, turn that into a score that is higher for better ones.";

/** All that measuring needs of the data. The strata are of test queries. */
export interface RankingLabels {
  convention: Convention;
  val?: JudgedSplit;
  test: JudgedSplit;
  domains?: Strata;
  breakdowns: Map<string, Strata>;
}

/** `unit` is the query's number among all test queries, by which it is resampled. */
type Query = QueryFigures & { unit: number; auc: number };

function measureQueries(
  { scores, unretrieved, unjudged }: RankingScores,
  test: JudgedSplit,
  convention: Convention,
): Query[] {
  const { offset, relevance, candidateIds } = test;
  return [...test.rowsOf].flatMap(([id, rows], unit) => {
    const ranked = rows
      .filter((row) => !unretrieved?.[offset + row])
      .map((row) => ({ score: scores[offset + row], relevance: relevance[row], id: candidateIds[row] }));
    const unranked = rows.filter((row) => unretrieved?.[offset + row]).map((row) => relevance[row]);
    const candidates = ranked.concat(unjudged?.get(id) ?? []);
    const figures = measureQuery(candidates, convention, unranked);
    const sample = sampleOf(
      candidates.map(({ score }) => score),
      candidates.map((each) => Number(each.relevance > 0)),
    );
    return figures ? [{ ...figures, unit, auc: auc(sample) }] : [];
  });
}

/** From 0 to 100. NaN for a draw that holds none of the queries. */
function meanOf(queries: readonly Query[], value: (query: Query) => number, weights?: Weights): number {
  let [total, count] = [0, 0];
  for (const query of queries) {
    const weight = weights ? weights[query.unit] : 1;
    total += weight * value(query);
    count += weight;
  }
  return (100 * total) / count;
}

const mapOf = (queries: readonly Query[], weights?: Weights) =>
  meanOf(queries, ({ averagePrecision }) => averagePrecision, weights);

// A few queries resample to a narrow interval, or to a single point, which would pass for certainty.
const intervalOf = (values: number[], count: number) => (count >= FEWEST_UNITS ? percentileInterval(values) : null);

/** The queries of one stratum, and their MAP in each bootstrap draw. */
interface Slice {
  value: string;
  queries: Query[];
  maps: number[];
}

function slicesOf(strata: Strata, queries: readonly Query[]): Slice[] {
  const byUnit = new Map(queries.map((query) => [query.unit, query]));
  return dealRows(strata, Uint32Array.from(byUnit.keys()))
    .map((units, at) => ({
      value: strata.values[at],
      queries: [...units].flatMap((unit) => byUnit.get(unit) ?? []),
      maps: [],
    }))
    .filter((slice) => slice.queries.length > 0);
}

function sliceFigures({ queries, maps }: Slice) {
  return { queries: queries.length, map: mapOf(queries), mapInterval: intervalOf(maps, queries.length) };
}

export async function measureRanking(
  scored: RankingScores,
  labels: RankingLabels,
  resampling: Resampling,
): Promise<FiguresOf<Ranking>> {
  const { val, test, convention } = labels;
  const { scores, unretrieved, skipsValidation } = scored;
  const queries = measureQueries(scored, test, convention);
  const classifier = classifierOf(scored, test, val);
  const domains = labels.domains ? slicesOf(labels.domains, queries) : [];
  const breakdowns = [...labels.breakdowns].map(([by, strata]) => ({ by, slices: slicesOf(strata, queries) }));
  const allSlices = [...domains, ...breakdowns.flatMap(({ slices }) => slices)];

  const [maps, accuracies, aucs]: number[][] = [[], [], []];
  const mixed = queries.filter((query) => !Number.isNaN(query.auc));
  const units = {
    val: { count: val?.rowsOf.size ?? 0, random: randomStream(resampling.seed, "bootstrap", "val") },
    test: { count: test.rowsOf.size, random: randomStream(resampling.seed, "bootstrap", "test") },
  };
  await bootstrap(units, resampling, (valWeights, testWeights) => {
    maps.push(mapOf(queries, testWeights) || 0);
    aucs.push(meanOf(mixed, (query) => query.auc, testWeights) / 100);
    for (const slice of allSlices) slice.maps.push(mapOf(slice.queries, testWeights));
    if (classifier) accuracies.push(classifier.accuracy(valWeights, testWeights));
  });
  const gapsFrom = (start: number) =>
    scores.filter((score, row) => row >= start && Number.isNaN(score) && !unretrieved?.[row]).length;
  return {
    map: mapOf(queries),
    mapInterval: intervalOf(maps, queries.length),
    accuracy: classifier?.accuracy() ?? null,
    accuracyInterval: intervalOf(accuracies, test.rowsOf.size),
    accuracyFrom: classifier?.accuracyFrom ?? null,
    threshold: classifier?.threshold ?? null,
    mrr: meanOf(queries, ({ reciprocalRank }) => reciprocalRank),
    ndcg: meanOf(queries, ({ ndcg }) => ndcg),
    precision: Object.fromEntries(
      DEPTHS.map((depth, at) => [depth, meanOf(queries, ({ precisions }) => precisions[at])]),
    ),
    tied: meanOf(queries, ({ hasTies }) => Number(hasTies)),
    scored: test.relevance.length - gapsFrom(test.offset),
    total: test.relevance.length,
    complete: gapsFrom(skipsValidation ? test.offset : 0) === 0,
    warnings: isInverted(percentileInterval(aucs)) ? [INVERTED] : [],
    domains: domains.map((slice) => ({ domain: slice.value, ...sliceFigures(slice) })),
    breakdowns: breakdowns.map(({ by, slices }) => ({
      by,
      strata: slices.map((slice) => ({ value: slice.value, ...sliceFigures(slice) })),
    })),
    outranking: outranking(scores.subarray(test.offset), test),
    replicates: maps.map((value) => Number(value.toFixed(5))),
  };
}
