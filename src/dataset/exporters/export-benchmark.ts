import { z } from "zod";
import { explainFileError, InputError, unknownName } from "../../base/errors.js";
import { renamedWarnings } from "../../base/files/claim.js";
import { writeFolder } from "../../base/files/output-folder.js";
import { VERSION } from "../../base/package.js";
import type { Watch } from "../../base/progress.js";
import { strictObject, validate } from "../../base/validate.js";
import { MANIFEST_FILE, type Manifest, readManifest } from "../manifest.js";
import { EXPORT_RECORD, exportClaim } from "./claim.js";
import type { Exporter } from "./exporter.js";
import { EXPORTERS } from "./index.js";

export interface ExportOptions extends Watch {
  /** The folder of a benchmark that semkg built. */
  benchmark: string;
  /** A format's name, such as huggingface, mteb, triplets or csv. */
  format: string;
  out: string;
  /** Replace an export that is in `out`. */
  force?: boolean;
}

export interface ExportResult {
  out: string;
  format: string;
  files: { name: string; rows?: number; sha256: string }[];
  warnings: string[];
}

const optionsSchema = strictObject("option", {
  benchmark: z.string().min(1, "name a benchmark's folder."),
  format: z.string(),
  out: z.string().min(1, "name a folder to write."),
  force: z.boolean().default(false),
});

async function manifestOf(folder: string): Promise<Manifest> {
  const manifest = await readManifest(folder).catch((error: unknown) => {
    throw explainFileError(error, folder);
  });
  if (manifest) return manifest;
  throw new InputError(`${folder} has no ${MANIFEST_FILE} of semkg's. Name a folder that semkg build wrote.`);
}

/** Two tasks may each have an exporter of one name. */
function exporterFor(format: string, folder: string, { settings }: Manifest): Exporter {
  const namesOf = (exporters: readonly Exporter[]) => [...new Set(exporters.map(({ name }) => name))];
  const task = settings.task ?? "pairs";
  const fitting = EXPORTERS.filter((exporter) => exporter.task === (task === "ranking" ? task : "pairs"));
  const exporter = fitting.find(({ name }) => name === format);
  if (exporter) return exporter;
  if (!namesOf(EXPORTERS).includes(format)) throw new InputError(unknownName("format", format, namesOf(EXPORTERS)));
  throw new InputError(
    `${folder} is a ${task} benchmark, which the format ${format} does not take. Formats that do: ${namesOf(fitting).join(", ") || "none"}.`,
  );
}

export async function writeExport(
  { onProgress, signal, ...options }: ExportOptions,
  cardOf: (manifest: Manifest) => Promise<string>,
): Promise<ExportResult> {
  const { benchmark: folder, format, out, force } = validate(optionsSchema, options);
  const manifest = await manifestOf(folder);
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const card = () => cardOf(manifest);
  const planned = await exporterFor(format, folder, manifest).files({
    folder,
    manifest,
    warn,
    card,
    onProgress,
    signal,
  });
  const names = planned.map(({ name }) => name);
  const { result: files, renamed } = await writeFolder(out, exportClaim(folder, names, force), async (create) => {
    const written: ExportResult["files"] = [];
    for (const { name, write } of planned) {
      const file = create(name);
      written.push({ name, rows: await write(file), sha256: file.finish() });
    }
    const record = { tool: "semkg", version: VERSION, format, seed: manifest.seed, source: manifest.files };
    create(EXPORT_RECORD).write(`${JSON.stringify({ ...record, files: written }, null, 2)}\n`);
    return written;
  });
  warnings.push(...renamedWarnings(renamed));
  return { out, format, files, warnings };
}
