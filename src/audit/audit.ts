import { basename, resolve } from "node:path";
import { z } from "zod";
import { InputError, unknownName } from "../base/errors.js";
import { nameOfSource } from "../base/formats/records.js";
import { VERSION } from "../base/package.js";
import type { Watch } from "../base/progress.js";
import { oneOf, seedSchema, strictObject, validate } from "../base/validate.js";
import { HOLDOUTS } from "../dataset/manifest.js";
import { PAIR_TASKS } from "../dataset/pair-task.js";
import { SUBTASKS } from "../dataset/semeval-xml.js";
import { findSplitFiles } from "../dataset/split-files.js";
import { modelOptionsSchema } from "../llm/model-options.js";
import { splitChoiceShape } from "../measure/options.js";
import { methodChoiceSchema } from "../methods/choice.js";
import { DEFAULT_SIMILARITY } from "../stats/near-duplicates/index.js";
import { PAIR_CHECKS } from "./checks/index.js";
import { costOfLeakage } from "./cost.js";
import { AUDIT_VERSION, type Audit } from "./finding.js";
import { type Judged, runChecks } from "./judge.js";
import { NO_QUESTIONS } from "./questions.js";
import { loadSubject } from "./subject.js";
import { TRIPLE_CHECKS } from "./triples/checks.js";
import { loadTriples } from "./triples/load.js";

const share = "give a number from 0 to 1.";

const auditOptionsSchema = strictObject("option", {
  ...splitChoiceShape,
  seed: seedSchema.default("1"),
  triples: z.boolean().optional(),
  task: oneOf("task", PAIR_TASKS).optional(),
  questionModel: z.string().optional(),
  subtask: oneOf("subtask", SUBTASKS).optional(),
  holdout: oneOf("hold-out", HOLDOUTS).optional(),
  templates: z.array(z.string()).optional(),
  by: z.array(z.string()).optional(),
  similarity: z
    .number({ error: share })
    .min(0.5, "give a number from 0.5 to 1.")
    .max(1, share)
    .default(DEFAULT_SIMILARITY),
  limits: z.record(z.string(), z.number({ error: share }).min(0, share).max(1, share)).default({}),
  models: modelOptionsSchema.optional(),
  methods: z.array(methodChoiceSchema).optional(),
  /** Runs only the checks that can fail. */
  quick: z.boolean().optional(),
});

export type AuditConfig = z.input<typeof auditOptionsSchema>;

export async function runAudit(config: AuditConfig, watch: Watch): Promise<{ audit: Audit; judged: Judged[] }> {
  const { limits, methods, triples, ...given } = validate(auditOptionsSchema, config);
  const warnings = new Set<string>();
  const options = { ...given, ...watch, warn: (warning: string) => void warnings.add(warning) };
  const names = (triples ? TRIPLE_CHECKS : PAIR_CHECKS).map(({ name }) => name);
  const stray = Object.keys(limits).find((name) => !names.includes(name));
  if (stray) throw new InputError(`--limit: ${unknownName("check", stray, names)}`);
  if (triples && methods)
    throw new InputError("Methods score pairs of statements, so they cannot be used with --triples.");

  const files = await findSplitFiles(options, ["test"]);
  options.encoding = files.encoding;
  let splits: Audit["splits"];
  let judged: Judged[];
  if (triples) {
    const subject = await loadTriples(files.paths, options);
    splits = subject.described;
    judged = await runChecks(TRIPLE_CHECKS, subject, limits, watch);
  } else {
    const subject = await loadSubject(files, options);
    if (options.questionModel && !subject.hasQuestions) options.warn(NO_QUESTIONS);
    const absent = options.by?.find((column) => !subject.strata.includes(column));
    if (absent)
      throw new InputError(`--by: ${unknownName("column", absent, subject.splits[0].file.header?.cells ?? [])}`);
    splits = subject.splits.map(({ name, file, size }) => ({ split: name, file: file.path, rows: size }));
    judged = await runChecks(
      PAIR_CHECKS.filter(({ severity }) => !options.quick || severity === "fail"),
      subject,
      limits,
      watch,
    );
  }
  if (splits.length === 1) options.warn("There is one split only, so nothing was checked for leakage.");
  const cost = methods ? await costOfLeakage(methods, files.paths, judged, options) : [];
  const findings = judged.map(({ finding }) => finding);
  const audit: Audit = {
    formatVersion: AUDIT_VERSION,
    tool: "semkg",
    kind: "audit",
    version: VERSION,
    name: basename(resolve(options.benchmark ?? nameOfSource(files.paths.test ?? ""))),
    passed: findings.every(({ verdict }) => verdict !== "fail"),
    splits,
    findings,
    cost,
    warnings: [...warnings],
  };
  return { audit, judged };
}
