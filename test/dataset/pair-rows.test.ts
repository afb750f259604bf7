import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { labelledPairs, readPairFile } from "../../src/dataset/pair-file.js";
import { findSplitFiles } from "../../src/dataset/split-files.js";
import { cli } from "../cli.js";
import { fileWith, folderWith, tsv } from "../helpers.js";

const HEADER = ["sentence1", "sentence2", "label"];
const PAIR = ["Tin melts early.", "Tin melts soon.", 1];
const labelled = (labels) =>
  tsv([HEADER, ...labels.map((label, at) => [`Owl ${at} flies.`, `Owl ${at} glides.`, label])]);

async function read(content, options = {}) {
  const warnings = [];
  const all = { ...options, warn: (warning) => warnings.push(warning) };
  const { file, truth } = labelledPairs(await readPairFile(fileWith("pairs.csv", content), all), all);
  return { seconds: file.sentence2, truth: [...truth], warnings: warnings.join("\n") };
}

describe("a similar label", () => {
  test.each([
    [["Same", "other", "-", "opposite"], ["same"], [1, 0, 0]],
    [
      ["a", "b", "c"],
      ["a", "c"],
      [1, 0, 1],
    ],
    [["0.0", 1, -1, 2], ["0"], [1, 0, 0]],
    [[-1, 1], ["1"], [0, 1]],
  ])("turns %j with %j into %j", async (labels, similarLabel, truth) => {
    expect((await read(labelled(labels), { similarLabel })).truth).toEqual(truth);
  });

  test("is offered for categories, and refused if no row has it", async () => {
    const content = labelled(["same", "other"]);
    await expect(read(content)).rejects.toThrow(/"same".*"other" with --similar-label/);
    await expect(read(content, { similarLabel: ["sane"] })).rejects.toThrow(/no row is labelled sane.*"same"/);
  });

  test("does not make a missing gold label dissimilar for want of another", async () => {
    await expect(read(labelled(["same", "-"]), { similarLabel: ["same"] })).rejects.toThrow("line 3");
  });

  test("is a flag of evaluate", async () => {
    const content = labelled(["same", "other", "opposite", "-"]);
    const folder = folderWith({ "val.tsv": content, "test.tsv": content });
    const { stdout } = await cli(["evaluate", folder, "--method", "jaccard", "--similar-label", "same", "--json"]);
    expect(JSON.parse(stdout).data.test).toMatchObject({ pairs: 3, positives: 1 });
  });
});

test.each([[["Total", "", 1]], [["TOTAL:", 40, 17]], [["", "Grand total", "50%"]], [["Total", 2]]])(
  "%j is a row of totals",
  async (row) => {
    const { truth, warnings } = await read(tsv([HEADER, PAIR, PAIR, row]));
    expect(truth).toEqual([1, 1]);
    expect(warnings).toContain("line 4: a row of totals");
  },
);

test.each([[["total", "sum", 0]], [["average", "3", 0]]])("%j is a pair", async (row) => {
  expect((await read(tsv([HEADER, PAIR, row]))).truth).toEqual([1, 0]);
});

test("a header that is repeated in another spelling is no pair", async () => {
  expect((await read(`${HEADER}\n${PAIR}\n"Sentence1","Sentence2","Label"\n${PAIR}\n`)).truth).toEqual([1, 1]);
});

test("cells after the statements are passed over only in a file without a header", async () => {
  const rows = [
    ["captions", "set", "2012test", "0001", "4.500", "A kite rises.", "A kite goes up."],
    ["captions", "set", "2012test", "0004", "0.250", '"Ice is thin.', "The bus is late."],
    ["captions", "set", "2012test", "0007", "1.000", "Rye is a grain.", "Rye is a town."],
    ["forum", "answers", "2016", "0009", "5.000", "Oil the hinge.", "Put oil on it.", "A forum", "Another forum"],
  ];
  expect(await read(tsv(rows), { labelCutoff: 4 })).toEqual({
    seconds: ["A kite goes up.", "The bus is late.", "Rye is a town.", "Put oil on it."],
    truth: [1, 0, 0, 1],
    warnings: expect.stringContaining("in 1 row, first on line 4"),
  });
  const header = ["genre", "file", "year", "number", "score", "sentence1", "sentence2"];
  await expect(read(tsv([header, ...rows]))).rejects.toThrow("9 cells instead of 7");
});

test.each([
  [["a_trial.txt", "a_test.txt"], "a_trial.txt", /is read as the val split/],
  [["a_trial.txt", "a_dev.txt", "a_test.txt"], "a_dev.txt", /passed over a_trial.txt/],
  [["drug_trial_test.txt"], undefined, /^$/],
])("of %j, validation is %s", async (names, val, warning) => {
  const warnings = [];
  const benchmark = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
  const { paths } = await findSplitFiles({ benchmark, warn: (text) => warnings.push(text) }, ["test"]);
  expect(paths.val && basename(paths.val)).toBe(val);
  expect(warnings.join()).toMatch(warning);
});
