import { CONVENTIONS } from "../../stats/ranking.js";
import type { MeasurementCommand } from "../measurement.js";

export const rankingCommand: MeasurementCommand = {
  kind: "ranking",
  command: "rank",
  description: "score methods by how they rank each query's candidates (default: all lexical ones)",
  resultsFile: "ranking.json",
  scoresFolder: "ranking-scores",
  rows: "candidates",
  columns: "query=question,candidate=answer,relevance=gold",
  flags: [
    ["--convention <name>", `how MAP is computed: ${CONVENTIONS.join(", ")} (default: that of the test file's format)`],
    ["--subtask <letter>", "of SemEval's XML: A, B or C (default: B)"],
    ["--ignore-identical-ids", "drop a TREC run's documents that have their query's id, as BEIR does"],
  ],
  remark: "The method `given` is the set's own order. --scores also takes SemEval prediction files and TREC runs.",
  load: async () => (await import("./measurement.js")).rankingMeasurement,
};
