import { getOrCreate, sortedRecord } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { Watch } from "../../base/progress.js";
import type { Manifest } from "../../dataset/manifest.js";
import { isRejection } from "../../dataset/rejection.js";
import { twoModels } from "../../llm/two-models.js";
import { type Estimate, guessTokens } from "../../llm/usage.js";
import { HEAD, TAIL } from "../../wording/forms/form.js";
import type { WritingJob, Written } from "../../wording/model/job.js";
import { offeredRelations, offeredTypes } from "../../wording/model/offered-terms.js";
import { POOL_SIZES, promptFor } from "../../wording/model/write-group.js";
import type { Statements } from "../../wording/surface/matching.js";
import type { Domain } from "../domain.js";
import type { SplitProgress, StratumProgress } from "../schedule/progress.js";
import { drawingHere, Schedule } from "../schedule/schedule.js";
import type { Settings } from "../settings.js";
import type { EditedSubgraph } from "../stratum.js";
import { digestOf, type Group } from "../tasks/group.js";
import { castOf, pairGroup, withStatements } from "../tasks/pairs.js";
import { drawTrials, judgeChecker, type Trial } from "./checker-trial.js";

/** Groups that are worded at once. It is fixed, so that the benchmark does not depend on how many calls run together. */
const GROUPS_PER_ROUND = 64;
/** A stratum is given up after this many groups in a row fail, since each failure is paid for. */
const PATIENCE = 5;
const CALLS_PER_CHECK = 2;

type Writing = NonNullable<Settings["writing"]>;
type Write = (task: WritingJob) => Promise<Written>;

/** All are awaited even if one fails, so that every answer that was paid for reaches the cache. */
async function allAnswered(calls: readonly Promise<Written>[]): Promise<Written[]> {
  await Promise.allSettled(calls);
  return Promise.all(calls);
}

function termsOf({ index, vocabulary: { relations, relationOf } }: Domain): Pick<WritingJob, "types" | "relations"> {
  const mainTypes = [...new Set(index.typeOf)].sort((a, b) => a - b);
  return {
    types: mainTypes.flatMap((type) => index.types[type] ?? []),
    relations: index.labels.map((label, position) => {
      const { id, inverses, symmetric, forms } = relations[relationOf[position]];
      const key = Math.min(id, ...inverses);
      return {
        label,
        meaning: forms[0].replace(HEAD, "HEAD").replace(TAIL, "TAIL"),
        key,
        order: symmetric ? 0 : key === id ? 1 : -1,
      };
    }),
  };
}

/** Makes groups whose statements a model writes or checks, and keeps the account of what passed. */
export class ModelWriting {
  readonly rejects: (Written["rejects"][number] & { perturbation: string; facts: WritingJob["original"] })[] = [];
  /** Set if the cache answered without the server confirming its model. */
  caveat?: string;
  readonly #rates = new Map<string, { checked: number; passed: number }>();
  readonly #schedule: Schedule<{ subgraph: EditedSubgraph; task: WritingJob }>;
  readonly #trials: Trial[];
  readonly #terms = new Map<Domain, ReturnType<typeof termsOf>>();

  constructor(
    progress: readonly SplitProgress[],
    settings: Settings,
    private readonly writing: Writing,
    private readonly prompt?: string,
  ) {
    const makeGroup = (subgraph: EditedSubgraph) => {
      const withTask = (statements?: Statements) => ({ subgraph, task: this.#taskFor(subgraph, statements) });
      if (!writing.writer) return withStatements(subgraph, settings, withTask);
      return { digest: digestOf(subgraph, [subgraph.original, subgraph.perturbed], settings), word: withTask };
    };
    this.#schedule = new Schedule(progress, settings, drawingHere(settings, makeGroup));
    const strata = progress.flatMap((ofSplit) => ofSplit.strata.map(({ stratum }) => stratum));
    this.#trials = drawTrials(strata, settings);
  }

  get passRates(): NonNullable<Manifest["passRates"]> {
    return sortedRecord(this.#rates);
  }

  /** Tries the checker on statements with known facts, and throws if it passes a wrong one. May return a warning. */
  async tryChecker(write: Write, { onProgress }: Watch): Promise<string | undefined> {
    let done = 0;
    const report = () => onProgress?.({ stage: "Trying the checker", done: ++done, total: this.#trials.length });
    const results = await allAnswered(this.#trials.map((trial) => write(this.#trialTask(trial)).finally(report)));
    for (const result of results) this.#noteAnswerers(result);
    return judgeChecker(this.writing.checker, this.#trials, results);
  }

  async *groups(write: Write, { onProgress }: Watch): AsyncGenerator<Group> {
    const failures = new Map<StratumProgress, number>();
    let done = 0;
    for (;;) {
      const round = [];
      while (round.length < GROUPS_PER_ROUND) {
        const scheduled = await this.#schedule.next();
        if (!scheduled) break;
        round.push(scheduled);
      }
      if (round.length === 0) return;
      const report = () => onProgress?.({ stage: "Groups through the model", done: ++done });
      const results = await allAnswered(round.map(({ group }) => write(group.task).finally(report)));
      for (const [at, scheduled] of round.entries()) {
        const { ofStratum, group } = scheduled;
        const { outcome } = results[at];
        this.#noteAnswerers(results[at]);
        this.#account(ofStratum.stratum.perturbation.name, group.task, results[at]);
        const failuresInARow = isRejection(outcome) ? (failures.get(ofStratum) ?? 0) + 1 : 0;
        failures.set(ofStratum, failuresInARow);
        ofStratum.ranOut ||= failuresInARow >= PATIENCE;
        if (isRejection(outcome)) this.#schedule.giveBack(scheduled, outcome);
        else {
          this.#schedule.keep(scheduled);
          yield pairGroup(group.subgraph, outcome);
        }
      }
    }
  }

  /** The cost if every statement passed at once and nothing were cached. A check's two prompts are guessed at. */
  async estimate(): Promise<Estimate> {
    const estimate = { calls: 0, cachedAnswers: 0, promptTokens: 0 };
    const add = (task: WritingJob, statements: number) => {
      const writingTokens = guessTokens(promptFor(task, "original", 0));
      const terms = guessTokens(offeredTypes(task) + offeredRelations(task, ""));
      estimate.calls += statements * (CALLS_PER_CHECK + (task.writer ? 1 : 0));
      estimate.promptTokens += statements * (terms + writingTokens * (task.writer ? 2 : 1));
    };
    for (const trial of this.#trials) add(this.#trialTask(trial), 1);
    for await (const { task } of this.#schedule.all()) add(task, task.writer ? 2 * POOL_SIZES[task.surface][0] : 4);
    return estimate;
  }

  /** Puts them in the settings, for the manifest. A queue's workers may each have another model behind one name. */
  #noteAnswerers({ answeredBy, caveat }: Written): void {
    this.caveat = caveat;
    for (const role of ["writer", "checker"] as const) {
      const [earlier, name] = [this.writing.answeredBy?.[role], answeredBy?.[role]];
      if (earlier && name && earlier !== name) throw new InputError(twoModels([earlier, name]));
      if (name) this.writing.answeredBy = { ...this.writing.answeredBy, [role]: name };
    }
  }

  #account(perturbation: string, task: WritingJob, { checked, rejects }: Written): void {
    const rate = getOrCreate(this.#rates, perturbation, () => ({ checked: 0, passed: 0 }));
    rate.checked += checked;
    rate.passed += checked - rejects.filter(({ statement }) => statement !== "").length;
    this.rejects.push(...rejects.map((reject) => ({ perturbation, ...reject, facts: task[reject.graph] })));
  }

  #trialTask({ subgraph, statement, facts, aliases }: Trial): WritingJob {
    const original = subgraph.stratum.split.domain.named(facts);
    return { ...this.#taskFor(subgraph), writer: undefined, trial: statement, original, perturbed: [], aliases };
  }

  /** `statements` are those of the templates, if the model only checks. */
  #taskFor(subgraph: EditedSubgraph, statements?: Statements): WritingJob {
    const { stratum, original, perturbed } = subgraph;
    const { domain } = stratum.split;
    const { answeredBy: _, ...asked } = this.writing;
    return {
      ...asked,
      prompt: this.prompt,
      surface: stratum.surface,
      original: domain.named(original),
      perturbed: domain.named(perturbed),
      statements,
      aliases: castOf(subgraph).spellingsIn(statements ?? []).aliases,
      ...getOrCreate(this.#terms, domain, () => termsOf(domain)),
    };
  }
}
