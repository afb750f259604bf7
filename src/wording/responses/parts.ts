import { groupBy } from "../../base/collections.js";
import { between, type Random } from "../../base/random.js";
import { HEAD, TAIL } from "../forms/form.js";
import type { Relation } from "../vocabulary.js";
import { allOf, type Context, isStated } from "./context.js";
import type { Assertion, Section, Slip } from "./structure.js";

const MOST_RELATIONS = 3;
const MOST_PERIODS = 5;
const MOST_FACTS = 5;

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
    .map((group) =>
      group.sort((a, b) => yearOf(a.relation) - yearOf(b.relation) || stageOf(a.relation) - stageOf(b.relation)),
    )
    .sort(([a], [b]) => yearOf(a.relation) - yearOf(b.relation));
  return [...groups.flat().map(({ list }) => list), ...lists.filter(([first]) => !isStated(first))];
}

const topicOf = (one: Assertion) => (isStated(one) ? one.fact.relation : one.kind);

/** Whether a list can go into the sentence of a run of lists. `most` is how many that sentence wants. */
function joins(run: readonly Assertion[][], list: readonly Assertion[], most: number, { relations }: Context): boolean {
  const facts = allOf([...run, list].map(([first]) => (isStated(first) ? first.fact : undefined)));
  if (!facts?.every(({ head }) => head === facts[0].head)) return false;
  const told = facts.map(({ relation }) => relations[relation]);
  const [last, next] = told.slice(-2);
  const isSeries = told.every(({ column }) => column?.period && column.header === next.column?.header);
  if (isSeries) return told.length <= MOST_PERIODS;
  if (told.some(({ column }) => column?.period !== next.column?.period)) return false;
  // The place and the date of a birth belong together.
  if (next.tells && next.tells === last.tells) return true;
  return told.length <= most && run.flat().length + list.length <= MOST_FACTS;
}

/** Lists that one sentence can tell: those of one head, and of one period or one column. */
function runsOf(lists: readonly Assertion[][], context: Context, random: Random): Assertion[][] {
  const runs: Assertion[][][] = [];
  for (const list of lists) {
    const run = runs.at(-1);
    if (run && joins(run, list, between(random, 2, MOST_RELATIONS), context)) run.push(list);
    else runs.push([list]);
  }
  return runs.map((run) => run.flat());
}

/**
 * A slip that changes what is spoken of keeps its place, or else only the wrong twin would be out of order. It also gets
 * a sentence of its own, since its verb decides how others can join it.
 */
function sentencesOf(assertions: readonly Assertion[], slip: Slip, context: Context, random: Random): Assertion[][] {
  const lists = listsOf(assertions);
  const at = lists.findIndex((list) => list.includes(slip.right[0]));
  if (at < 0 || slip.wrong.every((one) => topicOf(one) === topicOf(slip.right[0])))
    return runsOf(inTellingOrder(lists, context), context, random);
  const others = inTellingOrder(lists.toSpliced(at, 1), context);
  return [...runsOf(others.slice(0, at), context, random), lists[at], ...runsOf(others.slice(at), context, random)];
}

/** Cuts a plan's sections into parts, and puts the slip in. */
export function parted(sections: readonly Section[], slip: Slip, context: Context, random: Random): PartedSection[] {
  const [first] = slip.right;
  const slipped = (one: Assertion) => (one === first ? slip.wrong : slip.right.includes(one) ? [] : [one]);
  return sections.map(({ assertions, ...section }) => ({
    ...section,
    parts: sentencesOf(assertions, slip, context, random).map((right) => ({
      right,
      wrong: right.some((one) => slip.right.includes(one)) ? right.flatMap(slipped) : right,
      seed: random(),
    })),
  }));
}

/** A comparison would break a list or a table in two, so it goes before or after, whichever is nearer, unless it is `kept`. */
export function withSubjectsTogether(sections: readonly Section[], kept?: Assertion): Section[] {
  const stays = ({ subject, assertions }: Section) => subject !== undefined || assertions.some((one) => one === kept);
  const placeOf = (section: Section) =>
    stays(section) ? 0 : 2 * sections.indexOf(section) < sections.length - 1 ? -1 : 1;
  return sections.toSorted((a, b) => placeOf(a) - placeOf(b));
}
