import { openPairs, pairsMeasurement } from "../../measure/pairs/measurement.js";
import type { Evaluation } from "../../measure/pairs/results.js";
import type { Presented } from "../view.js";
import { pairFindings } from "./findings.js";
import { mistakeSheet } from "./mistake-sheet.js";
import { addMistakes } from "./mistakes.js";
import { promptExamples } from "./prompt-examples.js";
import { evaluationView } from "./view.js";

export const presentedPairs: Presented<Evaluation> = {
  ...pairsMeasurement,
  // Examples need the pairs themselves, so they are chosen while the benchmark is open.
  async open(options) {
    const benchmark = await openPairs(options);
    return {
      ...benchmark,
      extracts: (methods) => [mistakeSheet(methods, benchmark.data), ...promptExamples(methods, benchmark.data)],
      async elaborate(outcome, earlier) {
        await benchmark.elaborate?.(outcome, earlier);
        await addMistakes(outcome, benchmark.data);
      },
    };
  },
  findings: pairFindings,
  view: evaluationView,
};
