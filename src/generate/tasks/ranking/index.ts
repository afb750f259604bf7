import { range, sum } from "../../../base/collections.js";
import { below, pick, type Random, shuffled } from "../../../base/random.js";
import { isRejection, type Rejection } from "../../../dataset/rejection.js";
import { editBetween } from "../../../graph/fact.js";
import type { EditedSubgraph } from "../../stratum.js";
import { type BenchmarkKind, digestOf, type Group, SAME_FACTS } from "../group.js";
import { lengthRatio, position, totalLength, typicality } from "../shortcuts.js";
import { familyOf, kindBetween, type Member } from "./family.js";
import { wordingsOfLikeLength } from "./like-lengths.js";

const CANDIDATES = 10;
const MOST_RELEVANT = 4;

/** A row of a built ranking benchmark's split. */
interface CandidateRow {
  query_id: string;
  query: string;
  candidate_id: string;
  candidate: string;
  relevance: 0 | 1;
  rank: number;
  perturbation: string;
  domain: string;
}

type Pair = Omit<CandidateRow, "query_id" | "candidate_id">;

/**
 * How many candidates tell each graph. The two neighbours get at least three. With one each they are the least typical,
 * and since every query counts the same, lone candidates weigh most: the least typical would seem the likeliest.
 */
function candidateCounts(members: readonly Member[], random: Random): number[] {
  const graphs = range(members.length);
  const counts = graphs.map(() => 1);
  const neighbours = graphs.filter((graph) => members[graph].isNeighbour);
  counts[pick(random, neighbours)]++;
  while (sum(counts) < CANDIDATES) {
    const open = graphs.filter((graph) => counts[graph] < MOST_RELEVANT);
    counts[pick(random, open)]++;
  }
  return counts;
}

/** Everything is worded before the query's graph is drawn, so nothing about the candidates alone can tell which it is. */
function wordQuery(
  { stratum: { split }, random }: EditedSubgraph,
  members: readonly Member[],
): Group<Pair> | Rejection {
  const { domain } = split;
  const allFacts = members.flatMap(({ facts }) => facts);
  const cast = domain.writer.castOf(allFacts);
  if (!cast.isClear) return { rejected: "ambiguousNames" };
  const edited = members.flatMap(({ edits }) => edits.flatMap(({ removed, added }) => [...removed, ...added]));
  // Each graph gets one more wording, in case it becomes the query.
  const counts = candidateCounts(members, random).map((count) => count + 1);
  const draws = members.map(({ facts }) =>
    domain.writer.wordingsOf(facts, { cast, edited, mayPad: facts.length <= 2 }, random),
  );
  const wordings = wordingsOfLikeLength(draws, counts, random)?.map((texts) => shuffled(random, texts));
  if (!wordings) return { rejected: "noMatchingWordings" };
  const candidates = shuffled(
    random,
    wordings.flatMap((texts, graph) => texts.slice(1).map((text) => ({ graph, text }))),
  );
  const query = below(random, members.length);
  // Members come in twos that one edit sets apart.
  const twin = query % 2 === 0 ? query + 1 : query - 1;
  const { removed, added } = editBetween(members[query].facts, members[twin].facts);
  const named = members.map(({ facts }) => domain.named(shuffled(random, facts)));
  return {
    graphs: {
      split: split.name,
      original: named[query],
      perturbed: named[twin],
      edits: [
        {
          kind: kindBetween(members[query], members[twin]),
          removed: domain.named(removed),
          added: domain.named(added),
        },
      ],
      aliases: cast.spellingsIn(wordings.flat()).aliases,
      candidates: candidates.map(({ graph }) => named[graph]),
    },
    pairs: candidates.map(({ graph, text }, position) => ({
      query: wordings[query][0],
      candidate: text,
      relevance: graph === query ? 1 : 0,
      rank: position + 1,
      perturbation: kindBetween(members[query], members[graph]),
      domain: domain.name,
    })),
    example: wordings[0][1],
  };
}

/** A group is a query, and its pairs are that query with each of ten candidates. */
export const rankingTask: BenchmarkKind<Pair> = {
  card: {
    subject: "ranking",
    labels: `Relevance 1 means that ${SAME_FACTS}.`,
    method:
      "Each query has ten candidates: one to four rewordings of its own subgraph, which are relevant, and wordings of perturbed and of neighbouring subgraphs. Their length, position and likeness to each other do not tell which are relevant. Resample by `query_id`. `groups.jsonl` holds the graphs, and `manifest.json` the settings and hashes; its strata count each query under its first edit.",
  },
  pairsPerGroup: CANDIDATES,
  subgraphsPerGroup: 6,
  // A query costs as much as many groups of four pairs.
  pairsPerThread: 6000,
  ownWording: "A ranking benchmark is worded by templates, at matched lengths.",
  makeGroup(subgraph, settings) {
    const members = familyOf(subgraph, settings);
    if (isRejection(members)) return members;
    const graphs = members.map(({ facts }) => facts);
    return { digest: digestOf(subgraph, graphs, settings), word: () => wordQuery(subgraph, members) };
  },
  statementsIn: (pairs) =>
    pairs.map(({ query, candidate, relevance }) => ({ sentence1: query, sentence2: candidate, label: relevance })),
  shortcutsIn: ({ split }) => ({
    among: split.domain.name,
    measures: [lengthRatio, totalLength, position, typicality],
  }),
  toRow: ({ query, ...rest }, query_id, candidate_id): CandidateRow => ({ query_id, query, candidate_id, ...rest }),
};
