import type { CardWords } from "../../dataset/card.js";
import type { Rejection } from "../../dataset/rejection.js";
import type { GroupRow, NamedAssertion, PairRow } from "../../dataset/rows.js";
import type { Edit, Fact } from "../../graph/fact.js";
import type { Perturbation } from "../perturb/perturbation.js";
import type { Settings } from "../settings.js";
import type { EditedSubgraph, Stratum } from "../stratum.js";
import type { LongTask } from "./long/long-task.js";

/** A group as the files will hold it, but for its ids, which it gets once it is sure of its place. */
export interface Group<Pair = object> {
  graphs: Omit<GroupRow, "group" | "responses">;
  /** In a long group, what each pair's response asserts. */
  assertions?: NamedAssertion[][];
  pairs: Pair[];
  /** One of its texts that states facts as the source has them. */
  example: string;
}

export type TextPair = Pick<PairRow, "sentence1" | "sentence2" | "label">;

/** Scores a group's pairs from 0 to 1, without understanding them. */
export type Shortcut = (pairs: readonly TextPair[]) => number[];

/** What the schedule needs to know of a group, to refuse repeats and to keep count. */
export interface GroupDigest {
  /** These three are fingerprints. Pairs of names matter under the triple hold-out only. */
  edit: number;
  subgraphs: number[];
  namePairs: number[];
  /** Where one text is judged: fingerprints of the value that a right text gives, and of the one that a wrong text gives. */
  values?: [right: number, wrong: number];
  editedRelations: number[];
}

/** Wording is the costly step, so it waits until the digest shows that the group is new. */
export interface UnwordedGroup<Worded = Group> {
  digest: GroupDigest;
  word(): Worded | Rejection;
}

export interface EditOfKind extends Edit {
  perturbation: Perturbation;
}

/** The digest of a group that grew from a subgraph and tells `graphs`. */
export function digestOf(
  { stratum: { split }, netEdit }: EditedSubgraph,
  graphs: readonly (readonly Fact[])[],
  { holdout }: Settings,
): GroupDigest {
  const { fingerprints, columns } = split.domain;
  const { removed, added } = netEdit;
  return {
    edit: fingerprints.ofEdit(netEdit),
    subgraphs: graphs.map((facts) => fingerprints.ofSubgraph(facts)),
    namePairs: holdout === "triple" ? graphs.flat().map((fact) => fingerprints.ofNamePair(fact)) : [],
    editedRelations: (removed.length > 0 ? removed : added).map(({ relation }) => columns.columnOf(relation)),
  };
}

/** The share of the facts before and after an edit that both have. */
export function similarityOf(original: readonly Fact[], { removed, added }: Edit): number {
  return Number(((original.length - removed.length) / (original.length + added.length)).toFixed(4));
}

export const SAME_FACTS = "both statements give exactly the same facts, and 0 that they do not";

/** The card of a benchmark of labelled pairs, from what label 1 means and what a group is. */
export function cardOfPairs(meaning: string, group: string): CardWords {
  return {
    subject: "similarity",
    labels: `Label 1 means that ${meaning}.`,
    method: `${group} Resample by \`group\`, not by row. \`groups.jsonl\` holds the graphs and edits, and \`manifest.json\` the settings and hashes.`,
  };
}

/** A kind of benchmark: how a subgraph becomes a group, and the group's pairs become rows. */
export interface BenchmarkKind<Pair = object> {
  /** What the help adds to its name, in brackets. */
  hint?: string;
  card: CardWords;
  pairsPerGroup: number;
  subgraphsPerGroup: number;
  /** The pairs that make it worth starting a thread. */
  pairsPerThread: number;
  /** If it has no use for --writer, --checker and --surface, the sentence that says why. */
  ownWording?: string;
  /** Its kinds of error and its default size, if they are not the usual ones. */
  perturbations?: readonly Perturbation[];
  size?: Settings["size"];
  /** Present if it has long groups too. */
  long?: LongTask;
  /** A group has exactly one error, so --edits and the paper's profile do not apply. */
  hasOneEdit?: boolean;
  needsEnglish?: boolean;
  makeGroup(subgraph: EditedSubgraph, settings: Settings): UnwordedGroup<Group<Pair>> | Rejection;
  /** The second text is judged against the first, so it must not tell the label by itself. */
  isDirected?: boolean;
  statementsIn(pairs: readonly Pair[]): readonly TextPair[];
  /** What must not tell the labels of a stratum's pairs. Strata that give one name as `among` are measured together. */
  shortcutsIn(stratum: Stratum): { among: string; measures: readonly Shortcut[] };
  /** A pair as a row of its split's file. */
  toRow(pair: Pair, groupId: string, pairId: string): object;
}

/** For a kind whose group is four labelled pairs, from a subgraph and its perturbed version. */
export const FOUR_PAIRS = {
  pairsPerGroup: 4,
  subgraphsPerGroup: 2,
  pairsPerThread: 50_000,
  statementsIn: (pairs: readonly TextPair[]) => pairs,
  toRow: (pair: TextPair, group: string, id: string) => ({ id, group, ...pair }),
};
