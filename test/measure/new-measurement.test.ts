import { expect, test } from "vitest";
import { z } from "zod";
import { runShape } from "../../src/measure/options.js";
import { mergeRuns } from "../../src/measure/runner/merge.js";
import { runMeasurement } from "../../src/measure/runner/run.js";
import { boardFor } from "../../src/report/combine.js";
import { renderHtml } from "../../src/report/html/page.js";
import { renderMarkdown } from "../../src/report/markdown.js";

/** A measurement that the runner and the report know nothing about: the mean score of two pairs. */
const meanMeasurement = {
  kind: "mean",
  optionsSchema: z.object(runShape),
  open: async () => ({
    description: { data: { name: "two pairs", sha256: "0".repeat(64), unverified: [] } },
    cautions: [],
    texts: { sentence1: ["a b", "a b"], sentence2: ["a b", "a c d e"] },
    testRows: 2,
    baselines: [],
    ownMethod: () => undefined,
  }),
  measure: async ({ scores: [first, second] }) => ({
    mean: (first + second) / 2,
    complete: true,
    warnings: [],
    breakdowns: [],
    replicates: [first, second],
  }),
  primaryFigure: ({ mean }) => mean,
  unitCount: () => 2,
  findings: (_, { board }) => [`${board[0].name} leads.`],
  view: ({ methods }) => ({
    description: "a toy",
    measure: { name: "mean", digits: 2 },
    leaderboard: {
      table: {
        title: "Means",
        header: ["method", "mean"],
        rows: methods.map(({ name, mean }) => [name, mean.toFixed(2)]),
      },
    },
    details: [],
  }),
};

test("a new task is run, merged and reported with no change elsewhere", async () => {
  const runs = await Promise.all(
    ["jaccard", "length"].map(async (name) => (await runMeasurement(meanMeasurement, { methods: [name] })).run),
  );
  const content = { boards: mergeRuns(meanMeasurement, runs).map((run) => boardFor(meanMeasurement, run)), audits: [] };
  // (1 + 1/5) / 2 and (1 + 3/7) / 2.
  expect(renderMarkdown(content)).toContain("| jaccard | 0.60 |\n| length | 0.71 |");
  expect(renderHtml(content)).toMatch(/length leads.*Paired tests/s);
});
