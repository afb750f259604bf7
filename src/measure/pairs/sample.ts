import { groupBy, range, sum } from "../../base/collections.js";
import { sha256 } from "../../base/hash.js";
import { randomStream } from "../../base/random.js";
import { compareText } from "../../base/text.js";
import type { PairFile } from "../../dataset/pair-file.js";

/** Each combination of these, and of the labels, gets its share of a sample. */
const PROPORTIONAL_COLUMNS = ["perturbation", "surface", "domain"];
/** Each value of these is in a sample if there is room, those of an earlier column first. */
export const SAMPLE_COLUMNS = [...PROPORTIONAL_COLUMNS, "relation"];

type Split = Pick<PairFile, "sentence1" | "sentence2" | "columns"> & { truth: Uint8Array; units: Uint32Array };

/** The rows of each group, in an order of which every beginning is a stratified sample. */
function stratifiedOrder({ sentence1, sentence2, columns, truth, units }: Split, seed: string): number[][] {
  const distinct = (rows: number[], cells?: ArrayLike<string | number>) =>
    [...new Set(rows.map((row) => cells?.[row]))].sort();
  const stratumOf = (rows: number[]) =>
    JSON.stringify([truth, ...PROPORTIONAL_COLUMNS.map((name) => columns.get(name))].map((of) => distinct(rows, of)));
  // A group's lot comes from its text, so that the order of the rows does not matter.
  const lotOf = (rows: number[]) =>
    sha256([seed, ...rows.map((row) => `\0${sentence1[row]}\0${sentence2[row]}`).sort()]);
  const groups = [...groupBy(range(units.length), (row) => units[row]).values()]
    .map((rows) => ({ rows, lot: lotOf(rows) }))
    .sort((a, b) => compareText(a.lot, b.lot));
  return [...groupBy(groups, ({ rows }) => stratumOf(rows))]
    .flatMap(([stratum, members]) => {
      const offset = randomStream(seed, "sample", stratum)();
      return members.map(({ rows }, rank) => ({ rows, turn: (rank + offset) / members.length }));
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ rows }) => rows);
}

/** For each value of a column, the first group that has it. */
function firstWithEach(groups: readonly number[][], cells: ArrayLike<string | number>): number[][] {
  const seen = new Set<string | number>();
  return groups.filter((rows) => {
    const known = seen.size;
    for (const row of rows) seen.add(cells[row]);
    return seen.size > known;
  });
}

/** The rows of whole groups that make up about `share` of a split, in their own order. */
export function sampledRows(split: Split, share: number, seed: string): number[] {
  const groups = stratifiedOrder(split, seed);
  const ofEachLabel = firstWithEach(groups, split.truth);
  const ofEachValue = SAMPLE_COLUMNS.flatMap((name) => firstWithEach(groups, split.columns.get(name) ?? []));
  const chosen = new Set(ofEachLabel);
  let room = share * split.truth.length - sum(ofEachLabel, ({ length }) => length);
  for (const rows of [...ofEachValue, ...groups]) {
    if (chosen.has(rows) || room < rows.length / 2) continue;
    chosen.add(rows);
    room -= rows.length;
  }
  return [...chosen].flat().sort((a, b) => a - b);
}
