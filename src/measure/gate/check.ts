import { z } from "zod";
import { InputError, unknownName } from "../../base/errors.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { formatCount } from "../../base/text.js";
import { shareSchema, strictObject, validate } from "../../base/validate.js";
import { unscoredNotes } from "../pairs/cautions.js";
import { DEFAULT_LIMITS, type Decision, policyOf } from "../pairs/decision.js";
import { decideRun } from "../pairs/real.js";
import { type MethodResult, unscoredCount } from "../pairs/results.js";
import { labelsOf, type SavedPairs } from "../pairs/saved-pairs.js";
import { compare, sizeWarnings } from "./compare.js";
import { realWarnings, verdictReasons } from "./reasons.js";
import { type Decided, mistakesOf } from "./regressions.js";
import { SavedRun } from "./saved-run.js";

const checkSchema = strictObject("option", {
  run: z.string({ error: "name a folder that evaluate wrote." }),
  baseline: z.string().optional(),
  methods: z.array(z.string()).min(1, "name at least one method.").optional(),
  minCaught: shareSchema.optional(),
});

export type CheckOptions = z.input<typeof checkSchema> & Watch;

interface FailingPair {
  id: string;
  label: number;
  /** NaN where the pair got no score, as for the next. */
  before: number;
  after: number;
  sentence1?: string;
  sentence2?: string;
  /** Why the method now scores it so, in its own words. */
  reason?: string;
}

export interface CheckedMethod {
  name: string;
  passed: boolean;
  /** Why it did not pass. */
  reasons: string[];
  decision?: Decision;
  /** The decision in the baseline. */
  before?: Decision;
  /** Where it got worse: the test pairs that it got right in the baseline and wrong now, with both scores. */
  newlyFailing: FailingPair[];
}

export interface CheckResult {
  passed: boolean;
  methods: CheckedMethod[];
  warnings: string[];
}

const namesIn = ({ results, unfinished }: SavedRun) => [...results.methods, ...unfinished].map(({ name }) => name);
const methodIn = ({ results }: SavedRun, name: string) => results.methods.find((method) => method.name === name);

/** Why a folder has no result of a method that counts, though the method was run there. */
function incompleteness(run: SavedRun, name: string, what: string): string[] {
  const method = methodIn(run, name);
  const problem = method?.outdated ? method.error : run.unfinished.find((attempt) => attempt.name === name)?.problem;
  if (problem) return [`${what} is incomplete. ${problem}`];
  if (!method || method.complete) return [];
  const [all, unscored] = [
    method.total + method.validation.total + (method.realRows?.total ?? 0),
    unscoredCount(method),
  ];
  const extent =
    unscored > 0
      ? `${formatCount(all - unscored)} of ${formatCount(all)} pairs were scored.`
      : "every pair has a score, but the method was stopped before its end.";
  return [`${what} is incomplete: ${extent}${method.error ? ` The cause: ${method.error}` : ""}`];
}

/** The decision from the saved scores, under the run's own policy unless another minimum is asked for. */
async function decided(run: SavedRun, method: MethodResult, pairs: SavedPairs, minCaught?: number): Promise<Decided> {
  const { scores, reasons } = await run.scoresOf(method.name);
  const policy = policyOf(method.decision) ?? DEFAULT_LIMITS;
  return {
    scores,
    reasons,
    decision: decideRun(scores, labelsOf(pairs), { ...policy, minCaught: minCaught ?? policy.minCaught }),
  };
}

async function checkAlone(run: SavedRun, method: MethodResult, minCaught?: number): Promise<Partial<CheckedMethod>> {
  const isSettled = method.decision && minCaught === undefined;
  const decision = isSettled ? method.decision : (await decided(run, method, await run.pairs(), minCaught)).decision;
  return { decision, reasons: decision ? verdictReasons(decision) : [] };
}

async function checkAgainst(
  run: SavedRun,
  method: MethodResult,
  baseline: SavedRun,
  earlier: MethodResult,
  minCaught?: number,
): Promise<Partial<CheckedMethod>> {
  const pairs = await run.pairs();
  const labels = labelsOf(pairs);
  const [before, after] = [
    await decided(baseline, earlier, pairs, minCaught),
    await decided(run, method, pairs, minCaught),
  ];
  const { regressions, reasons } = compare(before, after, labels);
  const [wasWrong, isWrong] = [before, after].map((each) => mistakesOf(each, labels));
  const { ids, sentence1, sentence2 } = pairs.test;
  // The strata that fell furthest come first.
  const worst = regressions.toSorted((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
  const rows = [...new Set(worst.flatMap((regression) => [...regression.rows]))];
  const scoreOf = ({ scores }: Decided, row: number) => scores[pairs.val.labels.length + row];
  return {
    decision: after.decision,
    before: before.decision,
    reasons: [...new Set([...reasons, ...(minCaught === undefined ? [] : verdictReasons(after.decision))])],
    newlyFailing: rows
      .filter((row) => isWrong(row) > wasWrong(row))
      .map((row) => ({
        id: ids[row],
        label: pairs.test.labels[row],
        before: scoreOf(before, row),
        after: scoreOf(after, row),
        sentence1: sentence1?.[row],
        sentence2: sentence2?.[row],
        reason: after.reasons?.[pairs.val.labels.length + row],
      })),
  };
}

async function checkMethod(
  name: string,
  run: SavedRun,
  baseline: SavedRun | undefined,
  minCaught?: number,
): Promise<Partial<CheckedMethod>> {
  const gaps = [
    ...incompleteness(run, name, "The run"),
    ...(baseline ? incompleteness(baseline, name, "The baseline") : []),
  ];
  if (gaps.length > 0) return { reasons: gaps };
  const [method, earlier] = [methodIn(run, name), baseline && methodIn(baseline, name)];
  if (!method)
    return {
      before: earlier?.decision,
      reasons: [
        "The baseline has it, but the run does not. Evaluate it under this name, or leave it out with --method.",
      ],
    };
  if (baseline && earlier) return checkAgainst(run, method, baseline, earlier, minCaught);
  const { decision, reasons = [] } = await checkAlone(run, method, minCaught);
  const asNew = baseline && reasons.length > 0 ? ["The baseline does not have it, so it must meet the target."] : [];
  return { decision, reasons: [...asNew, ...reasons] };
}

/** The methods to check: those asked for, which must be in one of the runs, or else all. */
function chosenNames(runs: readonly SavedRun[], asked: readonly string[] | undefined): string[] {
  const known = [...new Set(runs.flatMap(namesIn))];
  const absent = asked?.find((name) => !known.includes(name));
  if (absent !== undefined) throw new InputError(`${runs[0].folder}: ${unknownName("method", absent, known)}`);
  return asked ? [...new Set(asked)] : known;
}

/** The gate. Alone or new, a method must have the verdict `meets`. Against a baseline, it must not have got worse. */
export async function check({ onProgress, signal, ...options }: CheckOptions): Promise<CheckResult> {
  const { methods: asked, minCaught, ...folders } = validate(checkSchema, options);
  const run = await SavedRun.open(folders.run);
  const baseline = folders.baseline === undefined ? undefined : await SavedRun.open(folders.baseline);
  if (baseline && baseline.results.data.sha256 !== run.results.data.sha256)
    throw new InputError(
      `${run.folder} and ${baseline.folder} are runs on different data. Evaluate both on one benchmark, with the same --sample and --real.`,
    );
  const names = chosenNames(baseline ? [run, baseline] : [run], asked);
  const methods: CheckedMethod[] = [];
  for (const name of names) {
    await checkIn({ onProgress, signal }, { stage: "Checking methods", done: methods.length, total: names.length });
    const { reasons = [], newlyFailing = [], ...decisions } = await checkMethod(name, run, baseline, minCaught);
    methods.push({ name, passed: reasons.length === 0, reasons, ...decisions, newlyFailing });
  }
  const wasCompared = methods.some(({ before, decision }) => before && decision);
  const warnings = [
    ...run.results.methods.filter(({ name }) => names.includes(name)).flatMap(unscoredNotes),
    ...methods.flatMap(({ name, decision }) => realWarnings(name, decision)),
    ...(wasCompared ? sizeWarnings(labelsOf(await run.pairs())) : []),
  ];
  return { passed: methods.every(({ passed }) => passed), methods, warnings };
}
