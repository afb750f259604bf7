import type { OutputFile } from "../base/files/output-folder.js";
import { checkIn, type Watch } from "../base/progress.js";
import { GROUPS_FILE } from "../dataset/manifest.js";
import type { GroupRow } from "../dataset/rows.js";
import type { Settings } from "./settings.js";
import type { Group } from "./tasks/group.js";
import { taskOf } from "./tasks/index.js";

const GROUPS_PER_CHECK_IN = 100;
/** The examples are the shortest statements of the first groups. */
const EXAMPLES = { shown: 3, among: 30 };

export const jsonLine = (row: object) => `${JSON.stringify(row)}\n`;

const pairId = (group: string, position: number) => `${group}-${position + 1}`;

/** A group's row of groups.jsonl, by its place in the benchmark, from 1. */
export function groupRow({ graphs, assertions }: Group, number: number): GroupRow {
  const group = `g${String(number).padStart(7, "0")}`;
  const responses = assertions?.map((own, position) => ({ id: pairId(group, position), assertions: own }));
  return { group, ...graphs, ...(responses && { responses }) };
}

/** Numbers the groups and streams them to their files. Returns each file's hash, and a few short statements to show. */
export async function writeGroups(
  groups: AsyncIterable<Group>,
  settings: Settings,
  create: (name: string) => OutputFile,
  watch: Watch,
): Promise<{ files: Record<string, string>; examples: string[] }> {
  const { toRow, pairsPerGroup } = taskOf(settings);
  const names = [...Object.keys(settings.splits).map((split) => `${split}.jsonl`), GROUPS_FILE];
  const files = Object.fromEntries(names.map((name) => [name, create(name)]));
  const examples: string[] = [];
  let count = 0;
  for await (const group of groups) {
    const row = groupRow(group, ++count);
    if (count <= EXAMPLES.among) examples.push(group.example);
    files[GROUPS_FILE].write(jsonLine(row));
    for (const [position, pair] of group.pairs.entries())
      files[`${row.split}.jsonl`].write(jsonLine(toRow(pair, row.group, pairId(row.group, position))));
    if (count % GROUPS_PER_CHECK_IN === 0)
      await checkIn(watch, { stage: "Making pairs", done: count * pairsPerGroup, total: settings.pairs });
  }
  return {
    files: Object.fromEntries(names.map((name) => [name, files[name].finish()])),
    examples: examples.sort((a, b) => a.length - b.length).slice(0, EXAMPLES.shown),
  };
}
