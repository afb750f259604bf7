import { counted, formatCount } from "../../base/text.js";
import { type RankerResult, type Ranking, rankingBoard } from "../../measure/ranking/results.js";
import { type Convention, DEPTHS, NDCG_DEPTH } from "../../stats/ranking.js";
import { figure, interval, methodLabel, stratumLabel, type TextTable, type View } from "../view.js";
import { FOOLED, isFooledBy } from "./findings.js";

const RANKING_DIGITS = 2;

const TIES: Record<Convention, string> = {
  standard: "Tied candidates get the mean over all their orders.",
  semeval: "Only the top 10 count, and tied candidates keep the file's order.",
  trec: "Tied candidates go by descending id, as in trec_eval.",
};

const rankingFigure = (value: number | null) => figure(value, RANKING_DIGITS);

/** How the figures were reached. */
function rankingNotes(ranking: Ranking): string[] {
  const { convention, data } = ranking;
  const { nothingRelevant, relevant, candidates } = data.test;
  const sources = new Set(
    rankingBoard(ranking).flatMap(({ accuracyFrom, complete }) => (complete ? [accuracyFrom] : [])),
  );
  const fate = nothingRelevant === 0 ? "" : convention === "standard" ? ", left out" : ", each scoring 0";
  return [
    `Queries with nothing relevant: ${formatCount(nothingRelevant)}${fate}. ${TIES[convention]}`,
    [
      `Accuracy is the share of candidates classified correctly: calling none relevant gets ${rankingFigure(100 - (100 * relevant) / candidates)}.`,
      sources.has("threshold") && "Without a method's own verdicts, it uses a threshold fitted on validation.",
      sources.has(null) && "It is not available (–) without verdicts or validation scores.",
    ]
      .filter(Boolean)
      .join(" "),
  ];
}

function rankingTable(ranking: Ranking): TextTable {
  type Column = [string, (method: RankerResult) => string];
  const columns: Column[] = [
    ["MAP", ({ map }) => rankingFigure(map)],
    ["95% interval", ({ mapInterval }) => interval(mapInterval, RANKING_DIGITS)],
    ["accuracy", ({ accuracy }) => rankingFigure(accuracy)],
    ["MRR", ({ mrr }) => rankingFigure(mrr)],
    [`nDCG@${NDCG_DEPTH}`, ({ ndcg }) => rankingFigure(ndcg)],
    ...DEPTHS.map((depth): Column => [`P@${depth}`, ({ precision }) => rankingFigure(precision[depth] ?? null)]),
    ["tied queries", ({ tied }) => `${figure(tied, 1)}%`],
  ];
  return {
    title: "Leaderboard",
    header: ["method", ...columns.map(([name]) => name)],
    rows: rankingBoard(ranking).map((method) => [
      methodLabel(method, ranking),
      ...columns.map(([, cell]) => (method.scored > 0 ? cell(method) : "–")),
    ]),
  };
}

/** The methods that have something to show. */
const scoringRankers = (ranking: Ranking) => rankingBoard(ranking).filter(({ scored }) => scored > 0);

function outrankingTable(ranking: Ranking): TextTable {
  const methods = scoringRankers(ranking);
  return {
    title: "How often a wrong candidate outranks a right one (%; 50 is chance)",
    header: ["perturbation", "comparisons", ...methods.map(({ name }) => name)],
    rows: (methods[0]?.outranking ?? []).map(({ perturbation, comparisons }) => [
      stratumLabel("perturbation", perturbation, ranking),
      formatCount(comparisons),
      ...methods.map(({ outranking }) =>
        figure(outranking.find((kind) => kind.perturbation === perturbation)?.wins ?? null, 1),
      ),
    ]),
  };
}

function outrankingChart(ranking: Ranking): View["details"][number]["chart"] {
  const methods = scoringRankers(ranking);
  const kinds = methods[0]?.outranking.map(({ perturbation }) => perturbation) ?? [];
  const rows = methods.map(({ name, outranking }) => ({
    label: name,
    cells: kinds.map((kind) => {
      const found = outranking.find(({ perturbation }) => perturbation === kind);
      return {
        value: found ? 1 - found.wins / 100 : null,
        isMarked: found !== undefined && isFooledBy(found),
        tooltip: `${name}: ${kind} wins ${figure(found?.wins ?? null, 1)}% of its comparisons`,
      };
    }),
  }));
  return {
    heading: "What outranks the right answer",
    note: "Each wrong candidate is set against each relevant one of its query, and a tie counts half. Chance is 0.5.",
    markMeaning: `the wrong candidate wins at least ${FOOLED.wins}% of ${FOOLED.comparisons} or more comparisons`,
    map: { title: "Share of comparisons that the right answer wins", columns: kinds, rows },
  };
}

function strataOf({ domains, breakdowns }: RankerResult, by: string) {
  if (by === "domain") return domains.map(({ domain, ...figures }) => ({ value: domain, ...figures }));
  return breakdowns.find((breakdown) => breakdown.by === by)?.strata ?? [];
}

/** A table for each column that the user named, and for the domains if there are several. */
function strataTables(ranking: Ranking): TextTable[] {
  const methods = scoringRankers(ranking);
  const named = methods.flatMap(({ breakdowns }) => breakdowns.map(({ by }) => by));
  return [...new Set([...(methods[0]?.domains.length > 1 ? ["domain"] : []), ...named])].map((by) => ({
    title: `MAP by ${by}`,
    header: [by, "queries", ...methods.map(({ name }) => name)],
    rows: (methods.map((method) => strataOf(method, by)).find(({ length }) => length > 0) ?? []).map(
      ({ value, queries }) => [
        stratumLabel(by, value, ranking),
        formatCount(queries),
        ...methods.map((method) => rankingFigure(strataOf(method, by).find((own) => own.value === value)?.map ?? null)),
      ],
    ),
  }));
}

function leaderboardChart(ranking: Ranking): View["leaderboard"]["chart"] {
  return {
    rows: scoringRankers(ranking).map((method) => ({
      label: methodLabel(method, ranking),
      value: method.map,
      interval: method.mapInterval,
      isMuted: !method.complete || !ranking.methods.includes(method),
    })),
    references: Object.entries({ "perfect ranking": ranking.perfect, "random order": ranking.chance }).flatMap(
      ([name, value]) => (value === null ? [] : [{ label: `${name}, ${rankingFigure(value)}`, value }]),
    ),
  };
}

export function rankingView(ranking: Ranking): View {
  const { test } = ranking.data;
  return {
    label: "Ranking",
    description: `${counted(test.queries, "test query", "test queries")} with ${counted(test.candidates, "candidate")}, by the ${ranking.convention} convention`,
    measure: { name: "MAP", digits: RANKING_DIGITS },
    leaderboard: { table: rankingTable(ranking), chart: leaderboardChart(ranking), notes: rankingNotes(ranking) },
    details: [
      { table: outrankingTable(ranking), chart: outrankingChart(ranking) },
      ...strataTables(ranking).map((table) => ({ table })),
    ],
  };
}
