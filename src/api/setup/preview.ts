import { z } from "zod";
import { InputError, unknownName } from "../../base/errors.js";
import { writeNewFile } from "../../base/files/output-folder.js";
import { csvLine } from "../../base/formats/csv.js";
import type { Watch } from "../../base/progress.js";
import { foldLabel } from "../../base/text.js";
import { validate } from "../../base/validate.js";
import type { GroupRow, NamedFact } from "../../dataset/rows.js";
import { loadDomains, settingsFor } from "../../generate/load-domain.js";
import { type BuildConfig, buildSchema } from "../../generate/options.js";
import { planBuild } from "../../generate/plan.js";
import { drawingHere, Schedule } from "../../generate/schedule/schedule.js";
import { pairGroup, pairsOf, withStatements } from "../../generate/tasks/pairs.js";
import { groupRow } from "../../generate/write-groups.js";
import { type RelationSample, sampleSentences } from "./sentences.js";

const GROUPS_TO_SHOW = 3;
const GROUPS_TO_REVIEW = 50;

const previewSchema = z.object({
  groups: z.int({ error: "give a whole number." }).min(0).optional(),
  sheet: z.string().optional(),
  only: z.array(z.string()).optional(),
});

export type PreviewOptions = Partial<BuildConfig> & z.input<typeof previewSchema> & Watch;

interface PreviewGroup extends GroupRow {
  /** Two wordings of the original graph, then two of the perturbed one. */
  statements: string[];
}

export interface Preview {
  samples: RelationSample[];
  groups: PreviewGroup[];
  warnings: string[];
}

export function showFact({ head, relation, tail, negated }: NamedFact): string {
  return `${head} | ${negated ? "NOT " : ""}${relation} | ${tail}`;
}

const SHEET_HEADER = [
  "group",
  "perturbation",
  "original statement",
  "perturbed statement",
  "facts removed",
  "facts added",
  "original facts",
  "reads well?",
  "meaning differs?",
  "entities, facts or relations to exclude",
];

function sheetRow({ group, statements, edits, original }: PreviewGroup): string[] {
  const list = (facts: readonly NamedFact[]) => facts.map(showFact).join("\n");
  const changes = [list(edits.flatMap(({ removed }) => removed)), list(edits.flatMap(({ added }) => added))];
  return [group, edits[0].kind, statements[0], statements[2], ...changes, list(original), "", "", ""];
}

async function firstGroups(
  { settings, progress }: ReturnType<typeof planBuild>,
  wanted: number,
): Promise<PreviewGroup[]> {
  const draw = drawingHere(settings, (subgraph) =>
    withStatements(subgraph, settings, (statements) => ({ subgraph, statements })),
  );
  const schedule = new Schedule(progress, settings, draw, ({ statements }) => pairsOf(statements));
  const groups: PreviewGroup[] = [];
  for await (const { subgraph, statements } of schedule.all()) {
    groups.push({ ...groupRow(pairGroup(subgraph, statements), groups.length + 1), statements });
    if (groups.length === wanted) break;
  }
  return groups;
}

/** Sample sentences, and the first groups that a build with these options would make. Only the review sheet is written. */
export async function preview({
  onProgress,
  signal,
  groups: asked,
  sheet,
  only,
  ...config
}: PreviewOptions): Promise<Preview> {
  const { groups: wanted = sheet ? GROUPS_TO_REVIEW : only ? 0 : GROUPS_TO_SHOW } = validate(previewSchema, {
    groups: asked,
    sheet,
    only,
  });
  const options = validate(buildSchema, { ...config, out: "." });
  const loaded = await loadDomains(options, { onProgress, signal });
  const settings = settingsFor(options, loaded);
  const domains = loaded.map(({ domain }) => domain);
  const warnings = loaded.flatMap((domain) => domain.warnings);
  const all = domains.flatMap((domain) => sampleSentences(domain, settings.seed));
  const samples = only ? chosen(all, only) : all;
  const groups = wanted > 0 ? await firstGroups(planBuild(options, loaded), wanted) : [];
  if (groups.length < wanted)
    warnings.push(
      `Only ${groups.length} of ${wanted} groups could be made. \`semkg build\` says why, and what would help.`,
    );
  // The BOM makes spreadsheets read it as UTF-8.
  if (sheet)
    await writeNewFile(sheet, ["\ufeff", ...[SHEET_HEADER, ...groups.map(sheetRow)].map((cells) => csvLine(cells))]);
  return { samples, groups, warnings };
}

function chosen(samples: RelationSample[], only: readonly string[]): RelationSample[] {
  const known = samples.map(({ relation }) => relation);
  return only.flatMap((name) => {
    const found = samples.filter(({ relation }) => foldLabel(relation) === foldLabel(name));
    if (found.length === 0) throw new InputError(`--only: ${unknownName("relation", name, known)}`);
    return found;
  });
}
