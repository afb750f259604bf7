import { shuffled } from "../../base/random.js";
import { isRejection, type Rejection } from "../../dataset/rejection.js";
import type { PairRow } from "../../dataset/rows.js";
import { entitiesOf } from "../../graph/fact.js";
import { isValue } from "../../graph/graph-index.js";
import type { Cast } from "../../wording/entities/cast.js";
import type { Statements } from "../../wording/surface/matching.js";
import { chooseStatements } from "../../wording/surface/surface.js";
import type { Settings } from "../settings.js";
import type { EditedSubgraph } from "../stratum.js";
import {
  type BenchmarkKind,
  cardOfPairs,
  digestOf,
  FOUR_PAIRS,
  type Group,
  SAME_FACTS,
  similarityOf,
  type TextPair,
  type UnwordedGroup,
} from "./group.js";
import { lengthRatio, wordOverlap } from "./shortcuts.js";

type Pair = Omit<PairRow, "id" | "group">;

/** Positions in a group's statements. Each statement occurs once with each label. */
const PAIRINGS = [
  [0, 1],
  [2, 3],
  [0, 3],
  [2, 1],
];

/** The most facts of a subgraph whose statements may need padding to differ. */
const MOST_PADDED = 2;

const graphOf = (statement: number) => (statement < 2 ? "original" : "perturbed");

export function pairsOf(statements: Statements): TextPair[] {
  return PAIRINGS.map(([first, second]) => ({
    sentence1: statements[first],
    sentence2: statements[second],
    label: graphOf(first) === graphOf(second) ? 1 : 0,
  }));
}

/** The entities of both of a subgraph's versions. */
export function castOf({ stratum, original, netEdit }: EditedSubgraph): Cast {
  return stratum.split.domain.writer.castOf([...original, ...netEdit.added]);
}

/** A subgraph's four statements in the words of the templates. */
function statementsOf(subgraph: EditedSubgraph, cast: Cast): Statements | Rejection {
  const { stratum, original, perturbed, netEdit, random } = subgraph;
  if (!cast.isClear) return { rejected: "ambiguousNames" };
  const telling = { cast, edited: [...netEdit.removed, ...netEdit.added], mayPad: original.length <= MOST_PADDED };
  const wordings = (facts: typeof original) => stratum.split.domain.writer.wordingsOf(facts, telling, random);
  return chooseStatements(stratum.surface, wordings(original), wordings(perturbed), random);
}

/** The entity that the first edit takes away or, if it takes none, the head of its first fact. */
function editedEntity({ stratum, perturbed, edits: [{ removed, added }] }: EditedSubgraph): number {
  const staying = entitiesOf(perturbed);
  const gone = entitiesOf(removed).find(
    (entity) => !staying.includes(entity) && !isValue(stratum.split.domain.index, entity),
  );
  return gone ?? [...removed, ...added][0].head;
}

/** The pairs are shuffled, so that no id tells a label. */
export function pairGroup(subgraph: EditedSubgraph, statements: Statements, cast = castOf(subgraph)): Group<Pair> {
  const { stratum, original, perturbed, edits, netEdit, random } = subgraph;
  const { split, perturbation, surface } = stratum;
  const { domain } = split;
  const spellings = cast.spellingsIn(statements);
  const graphs = {
    split: split.name,
    original: domain.named(original),
    perturbed: domain.named(perturbed),
    edits: edits.map(({ removed, added }) => ({
      kind: perturbation.name,
      removed: domain.named(removed),
      added: domain.named(added),
    })),
    aliases: spellings.aliases,
  };
  const { label } = edits[0].removed.length > 0 ? subgraph.site : edits[0].added[0];
  const entityType = domain.index.types[domain.index.typeOf[editedEntity(subgraph)]] ?? "untyped";
  const similarity = similarityOf(original, netEdit);
  const pairs = shuffled(random, PAIRINGS).map(
    ([first, second]): Pair => ({
      sentence1: statements[first],
      sentence2: statements[second],
      label: graphOf(first) === graphOf(second) ? 1 : 0,
      perturbation: perturbation.name,
      surface,
      domain: domain.name,
      facts: original.length,
      facts_changed: Math.max(netEdit.removed.length, netEdit.added.length),
      graph1: graphOf(first),
      graph2: graphOf(second),
      variation: spellings.variationBetween(statements[first], statements[second]),
      relation: domain.columns.nameOf(label),
      entity_type: entityType,
      similarity: graphOf(first) === graphOf(second) ? 1 : similarity,
    }),
  );
  return { graphs, pairs, example: statements[0] };
}

/** A group of pairs whose template statements, once they are asked for, go through `use`. */
export function withStatements<Worded>(
  subgraph: EditedSubgraph,
  settings: Settings,
  use: (statements: Statements, cast: Cast) => Worded,
): UnwordedGroup<Worded> {
  return {
    digest: digestOf(subgraph, [subgraph.original, subgraph.perturbed], settings),
    word() {
      const cast = castOf(subgraph);
      const statements = statementsOf(subgraph, cast);
      return isRejection(statements) ? statements : use(statements, cast);
    },
  };
}

/** Two statements of a subgraph and two of its perturbed version make two similar pairs and two that are not. */
export const pairsTask: BenchmarkKind<Pair> = {
  ...FOUR_PAIRS,
  hint: "default",
  card: {
    ...cardOfPairs(
      SAME_FACTS,
      "A group is one subgraph and a perturbed copy, each worded twice. Its four pairs use every statement once with each label.",
    ),
    remark:
      "In `matched` groups, similar and dissimilar pairs have the same mean length ratio and word overlap. Other surface cues remain: comparing names alone solves most node edits.",
  },
  makeGroup: (subgraph, settings) =>
    withStatements(subgraph, settings, (statements, cast) => pairGroup(subgraph, statements, cast)),
  shortcutsIn: ({ perturbation, surface }) => ({
    among: `${surface}/${perturbation.name}`,
    measures: surface === "matched" ? [lengthRatio, wordOverlap] : [],
  }),
};
