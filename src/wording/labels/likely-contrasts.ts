import { groupBy } from "../../base/collections.js";
import { labelStems } from "./fallback-forms.js";

const OPPOSITES = `
  increase/decrease raise/lower raise/decrease increase/reduce activate/inhibit induce/inhibit stimulate/suppress
  positive/negative cause/prevent cause/treat allow/forbid buy/sell import/export win/lose won/lost birth/death
  born/died start/end open/close precede/follow predecessor/successor present/absent support/oppose friend/enemy
  ally/enemy ally/rival like/dislike love/hate agonist/antagonist include/exclude input/output home/away north/south
  east/west father/mother arrive/depart improve/worsen`
  .trim()
  .split(/\s+/)
  .map((pair) => pair.split("/").map((word) => labelStems(word)[0]));

const OPPOSED_PREFIXES = [
  ["up", "down"],
  ["hyper", "hypo"],
  ["endo", "ecto"],
  ["pre", "post"],
  ["", "contra"],
  ["", "anti"],
  ["", "dis"],
  ["", "un"],
  ["", "non"],
];

const bothWays = (pairs: string[][]) => [...pairs, ...pairs.map(([one, other]) => [other, one])];
const [WORDS, PREFIXES] = [bothWays(OPPOSITES), bothWays(OPPOSED_PREFIXES)];

function oppositesOf(stem: string): string[] {
  return [
    ...WORDS.filter(([one]) => one === stem).map(([, other]) => other),
    ...PREFIXES.filter(([one]) => stem.startsWith(one)).map(([one, other]) => other + stem.slice(one.length)),
  ];
}

/** For each label, the positions of those that are the same but for one word and its opposite. */
export function likelyContrasts(labels: readonly string[]): number[][] {
  const stems = labels.map(labelStems);
  const byStems = groupBy(labels.keys(), (label) => stems[label].join(" "));
  return stems.map((own) =>
    own.flatMap((stem, at) =>
      oppositesOf(stem).flatMap(
        (opposite) => byStems.get([...own.slice(0, at), opposite, ...own.slice(at + 1)].join(" ")) ?? [],
      ),
    ),
  );
}
