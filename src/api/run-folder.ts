import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FolderBusy } from "../base/files/folder-exchange.js";
import { type OutputFile, writeFolder } from "../base/files/output-folder.js";
import { sha256 } from "../base/hash.js";
import { listed } from "../base/text.js";
import { readJsonIfValid } from "../base/validate.js";
import { Attempts } from "../measure/attempts.js";
import { measurementOfKind } from "../measure/index.js";
import type { Measurement, MethodScores } from "../measure/measurement.js";
import type { MethodRecord, RunRecord } from "../measure/results.js";
import { conclude } from "../measure/runner/conclude.js";
import { dataKey, drawsKey, editedColumns, mergeBaselines } from "../measure/runner/merge.js";
import type { Finished, FinishedMethod } from "../measure/runner/run.js";
import { readSavedScores } from "../measure/saved-scores.js";
import { fileNameOf } from "../methods/choice.js";
import { contentOf } from "../report/combine.js";
import { readableJson, savedRuns, saveReport, setAsideWarnings } from "../report/save.js";

const ATTEMPTS = 10;
const PAUSE_MILLISECONDS = 200;

const hashOf = (path: string) => (existsSync(path) ? sha256([readFileSync(path)]) : undefined);
const withoutVersion = ({ signature }: MethodRecord) => signature.replace(/\|semkg:[^|]*$/, "");
const columnsOf = ({ breakdowns }: MethodRecord) => breakdowns.map(({ by }) => by);
/** Some file systems ignore case. */
const shareFile = (first: MethodRecord, second: MethodRecord) =>
  fileNameOf(first.name).toLowerCase() === fileNameOf(second.name).toLowerCase();

function isWorse(method: MethodRecord, earlier: MethodRecord): boolean {
  return !method.complete && (earlier.complete || method.scored < earlier.scored);
}

/** The folder of `--out`, which gathers the results of all methods on one set of data. */
export class RunFolder<Run extends RunRecord> {
  readonly warnings: string[] = [];
  /** The hashes of the score files that this run wrote. */
  readonly files: Record<string, string> = {};
  /** The same for the files that cover all methods. */
  extracts?: Record<string, string>;
  readonly #attempts: Attempts;
  readonly #begun = new Set<string>();
  /** The methods that the folder had when this run began. */
  readonly #held: readonly string[];
  #legend?: { name: string; text: string; hash: string };

  constructor(
    private readonly folder: string,
    private readonly measurement: Measurement<Run>,
  ) {
    this.#attempts = new Attempts(folder, measurement.kind);
    const saved = readJsonIfValid(join(folder, measurementOfKind(measurement.kind).resultsFile), measurement.runSchema);
    this.#held = saved?.methods.map(({ name }) => name) ?? [];
  }

  /** Records an attempt at each method. From now until it is saved, no earlier result speaks for it, even in the report. */
  async begin(names: readonly string[]): Promise<void> {
    const fresh = names.filter((name) => !this.#begun.has(name));
    for (const name of fresh) {
      this.#attempts.record(name);
      this.#begun.add(name);
    }
    if (fresh.some((name) => this.#held.includes(name))) await this.writeReport();
  }

  /** The same for names that are not yet checked. A misspelt one has no result here, and leaves no trace. */
  beginAgain(names: readonly string[]): Promise<void> {
    return this.begin(names.filter((name) => this.#held.includes(name)));
  }

  async writeReport(): Promise<void> {
    this.warnings.push(
      ...(await this.#patiently(async () => saveReport(this.folder, await contentOf(await savedRuns(this.folder))))),
    );
  }

  /** Saves a method's scores and figures beside those that the folder has. Another run may be doing the same. */
  add(finished: FinishedMethod<Run>): Promise<void> {
    return this.#patiently(() => this.#add(finished));
  }

  /** Saves the files that cover all of the folder's methods, such as the sheet of mistakes. */
  writeExtracts(finished: Finished<Run>): Promise<void> {
    return this.#patiently(() => this.#writeExtracts(finished));
  }

  async #writeExtracts(finished: Finished<Run>): Promise<void> {
    const { folder, measurement } = this;
    const { resultsFile, saved, refuseIfChanged } = this.#readResults();
    const { benchmark, run } = finished;
    if (!benchmark.extracts || !saved || dataKey(measurement, saved) !== dataKey(measurement, run)) return;
    const extracts = benchmark.extracts(await this.#scoresOf(saved, finished));
    const survey = () => {
      refuseIfChanged();
      // One that was edited, as by notes in a spreadsheet, is set aside. So is one that no longer holds.
      const names = extracts.map(({ name }) => name);
      const edited = names.filter((name) => hashOf(join(folder, name)) !== saved.extracts?.[name]);
      return { names: [...edited, ...Object.keys(saved.extracts ?? {}).filter((name) => !names.includes(name))] };
    };
    const { renamed } = await writeFolder(folder, { marker: resultsFile, survey }, async (create) => {
      this.extracts = Object.fromEntries(extracts.map(({ name, parts }) => [name, writeParts(create(name), parts)]));
      create(resultsFile).write(`${readableJson({ ...saved, extracts: this.extracts })}\n`);
    });
    this.warnings.push(...setAsideWarnings(renamed));
  }

  /** The complete methods' scores: this run's from memory, and earlier ones from their files. */
  async #scoresOf(saved: Run, { benchmark, outcomes }: Finished<Run>): Promise<MethodScores<Run>[]> {
    const methods: MethodScores<Run>[] = [];
    for (const result of saved.methods.filter(({ complete }) => complete)) {
      const file = this.#scoreFileOf(result);
      const isFresh = file in this.files && this.files[file] === saved.files?.[file];
      const scored = isFresh
        ? outcomes.find(({ method }) => method.name === result.name)?.scored
        : this.#hasOwnScores(result, saved) && (await readSavedScores(join(this.folder, file)));
      if (scored && scored.scores.length === benchmark.texts.sentence1.length) methods.push({ result, scored });
    }
    return methods;
  }

  /** The saved run, and a check that no other run has replaced it since. */
  #readResults() {
    const { folder, measurement } = this;
    const { resultsFile } = measurementOfKind(measurement.kind);
    const path = join(folder, resultsFile);
    const hash = hashOf(path);
    const refuseIfChanged = () => {
      if (hashOf(path) !== hash)
        throw new FolderBusy(`${folder}: another run keeps writing here. Wait for it, or choose another folder.`);
    };
    return { resultsFile, saved: readJsonIfValid(path, measurement.runSchema), refuseIfChanged };
  }

  async #patiently<Result>(write: () => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await write();
      } catch (error) {
        if (!(error instanceof FolderBusy) || attempt === ATTEMPTS) throw error;
        await sleep(PAUSE_MILLISECONDS);
      }
    }
  }

  #scoreFileOf({ name }: MethodRecord): string {
    return `${measurementOfKind(this.measurement.kind).scoresFolder}/${fileNameOf(name)}.jsonl`;
  }

  /** It is the same for all of a run's methods. */
  #legendOf({ legend }: FinishedMethod<Run>) {
    if (legend && !this.#legend) {
      const text = legend.text();
      this.#legend = { name: legend.name, text, hash: sha256([text]) };
    }
    return this.#legend;
  }

  /** Whether a saved method's score file is still as semkg wrote it. Runs of earlier releases recorded no hashes. */
  #hasOwnScores(method: MethodRecord, { files }: Run): boolean {
    const name = this.#scoreFileOf(method);
    const hash = hashOf(join(this.folder, name));
    return hash !== undefined && hash === (files?.[name] ?? hash);
  }

  /** The saved methods that can stand beside a new one: as they are, or measured again with its draws and strata. */
  async #comparable(saved: Run, { run, remeasure }: FinishedMethod<Run>): Promise<MethodRecord[]> {
    if (dataKey(this.measurement, saved) !== dataKey(this.measurement, run)) return [];
    if (drawsKey(saved) === drawsKey(run) && editedColumns([saved, run]).length === 0) return saved.methods;
    const methods: MethodRecord[] = [];
    for (const method of saved.methods.filter((each) => this.#hasOwnScores(each, saved))) {
      const again = await remeasure(method, join(this.folder, this.#scoreFileOf(method)));
      if (!again) continue;
      methods.push(again);
      const dropped = columnsOf(method).filter((column) => !columnsOf(again).includes(column));
      if (dropped.length > 0)
        this.warnings.push(
          `${method.name} was measured again, without its figures by ${listed(dropped)}. Add --by to keep them.`,
        );
    }
    return methods;
  }

  async #add(finished: FinishedMethod<Run>): Promise<void> {
    const { folder, measurement } = this;
    const { run, scoreRows } = finished;
    const [method] = run.methods;
    const { resultsFile, saved, refuseIfChanged } = this.#readResults();
    const earlier = saved ? await this.#comparable(saved, finished) : [];
    const rival = earlier.find((each) => shareFile(each, method));
    const lost = saved?.methods.filter(({ name }) => !earlier.some((each) => each.name === name)) ?? [];
    if ((rival && isWorse(method, rival)) || (method.scored === 0 && lost.length > 0)) {
      this.#attempts.record(method.name, method.error ?? "it left too many rows unscored.");
      this.warnings.push(`${method.name} is incomplete, so ${folder} keeps its earlier result, without a verdict.`);
      return;
    }
    // The same signature can give other scores, as when another server answers to a model's name.
    const losesNothing =
      saved &&
      rival &&
      (rival.complete
        ? hashOf(join(folder, this.#scoreFileOf(rival))) === sha256(linesOf(scoreRows() ?? []))
        : withoutVersion(rival) === withoutVersion(method) && this.#hasOwnScores(rival, saved));
    const legend = this.#legendOf(finished);
    const inTheWay = [
      ...(legend &&
      (lost.length > 0 || ![legend.hash, saved?.files?.[legend.name]].includes(hashOf(join(folder, legend.name))))
        ? [legend.name]
        : []),
      ...(!saved || lost.length > 0 ? [resultsFile] : []),
      ...[...lost, ...(losesNothing ? [] : [rival ?? method, method])].map((each) => this.#scoreFileOf(each)),
    ];
    const survey = () => {
      refuseIfChanged();
      return { names: inTheWay };
    };
    const { renamed } = await writeFolder(folder, { marker: resultsFile, survey }, async (create) => {
      const others = earlier.filter((each) => each !== rival).map((each) => this.#scoreFileOf(each));
      const files = Object.fromEntries(Object.entries(saved?.files ?? {}).filter(([name]) => others.includes(name)));
      const name = this.#scoreFileOf(method);
      const rows = scoreRows();
      if (rows) this.files[name] = files[name] = writeParts(create(name), linesOf(rows));
      if (legend) {
        create(legend.name).write(legend.text);
        this.files[legend.name] = files[legend.name] = legend.hash;
      }
      const methods = rival ? earlier.map((each) => (each === rival ? method : each)) : [...earlier, method];
      const baselines = mergeBaselines(saved && earlier === saved.methods ? [saved, run] : [run]);
      create(resultsFile).write(
        `${readableJson(conclude(measurement, { ...run, methods, baselines, files, extracts: saved?.extracts }))}\n`,
      );
    });
    this.#attempts.clear(method.name);
    if (lost.length > 0)
      this.warnings.push(
        `${folder} held results of ${listed(lost.map(({ name }) => name))} that cannot be compared with these, since the data or the settings differ.`,
      );
    this.warnings.push(...setAsideWarnings(renamed));
  }
}

function* linesOf(rows: Iterable<object>) {
  for (const row of rows) yield `${JSON.stringify(row)}\n`;
}

function writeParts(file: OutputFile, parts: Iterable<string>): string {
  for (const part of parts) file.write(part);
  return file.finish();
}
