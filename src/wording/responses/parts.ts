import { groupBy } from "../../base/collections.js";
import { between, type Random } from "../../base/random.js";
import { HEAD, TAIL } from "../forms/form.js";
import type { Relation } from "../vocabulary.js";
import { type Context, isStated } from "./context.js";
import type { Assertion, Section, Slip } from "./structure.js";

const MOST_RELATIONS = 3;
const MOST_PERIODS = 5;
/** A sentence with this many facts takes on no further relation. */
const FULL = 4;

export type Side = keyof Slip;

/** About a sentence's worth of a section, in each twin. Only a part with the slip has two different lists. */
export interface Part extends Slip {
  /** Names its random stream, so that the twins make the same choices. */
  seed: number;
}

export interface PartedSection extends Omit<Section, "assertions"> {
  parts: Part[];
}

export const inEither = ({ right, wrong }: Part): Assertion[] => (right === wrong ? right : [...right, ...wrong]);

/** The facts of one head and relation stay together, and anything else stands alone. */
function listsOf(assertions: readonly Assertion[]): Assertion[][] {
  const keyOf = (one: Assertion, at: number) => (isStated(one) ? `${one.fact.head} ${one.fact.relation}` : at);
  return [...groupBy(assertions, keyOf).values()];
}

/** What a thing is comes first and a death last. */
function stageOf({ forms: [form = ""], nests, tells }: Relation): number {
  if (nests === "kind" || form === `${HEAD} is a ${TAIL}`) return 0;
  return tells === "birth" ? 1 : tells === "death" ? 3 : 2;
}

/** Facts in the order of telling, a table's by period or by column, whichever there are fewer of. Other statements follow. */
function inTellingOrder(lists: readonly Assertion[][], { relations }: Context): Assertion[][] {
  const told = lists.flatMap((list) => (isStated(list[0]) ? { list, relation: relations[list[0].fact.relation] } : []));
  const byPeriod = groupBy(told, ({ relation }) => relation.column?.period);
  const byColumn = groupBy(told, ({ relation }) => relation.column?.header ?? relation.name);
  const yearOf = ({ column }: Relation) => Number(column?.period?.match(/\d{4}/)?.[0] ?? 0);
  const groups = [...(byPeriod.size < byColumn.size ? byPeriod : byColumn).values()]
    .map((group) => group.sort((a, b) => yearOf(a.relation) - yearOf(b.relation) || stageOf(a.relation) - stageOf(b.relation)))
    .sort(([a], [b]) => yearOf(a.relation) - yearOf(b.relation));
  return [...groups.flat().map(({ list }) => list), ...lists.filter(([first]) => !isStated(first))];
}

/** A slip that changes what is spoken of keeps its place, or else only the wrong twin would be out of order. */
function ordered(assertions: readonly Assertion[], slip: Slip, context: Context): Assertion[][] {
  const lists = listsOf(assertions);
  const topicOf = (one: Assertion) => (isStated(one) ? one.fact.relation : one.kind);
  const at = lists.findIndex((list) => list.includes(slip.right[0]));
  if (at < 0 || slip.wrong.every((one) => topicOf(one) === topicOf(slip.right[0]))) return inTellingOrder(lists, context);
  return inTellingOrder(lists.toSpliced(at, 1), context).toSpliced(at, 0, lists[at]);
}

/** Lists that one sentence can tell: those of one head, and of one period or one column. */
function runsOf(lists: readonly Assertion[][], { relations }: Context, random: Random): Assertion[][] {
  const runs: Assertion[][] = [];
  let [size, most] = [0, 0];
  for (const list of lists) {
    const [run = [], [next]] = [runs.at(-1), list];
    const [last] = run.slice(-1);
    const pair = last && isStated(last) && isStated(next) && last.fact.head === next.fact.head ? [last, next] : [];
    const [before, now] = pair.map(({ fact }) => relations[fact.relation].column);
    const isSeries = now?.period !== undefined && before?.header === now.header && size < MOST_PERIODS;
    const hasRoom = size < most && run.length + list.length <= FULL + 1 && before?.period === now?.period;
    if (pair.length > 0 && (isSeries || hasRoom)) {
      run.push(...list);
      size++;
    } else {
      runs.push([...list]);
      [size, most] = [1, between(random, 2, MOST_RELATIONS)];
    }
  }
  return runs;
}

/** Cuts a plan's sections into parts, and puts the slip in. */
export function parted(sections: readonly Section[], slip: Slip, context: Context, random: Random): PartedSection[] {
  const [first] = slip.right;
  const slipped = (one: Assertion) => (one === first ? slip.wrong : slip.right.includes(one) ? [] : [one]);
  return sections.map(({ assertions, ...section }) => ({
    ...section,
    parts: runsOf(ordered(assertions, slip, context), context, random).map((right) => ({
      right,
      wrong: right.some((one) => slip.right.includes(one)) ? right.flatMap(slipped) : right,
      seed: random(),
    })),
  }));
}
