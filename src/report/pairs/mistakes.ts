import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { getOrCreate, groupBy } from "../../base/collections.js";
import { readGroups } from "../../dataset/group-file.js";
import { GROUPS_FILE } from "../../dataset/manifest.js";
import { sourcesOf } from "../../dataset/pair-file.js";
import { spanIn } from "../../dataset/passages.js";
import type { Outcome } from "../../measure/measurement.js";
import type { LabelledSplit, PairData } from "../../measure/pairs/data.js";
import { ALWAYS_SIMILAR, type Evaluation, type Mistake } from "../../measure/pairs/results.js";
import { LONG_SOURCE, wordCount } from "../../measure/source-length.js";
import { explain } from "./explain.js";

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
  await addEdits(shown, data);
}
