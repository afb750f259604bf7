import { z } from "zod";
import { csvLine } from "../base/csv.js";
import { writeNewFile } from "../base/output-folder.js";
import type { Watch } from "../base/progress.js";
import { validate } from "../base/validate.js";
import { type GroupRow, groupSchema, type NamedFact } from "../dataset/rows.js";
import { drawing } from "../generate/draw.js";
import { cutDomains } from "../generate/holdout/index.js";
import { groupId, withId } from "../generate/lines.js";
import { loadDomains } from "../generate/load-domain.js";
import { type BuildConfig, buildSchema } from "../generate/options.js";
import { groupLines, templateGroup } from "../generate/pair-group.js";
import { planQuotas } from "../generate/quota.js";
import { Schedule } from "../generate/schedule.js";
import { resolveSettings } from "../generate/settings.js";
import { type RelationSample, sampleSentences } from "./sentences.js";

const GROUPS_TO_SHOW = 3;
const GROUPS_TO_REVIEW = 50;

const previewSchema = z.object({
  groups: z.int({ error: "give a whole number." }).min(0).optional(),
  sheet: z.string().optional(),
});

export type PreviewOptions = Partial<BuildConfig> & z.input<typeof previewSchema> & Watch;

export interface PreviewGroup extends GroupRow {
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

/** Sample sentences, and the first groups that a build with these options would make. Only the review sheet is written. */
export async function preview({
  onProgress,
  signal,
  groups: asked,
  sheet,
  ...config
}: PreviewOptions): Promise<Preview> {
  const { groups: wanted = sheet ? GROUPS_TO_REVIEW : GROUPS_TO_SHOW } = validate(previewSchema, {
    groups: asked,
    sheet,
  });
  const options = validate(buildSchema, { ...config, out: "." });
  const settings = resolveSettings(options);
  const { domains, warnings } = await loadDomains(options, { onProgress, signal });
  const groups: PreviewGroup[] = [];
  const schedule = () =>
    new Schedule(planQuotas(cutDomains(domains, settings), settings), settings, drawing(settings, templateGroup));
  for await (const made of wanted > 0 ? schedule().all() : []) {
    const { group } = withId(groupLines(made), groupId(groups.length + 1));
    const row = groupSchema.parse(JSON.parse(Buffer.from(group).toString()));
    if (groups.push({ ...row, statements: made.statements }) === wanted) break;
  }
  if (groups.length < wanted)
    warnings.push(
      `Only ${groups.length} of ${wanted} groups could be made. \`semkg build\` says why, and what would help.`,
    );
  // The BOM makes spreadsheets read it as UTF-8.
  if (sheet)
    await writeNewFile(sheet, ["\ufeff", ...[SHEET_HEADER, ...groups.map(sheetRow)].map((cells) => csvLine(cells))]);
  return { samples: domains.flatMap((domain) => sampleSentences(domain, settings.seed)), groups, warnings };
}
