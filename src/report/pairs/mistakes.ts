import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { cumsum } from "d3-array";
import { getOrCreate, groupBy } from "../../base/collections.js";
import { compareText } from "../../base/text.js";
import { readGroups } from "../../dataset/group-file.js";
import { GROUPS_FILE } from "../../dataset/manifest.js";
import { sourcesOf } from "../../dataset/pair-file.js";
import { spanIn } from "../../dataset/passages.js";
import type { Outcome } from "../../measure/measurement.js";
import type { LabelledSplit, PairData } from "../../measure/pairs/data.js";
import { ALWAYS_SIMILAR, type Evaluation, type Mistake } from "../../measure/pairs/results.js";
import { LONG_SOURCE, wordCount } from "../../measure/source-length.js";
import type { Scored } from "../../methods/method.js";
import { explain } from "./explain.js";

/** How many real rows of each label are kept as examples, and in how many characters. */
const DISAGREEMENTS = { most: 50, room: 50_000 };

const spanAt = (row: number, test: LabelledSplit) => spanIn(test.sentence2[row], test.columns.get("span")?.[row]);

function counterpartOf(row: number, test: LabelledSplit): string | undefined {
  const alike = [test.units, test.sentence1, sourcesOf(test), test.questions ?? []];
  const twin = test.truth.findIndex(
    (label, other) => label === 1 && alike.every((cells) => cells[other] === cells[row]),
  );
  const span = twin < 0 ? undefined : spanAt(twin, test);
  return span && test.sentence2[twin].slice(...span);
}

/** What it takes to show a long response or source. */
function longParts(row: number, test: LabelledSplit): Pick<Mistake, "source" | "span" | "counterpart"> {
  const [source, span] = [sourcesOf(test)[row], spanAt(row, test)];
  const words = wordCount(source);
  const chunks = test.chunks?.[row] ?? (words >= LONG_SOURCE ? [source] : undefined);
  return {
    source: chunks && { words, chunks },
    span,
    counterpart: span && test.truth[row] === 0 ? counterpartOf(row, test) : undefined,
  };
}

function mistakeAt(row: number, scores: Float64Array, { test, task }: PairData): Mistake {
  const graph1 = test.truth[row] === 0 ? test.columns.get("graph1")?.[row] : undefined;
  return {
    id: test.ids[row],
    label: test.truth[row],
    score: scores[row],
    sentence1: test.sentence1[row],
    sentence2: test.sentence2[row],
    question: test.questions?.[row],
    task: task === "pairs" ? undefined : task,
    perturbation: test.columns.get("perturbation")?.[row],
    perturbedSide: graph1 === "perturbed" ? 1 : graph1 === "original" ? 2 : undefined,
    ...(task !== "pairs" && longParts(row, test)),
  };
}

/** Adds what was changed, from a built benchmark's groups. `mistakes` are keyed by their test rows. */
async function addEdits(mistakes: ReadonlyMap<number, Mistake>, { manifest, test }: PairData): Promise<void> {
  const path = join(dirname(test.path), GROUPS_FILE);
  const edited = [...mistakes].filter(([, { perturbedSide, span }]) => perturbedSide && !span);
  if (edited.length === 0 || !manifest || !existsSync(path)) return;
  const wanted = groupBy(edited, ([row]) => test.groups?.[row] ?? "");
  const mayMatter = (text: string) => wanted.has(/"group":\s*"([^"]*)"/.exec(text)?.[1] ?? "");
  for await (const rows of readGroups(path, mayMatter)) {
    for (const { group, edits, aliases } of rows) {
      const ends = edits
        .flatMap(({ removed, added }) => [...removed, ...added])
        .flatMap(({ head, tail }) => [head, tail]);
      for (const [, mistake] of wanted.get(group) ?? [])
        Object.assign(mistake, { edits, aliases: aliases.filter(({ name }) => ends.includes(name)) });
    }
  }
}

/** The real rows on which a method and the label differ, shortest first. They are the last to be scored. */
function disagreementsIn(real: LabelledSplit, { scores, reasons }: Scored, threshold: number, data: PairData) {
  const first = scores.length - real.truth.length;
  const own = scores.subarray(first);
  const size = (row: number) =>
    real.sentence1[row].length + real.sentence2[row].length + (real.contexts?.[row].length ?? 0);
  return ["passed, but labelled wrong", "rejected, but labelled right"].flatMap((name, label) => {
    const rows = [...own.keys()].filter((row) => real.truth[row] === label && !Number.isNaN(own[row]));
    const mistaken = rows
      .filter((row) => Number(own[row] >= threshold) !== label)
      .sort((a, b) => size(a) - size(b) || compareText(real.ids[a], real.ids[b]));
    const ends = cumsum(mistaken, (row) => size(row) + (reasons?.[first + row]?.length ?? 0));
    const examples = mistaken
      .filter((_, at) => at === 0 || (at < DISAGREEMENTS.most && ends[at] <= DISAGREEMENTS.room))
      .map((row) => ({ ...mistakeAt(row, own, { ...data, test: real }), reason: reasons?.[first + row] }));
    return mistaken.length > 0 ? { name, pairs: rows.length, mistaken: mistaken.length, examples } : [];
  });
}

/** Gives a method's result the explanation of its decision, with examples of its mistakes. */
export async function addMistakes({ scored, result }: Outcome<Evaluation>, data: PairData): Promise<void> {
  if (result.name === ALWAYS_SIMILAR || !result.decision) return;
  const testScores = scored.scores.subarray(data.val.truth.length);
  const shown = new Map<number, Mistake>();
  const show = (row: number) =>
    getOrCreate(shown, row, () => ({
      ...mistakeAt(row, testScores, data),
      reason: scored.reasons?.[data.val.truth.length + row],
    }));
  result.explanation = explain(result.decision, scored.scores, data, show);
  const real = data.testIsReal ? data.test : data.real;
  if (real) result.explanation.disagreements = disagreementsIn(real, scored, result.decision.threshold, data);
  await addEdits(shown, data);
}
