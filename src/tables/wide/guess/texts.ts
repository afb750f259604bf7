import { getOrCreate, groupBy, maxBy, tally } from "../../../base/collections.js";
import { fold } from "../../../base/text.js";
import { singular } from "../../../base/words/singular.js";
import { BRACKETS, itemsOf } from "../lists.js";
import type { Column } from "../survey.js";

/** These part lists and little else. */
const CERTAIN_MARKS = [";", "|"];
const DOUBTFUL_MARKS = [",", "/", " & "];
const FEWEST_LISTS = 3;

/**
 * Whether a mark parts cells into lists. In "drama, comedy" and "comedy, horror" an item recurs in other company and in
 * another place. In "Leeds, UK" each part has its place, and "Repair & Parts" never comes apart.
 */
function partsLists(mark: string, cells: readonly string[], isPlural: boolean): boolean {
  const lists = cells.map((cell) => itemsOf(cell, [mark]));
  const places = new Map<string, Set<number>>();
  for (const items of lists)
    for (const [at, item] of items.entries()) getOrCreate(places, item, () => new Set()).add(at);
  const several = lists.filter((items) => new Set(items).size > 1);
  const counts = tally(lists.flat());
  // Under a plural header, it is enough that all of them recur.
  const moving = several.filter(
    (items) =>
      items.slice(1).some((item) => (places.get(item)?.size ?? 0) > 1) ||
      (isPlural && items.every((item) => counts.get(item) !== 1)),
  );
  const standAlone = mark === "," && several.every((items) => items.every((item) => cells.includes(item)));
  return several.length >= (standAlone ? 1 : FEWEST_LISTS) && moving.length >= 0.4 * several.length;
}

/** The marks that part the items in a column's cells. */
export function listMarks({ profile, words, settings: { list } }: Column): string[] {
  if (list === false) return [];
  if (list !== undefined && list !== true) return [list].flat();
  if (profile.share((cell) => /^\[(['"].*)?\]$/.test(cell)) > 0.5) return [BRACKETS];
  const isUsed = (mark: string) => profile.values.some((cell) => cell.includes(mark));
  const usage = (mark: string) => profile.share((cell) => cell.includes(mark));
  const marks = [maxBy(CERTAIN_MARKS, usage)].filter(isUsed);
  // Where such a mark is the rule, commas belong to the items.
  if (marks.some((mark) => usage(mark) >= 0.1)) return marks;
  for (const mark of DOUBTFUL_MARKS.filter(isUsed)) {
    const items = new Set(profile.values.flatMap((cell) => itemsOf(cell, marks)));
    if (partsLists(mark, [...items], singular(words.join(" ")) !== words.join(" "))) marks.push(mark);
  }
  return list && marks.length === 0 ? [DOUBTFUL_MARKS.find(isUsed) ?? ","] : marks;
}

/** For each item that is also written another way, as "Oral." is, the commonest spelling. Otherwise they would count as different. */
export function usualSpellings(items: readonly string[]): [written: string, usual: string][] {
  const groups = groupBy(tally(items), ([item]) => fold(item).replace(/\.$/, ""));
  return [...groups.values()].flatMap((spellings) => {
    const [usual] = maxBy(spellings, ([, count]) => count);
    return spellings.flatMap(([item]): [string, string][] => (item === usual ? [] : [[item, usual]]));
  });
}
