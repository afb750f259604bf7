import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../base/errors.js";
import type { Claim } from "../base/files/claim.js";
import { renamedWarnings } from "../base/files/claim.js";
import { checkFolder, writeFolder, writeNewFile } from "../base/files/output-folder.js";
import { sha256 } from "../base/hash.js";
import { checkIn, type Watch } from "../base/progress.js";
import { validate } from "../base/validate.js";
import { benchmarkClaim } from "../dataset/benchmark-folder.js";
import { datasetCard } from "../dataset/card.js";
import { CARD_FILE, MANIFEST_FILE, type Manifest, REJECTS_FILE } from "../dataset/manifest.js";
import { codesWarning } from "../graph/coded-names.js";
import type { Estimate } from "../llm/usage.js";
import { loadDomains, type RowNote } from "./load-domain.js";
import type { ModelWriting } from "./model/writing.js";
import { type BuildConfig, buildSchema, type ParsedConfig } from "./options.js";
import { planBuild } from "./plan.js";
import { resolveSettings } from "./resolve-settings.js";
import { templateGroups } from "./schedule/template-groups.js";
import { explainImbalance, explainShortfall } from "./shortfall.js";
import { summarise } from "./summary.js";
import { taskOf } from "./tasks/index.js";
import { fewerPairsWarning, manifestWarnings } from "./warnings.js";
import { jsonLine, writeGroups } from "./write-groups.js";

export type BuildOptions = BuildConfig & Watch;

export interface Built {
  out: string;
  manifest: Manifest;
  warnings: string[];
  /** For each table, a sentence that says what a row was taken to be. Empty unless a graph comes from wide tables. */
  rows: RowNote[];
  /** Three of the benchmark's statements that give facts as the source has them. */
  examples: string[];
  /** Set if most of a graph's entities have codes for names. */
  hasCodesForNames?: true;
  /** Calls and tokens, if a model was used. */
  usage?: Record<string, number>;
}

async function prepare(options: ParsedConfig, watch: Watch) {
  // Faulty settings are refused before a large graph is read.
  resolveSettings(options);
  const prompt =
    options.writerPrompt &&
    (await (await import("./model/writer-prompt.js")).readWriterPrompt(options.writerPrompt, options.writer));
  const loaded = await loadDomains(options, watch);
  await checkIn(watch, { stage: "Splitting the graph", done: 0 });
  const { settings, progress } = planBuild(options, loaded);
  if (settings.writing && prompt) settings.writing.promptSha256 = sha256([prompt]);
  const writing =
    settings.writing &&
    new (await import("./model/writing.js")).ModelWriting(progress, settings, settings.writing, prompt);
  return { loaded, settings, progress, writing };
}

/** What a build would send to a model server at the least. No call is made. */
export async function estimateBuild(config: BuildConfig): Promise<(Estimate & { name: string })[]> {
  const options = validate(buildSchema, config);
  const { writing } = await prepare(options, {});
  return writing ? [{ name: "If every statement passes at once", ...(await writing.estimate()) }] : [];
}

/** The rejects of a build that failed are the only clue to why, so they are saved beside where it would have been. */
async function saveRejects(out: string, { rejects, passRates }: ModelWriting): Promise<string> {
  const lines = rejects.map(jsonLine);
  const path = `${resolve(out)}.rejects-${sha256(lines).slice(0, 8)}.jsonl`;
  if (!existsSync(path)) await writeNewFile(path, lines);
  const rates = Object.entries(passRates).map(([kind, { checked, passed }]) => `${kind} ${passed} of ${checked}`);
  return `\nPassed the round trip: ${rates.join(", ")}. The rejects are in ${path}.`;
}

/** For a caller with its own rule of what may be replaced, and fields in the manifest by which it knows its own. */
interface Ownership {
  claim?: Claim;
  stamp?: Partial<Manifest>;
}

export async function build({ onProgress, signal, ...config }: BuildOptions, owner: Ownership = {}): Promise<Built> {
  const watch = { onProgress, signal };
  const options = validate(buildSchema, config);
  const { out } = options;
  const claim = owner.claim ?? benchmarkClaim(options.force === true);
  checkFolder(out, claim);
  const { loaded, settings, progress, writing } = await prepare(options, watch);
  const model = writing && (await import("./model/access.js")).modelAccess(options, watch);
  const checkerWarning = model && (await writing.tryChecker(model.write, watch));
  const groups =
    writing && model ? writing.groups(model.write, watch) : templateGroups(progress, settings, options.workers);

  const { result, renamed } = await writeFolder(out, claim, async (create) => {
    const { files, examples } = await writeGroups(groups, settings, create, watch);
    const summary = { ...summarise(loaded, progress, settings), passRates: writing?.passRates };
    const shortfall = explainShortfall(progress, summary, settings);
    if (shortfall) {
      const rejects = writing?.rejects.length ? await saveRejects(out, writing) : "";
      throw new InputError(shortfall + rejects + (checkerWarning ? `\n${checkerWarning}` : ""));
    }
    for (const [name, parts] of Object.entries({
      [CARD_FILE]: [datasetCard(summary, taskOf(settings).card)],
      ...(writing && { [REJECTS_FILE]: writing.rejects.map(jsonLine) }),
    })) {
      const file = create(name);
      for (const part of parts) file.write(part);
      files[name] = file.finish();
    }
    const manifest: Manifest = { ...summary, ...owner.stamp, files };
    create(MANIFEST_FILE).write(`${JSON.stringify(manifest, null, 2)}\n`);
    return { manifest, examples };
  });
  const { manifest, examples } = result;
  // No table can have every kind of edit, so that is worth a warning only where the kinds were asked for.
  const ofTables = loaded.filter(({ domain }) => domain.columns.isFromTable);
  const mayLack = options.perturbations ? [] : ofTables.map(({ domain }) => domain.name);
  const warnings = [...loaded.flatMap((domain) => domain.warnings), ...manifestWarnings(manifest, mayLack)];
  const { asked, made } = manifest.counts;
  if (options.pairs !== undefined && made < asked)
    warnings.push(fewerPairsWarning(manifest.counts, taskOf(settings).pairsPerGroup));
  const imbalance = explainImbalance(progress, manifest, settings);
  if (imbalance) warnings.push(imbalance);
  if (checkerWarning) warnings.push(checkerWarning);
  if (writing?.caveat) warnings.push(writing.caveat);
  warnings.push(...renamedWarnings(renamed));
  const hasCodesForNames = loaded.some(({ domain }) => codesWarning(domain.index)) || undefined;
  const rows = ofTables.flatMap((domain) => domain.rows);
  return { out, manifest, warnings, rows, examples, hasCodesForNames, usage: model?.usage };
}
