import { existsSync } from "node:fs";
import { join } from "node:path";
import { tally } from "../../base/collections.js";
import type { OutputFile } from "../../base/files/output-folder.js";
import { readText } from "../../base/files/text-file.js";
import { readGroups } from "../../dataset/group-file.js";
import { CARD_FILE, GROUPS_FILE, MANIFEST_FILE, type Manifest } from "../../dataset/manifest.js";
import type { Split } from "../../dataset/rows.js";
import type { Assignment } from "./assignment.js";
import { DROPPED_FOLDER, SPLIT_RECORD } from "./claim.js";
import type { Format } from "./format.js";
import { type Pool, STRATUM_COLUMNS } from "./inputs.js";
import { groupsOf, type Origin } from "./origin.js";

type Create = (name: string) => OutputFile;
type Hashes = Record<string, string>;

const CARD_NOTE = `> These rows were split again by \`semkg split\`. The card describes the original build; ${SPLIT_RECORD} has the present sizes.\n\n`;

/** Dropped rows lie in a folder of their own, where nothing takes them for a split. */
export function fileName(split: Split, { extension }: Format, isDropped: boolean): string {
  return `${isDropped ? `${DROPPED_FOLDER}/` : ""}${split}.${extension}`;
}

function writeLines(create: Create, name: string, lines: Iterable<string>): Hashes {
  const file = create(name);
  for (const line of lines) file.write(`${line}\n`);
  return { [name]: file.finish() };
}

/** Writes each split's rows, and those dropped from it, as they stood and in the order in which they stood. */
export function writeRows(
  create: Create,
  { texts }: Pool,
  assignment: Assignment,
  formatOf: (split: Split) => Format,
): Hashes {
  const hashes: Hashes = {};
  for (const { split } of assignment.sizes) {
    const format = formatOf(split);
    for (const isDropped of [false, true]) {
      const rows = texts.filter(
        (_, row) => assignment.splitOf[row] === split && assignment.dropped.has(row) === isDropped,
      );
      const name = fileName(split, format, isDropped);
      if (rows.length > 0)
        Object.assign(hashes, writeLines(create, name, format.header ? [format.header, ...rows] : rows));
    }
  }
  return hashes;
}

function revisedManifest(
  manifest: Manifest,
  pool: Pool,
  assignment: Assignment,
  kept: readonly number[],
  files: Hashes,
): Manifest {
  const columns = STRATUM_COLUMNS.map((name) => pool.column((file) => file.columns.get(name)));
  const pairs = tally(kept.map((row) => columns.map((column) => column[row]).join("\n")));
  const splits = Object.fromEntries(assignment.sizes.map(({ split, rows }) => [split, rows]));
  return {
    ...manifest,
    demo: undefined,
    counts: { ...manifest.counts, made: kept.length, splits },
    strata: manifest.strata.map((stratum) => ({
      ...stratum,
      pairs: pairs.get(STRATUM_COLUMNS.map((name) => stratum[name]).join("\n")) ?? 0,
    })),
    files,
  };
}

/** Carries a built benchmark's groups, card and manifest over, so that its hold-out can be audited again. */
export async function writeOrigin(
  create: Create,
  origin: Origin,
  pool: Pool,
  assignment: Assignment,
  rowHashes: Hashes,
) {
  const kept = [...assignment.splitOf.keys()].filter((row) => !assignment.dropped.has(row));
  const names = pool.column(groupsOf);
  const splitOf = new Map(kept.map((row) => [names[row], assignment.splitOf[row]]));
  const file = create(GROUPS_FILE);
  for await (const groups of readGroups(join(origin.folder, GROUPS_FILE))) {
    for (const { line: _, ...group } of groups) {
      const split = splitOf.get(group.group);
      if (split) file.write(`${JSON.stringify({ ...group, split })}\n`);
    }
  }
  const hashes: Hashes = { [GROUPS_FILE]: file.finish() };
  if (!origin.manifest) return hashes;
  const card = join(origin.folder, CARD_FILE);
  if (existsSync(card)) {
    const text = (await readText(card)).replace(CARD_NOTE, "").trimEnd();
    // The card's front matter must stay first.
    Object.assign(hashes, writeLines(create, CARD_FILE, [text.replace(/^(?=# )/m, CARD_NOTE)]));
  }
  const splits = Object.entries(rowHashes).filter(([name]) => !name.startsWith(DROPPED_FOLDER));
  const manifest = revisedManifest(origin.manifest, pool, assignment, kept, {
    ...Object.fromEntries(splits),
    ...hashes,
  });
  return { ...hashes, ...writeLines(create, MANIFEST_FILE, [JSON.stringify(manifest, null, 2)]) };
}
