import { otherEnd } from "../../graph/fact.js";
import type { List } from "./list.js";

/** What a reader minds in an order. Only their sizes against each other count. */
const COSTS = { cutList: 2, returnToTopic: 2, stranger: 3, fromItsTail: 1, brokenBond: 1 };

const namesOf = ({ topic, facts }: List) => facts.map((fact) => otherEnd(fact, topic));

const isPieceOf = (list: List, other: List) =>
  list.topic === other.topic &&
  list.facts[0].relation === other.facts[0].relation &&
  (list.facts[0].head === list.topic) === (other.facts[0].head === other.topic);

/** 0 for an order that finishes each list and each topic before the next, and reaches each topic from a name just given. */
export function awkwardness(lists: readonly List[], canOpen: (list: List) => boolean): number {
  const told: List[] = [];
  let [topic, cost] = [lists[0].topic, 0];
  for (const list of lists) {
    const last = told.at(-1);
    if (told.some((other) => isPieceOf(list, other))) cost += COSTS.cutList;
    const isBonded = (other?: List) => list.bond && other?.bond === list.bond && other.topic === list.topic;
    if (told.some(isBonded) && !isBonded(last)) cost += COSTS.brokenBond;
    if (!canOpen(list)) cost += COSTS.fromItsTail;
    const isAside = list.isAside && last?.facts.length === 1 && namesOf(last)[0] === list.topic;
    if (list.topic !== topic && !isAside) {
      if (told.some((other) => other.topic === list.topic)) cost += COSTS.returnToTopic;
      else if (!told.some((other) => namesOf(other).includes(list.topic))) cost += COSTS.stranger;
      topic = list.topic;
    }
    told.push(list);
  }
  return cost;
}
