import type { MeasurementCommand } from "../measurement.js";

export const pairsCommand: MeasurementCommand = {
  kind: "evaluation",
  command: "evaluate",
  description: "score similarity methods on a benchmark (default: all lexical ones)",
  resultsFile: "results.json",
  scoresFolder: "scores",
  rows: "pairs",
  columns: "sentence1=a,sentence2=b,label=gold",
  flags: [
    ["--real <file>", "your own labelled responses, to score beside the benchmark"],
    ["--task <name>", "pairs, answers or claims (default: by the manifest or the columns)"],
    ["--min-caught <share>", "the share of wrong statements that a method must catch (default: 90%)"],
    ["--false-alarms <share>", "the share of right statements that it may reject (default: 10%)"],
    ["--threshold <name=score>", "your own threshold for a method; may repeat", true],
    ["--sample <n>", "score only about this many pairs: whole groups, stratified, drawn by --seed"],
  ],
  load: async () => (await import("./measurement.js")).pairsMeasurement,
};
