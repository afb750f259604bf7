import { csvLine } from "../../base/formats/csv.js";
import type { Extract, MethodScores } from "../../measure/measurement.js";
import type { LabelledSplit, PairData } from "../../measure/pairs/data.js";
import type { Evaluation } from "../../measure/pairs/results.js";
import { SOURCE_LENGTH } from "../../measure/source-length.js";
import { isMistaken, placedSplits } from "./wrong-rows.js";

/** Excel holds 32,767 characters in a cell, and spills the rest into rows of their own. */
const LONGEST_CELL = 30_000;

const TEXT_COLUMNS: [string, (split: LabelledSplit) => readonly string[] | undefined][] = [
  ["question", ({ questions }) => questions],
  ["sentence1", ({ sentence1 }) => sentence1],
  ["sentence2", ({ sentence2 }) => sentence2],
  ["context", ({ contexts }) => contexts],
];

const fitted = (text = "") =>
  text.length <= LONGEST_CELL ? text : `${text.slice(0, LONGEST_CELL).replace(/\p{Surrogate}/gu, "")}…`;

function* linesOf(methods: readonly MethodScores<Evaluation>[], data: PairData) {
  const splits = placedSplits(data);
  const strata = [...new Set([...data.breakdowns.keys(), ...data.strata.keys()])].filter(
    (name) => data.test.columns.has(name) && name !== SOURCE_LENGTH,
  );
  const texts = TEXT_COLUMNS.filter(([, of]) => splits.some(({ split }) => of(split)));
  const ofMethods = methods.flatMap(({ result: { name }, scored }) => [
    `${name} score`,
    ...(scored.reasons ? [`${name} reason`] : []),
  ]);
  // The BOM makes spreadsheets read it as UTF-8.
  yield `\ufeff${csvLine(["split", "id", "label", ...ofMethods, ...strata, ...texts.map(([name]) => name)])}`;
  for (const placed of splits) {
    const { name, split, start } = placed;
    for (const [row, label] of split.truth.entries()) {
      const erred = methods.map((method) => isMistaken(method, placed, row));
      if (!erred.includes(true)) continue;
      const cells: (string | number)[] = [name, split.ids[row], label];
      for (const [at, { scored }] of methods.entries()) {
        const score = scored.scores[start + row];
        cells.push(erred[at] ? (Number.isNaN(score) ? "no score" : score) : "");
        if (scored.reasons) cells.push((erred[at] && scored.reasons[start + row]) || "");
      }
      for (const by of strata) cells.push(fitted(split.columns.get(by)?.[row]));
      for (const [, of] of texts) cells.push(fitted(of(split)?.[row]));
      yield csvLine(cells);
    }
  }
}

/** A row for each pair that some method got wrong, so that long texts stand once. A method's cells are filled where it did. */
export function mistakeSheet(methods: readonly MethodScores<Evaluation>[], data: PairData): Extract {
  return { name: "mistakes.csv", parts: linesOf(methods, data) };
}
