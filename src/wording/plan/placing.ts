import { sum } from "../../base/collections.js";
import { below, pick, type Random } from "../../base/random.js";
import { type Fact, otherEnd } from "../../graph/fact.js";
import type { List } from "./list.js";
import type { Outline } from "./outline.js";

/** Orders tried in search of one that puts a fact in its place and still reads naturally. */
const ORDERS_TRIED = 4;

const sizeOf = (lists: readonly List[]) => sum(lists.map(({ facts }) => facts.length));
const mainTopicOf = (list: List): number => (list.leader ? mainTopicOf(list.leader) : list.topic);

/** Of unconnected topics, that of `own` goes to the side where its place is. */
function withTopicAt(order: List[], own: List, place: number): List[] {
  const near = order.filter((list) => mainTopicOf(list) === mainTopicOf(own));
  if (near.length === order.length) return order;
  const far = order.filter((list) => !near.includes(list));
  return 2 * place < sizeOf(order) - 1 ? [...near, ...far] : [...far, ...near];
}

/** Whole lists to go before `own`, with at most `most` facts, and at least `fewest` if their sizes allow. */
function listsBefore(order: readonly List[], own: List, fewest: number, most: number): List[] {
  const before: List[] = [];
  let size = 0;
  const take = (list: List) => {
    if (list === own || before.includes(list) || size + list.facts.length > most) return;
    before.push(list);
    size += list.facts.length;
  };
  for (let leader = own.leader; leader; leader = leader.leader) take(leader);
  if (own.leader && !before.includes(own.leader)) return [];
  for (const list of order) if (size < fewest && (!list.leader || before.includes(list.leader))) take(list);
  // The last places are only reached by telling a digression before what brings it up.
  for (const list of order) if (size + own.facts.length <= most) take(list);
  const nearness = (list: List) => (list === own.leader ? 1 : list.topic === own.topic && own.leader ? 2 : 0);
  return order.filter((list) => before.includes(list)).sort((a, b) => nearness(a) - nearness(b));
}

/** The other lists. What goes on from `own` comes first, and a digression whose leader is long past comes last. */
function listsAfter(order: readonly List[], own: List, before: readonly List[]): List[] {
  const turn = (list: List) => {
    const { topic, leader, isAside } = list;
    if (leader === own ? isAside : topic === own.topic && leader) return 0;
    if (list === own.leader) return 1;
    return leader && before.includes(leader) ? 3 : 2;
  };
  return order.filter((list) => list !== own && !before.includes(list)).sort((a, b) => turn(a) - turn(b));
}

/** Digressions from `own` that must precede it. One about the fact's own end leads up to it, and others open the text. */
function withOwnLast(outline: Outline, before: List[], own: List, facts: Fact[]): List[] {
  const isOwn = ({ leader }: List): boolean => leader !== undefined && (leader === own || isOwn(leader));
  const [digressions, rest] = [before.filter(isOwn), before.filter((list) => !isOwn(list))];
  const end = otherEnd(facts[0], own.topic);
  return facts.length === 1 && digressions.at(-1)?.topic === end && outline.canOpen(facts[0], end)
    ? [...rest, ...digressions, { topic: end, facts }]
    : [...digressions, ...rest, { ...own, facts }];
}

/** Moves some facts from the lists after a place to those before it. A leader gives its first, which lead on. */
function cut(before: List[], after: List[], count: number, { leader }: List): void {
  for (let left = count; left > 0; ) {
    const leading = after.findIndex(({ topic, facts }) => topic === leader?.topic && facts.length > left);
    const at = leading >= 0 ? leading : after.findIndex(({ facts }) => facts.length > 0);
    const piece = { ...after[at], facts: after[at].facts.slice(0, left) };
    after[at] = { ...piece, facts: after[at].facts.slice(left) };
    before.splice(leader ? 0 : before.length, 0, piece);
    left -= piece.facts.length;
  }
}

/** One of an outline's orders, changed as far as it takes to have a fact in a place. */
function withFactAt(outline: Outline, fact: Fact, place: number, random: Random): List[] {
  const drawn = outline.drawn(random);
  const own = drawn.find(({ facts }) => facts.includes(fact)) ?? drawn[0];
  const order = withTopicAt(drawn, own, place);
  const whole = listsBefore(order, own, place - below(random, own.facts.length), place);
  const mixed = (list: List): List => ({ ...list, facts: outline.mixed(list, random) });
  const [before, after] = [whole.map(mixed), listsAfter(order, own, whole).map(mixed)];
  cut(before, after, Math.max(0, place - sizeOf(whole) - (own.facts.length - 1)), own);
  const others = outline.mixed(own, random).filter((other) => other !== fact);
  const facts = others.toSpliced(place - sizeOf(before), 0, fact);
  return [...withOwnLast(outline, before, own, facts), ...after.filter((list) => list.facts.length > 0)];
}

/**
 * A subgraph grows around its edit, so any natural order would meet that early. This one has one of the given facts in
 * each place equally often. Every other try starts from a lesser topic, which reaches places that the main one cannot.
 */
export function placing(main: Outline, facts: readonly Fact[], random: Random): List[] {
  const place = below(random, main.size);
  let best = { lists: [] as List[], cost: Number.POSITIVE_INFINITY };
  for (let tries = 0; tries < ORDERS_TRIED && best.cost > main.leastCost; tries++) {
    const outline = tries % 2 === 0 ? main : main.fromAnotherTopic(random);
    const lists = withFactAt(outline, pick(random, facts), place, random);
    const cost = outline.awkwardnessOf(lists);
    if (cost < best.cost) best = { lists, cost };
  }
  return best.lists;
}
