import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { readPairFile } from "../../src/dataset/pair-file.js";
import { audit, dryRun, evaluate } from "../../src/index.js";
import { lengthBins } from "../../src/measure/source-length.js";
import { unseenShare } from "../../src/methods/local/tokenize.js";
import { joinWarnings, wordWarning } from "../../src/methods/warnings.js";
import { folderWith, jsonl } from "../helpers.js";

const PLACES = ["early", "middle", "late"];
const filler = (words) => "word ".repeat(words).trim();

/** Groups of a right and a wrong claim. Sources have 154, 304 or 604 words, and every size has every place. */
function rowsOf(split) {
  return Array.from({ length: 180 }, (_, at) => at).flatMap((at) => {
    const chunks = [`<script>${split}${at}</script> weighs 5 kg.`, filler([150, 300, 600][Math.floor(at / 60)])];
    const opening = `**${split}${at}**\n\n- It weighs `;
    return [1, 0].map((label) => ({
      id: `${split}-${at}-${label}`,
      group: `${split}-${at}`,
      sentence1: chunks.join("\n\n"),
      sentence2: `${opening}${label ? 5 : 7} kg.\n- That is all.`,
      label,
      perturbation: "wrong_total",
      claim_type: "list",
      position: PLACES[at % 3],
      tone: at % 2 ? "plain" : "",
      chunks,
      span: [opening.length, opening.length + 4],
    }));
  });
}

const benchmark = folderWith({ "val.jsonl": jsonl(rowsOf("val")), "test.jsonl": jsonl(rowsOf("test")) });
const given = [];
/** Notices every error, but only against a source of under 400 words. */
const tiring = (pair) => given.push(pair) && (pair.chunks[1].length > 2000 || pair.sentence2.includes("5 kg"));
const out = join(benchmark, "run");
const run = await evaluate({ benchmark, methods: [{ name: "tiring", score: tiring }], out, resamples: 100 });
const decision = run.methods[0].decision;
const page = parseHTML(readFileSync(join(out, "report.html"), "utf8")).document;

const read = (rows) => readPairFile(join(folderWith({ "rows.jsonl": jsonl(rows) }), "rows.jsonl"));
const caughtBy = (by) =>
  decision.caughtBy.find((column) => column.by === by)?.strata.map(({ value, caught }) => [value, caught]);
const texts = (root, selector) => [...root.querySelectorAll(selector)].map((element) => element.textContent);

test("what is caught is given by the source's length, which shows the blind spot", () => {
  expect(caughtBy("source_length")).toEqual([
    ["100-199", 1],
    ["200-399", 1],
    ["400-799", 0],
  ]);
  expect(decision.blindSpots[0]).toMatchObject({ by: "source_length", value: "400-799", wrong: 60 });
});

test("an empty cell is no stratum, and neither are chunks and spans", () => {
  expect(caughtBy("tone")).toEqual([["plain", 2 / 3]]);
  expect([caughtBy("chunks"), caughtBy("span")]).toEqual([undefined, undefined]);
});

test("a method gets the chunks, and nothing that tells the label", () => {
  expect(Object.keys(given[0])).toEqual(["id", "sentence1", "sentence2", "chunks"]);
  expect(given.every(({ chunks, sentence1 }) => chunks.join("\n\n") === sentence1)).toBe(true);
});

test("a list of chunks that the source does not hold is passed over", async () => {
  const rows = [{ sentence1: "Tin melts.", sentence2: "It melts.", label: 1, chunks: ["the label is 1"] }];
  expect((await read(rows)).chunks).toBeUndefined();
});

test("ragas's passages are chunks", async () => {
  const rows = [{ user_input: "Does it?", response: "Yes.", reference: "Yes.", retrieved_contexts: ["A b.", "C d."] }];
  expect((await read(rows)).chunks).toEqual([["A b.", "C d."]]);
});

test("the page marks the error, and folds the source with its chunks apart, as text", () => {
  const card = page.querySelector(".mistake");
  expect(texts(card, "mark")).toEqual(["7 kg"]);
  expect(texts(card, ".counterpart")).toEqual(["A right response has5 kg"]);
  expect(texts(card, ".statement")[0]).toContain("**\n\n- It weighs");
  expect(texts(card, "details:not([open]) summary")).toEqual(["Source 604 words in 2 chunks"]);
  expect(texts(card, ".chunk")[0]).toMatch(/^<script>/);
  expect(page.querySelector("script")).toBeNull();
});

test("the page draws what is caught by length and by place", () => {
  const labels = [...page.querySelectorAll(".reach [role=img]")].map((chart) => chart.getAttribute("aria-label"));
  expect(labels).toContain("Caught by words in the source. 100-199: 100%, 200-399: 100%, 400-799: 0%");
  expect(labels).toContain("Caught by place of the error. early: 67%, middle: 67%, late: 67%");
});

test("the pairs that are saved for check hold only the start of a long source", () => {
  const { sentence1 } = JSON.parse(readFileSync(join(out, "scored-pairs.json"), "utf8")).test;
  expect(sentence1[0]).toBe(`${rowsOf("test")[0].sentence1.slice(0, 600)}…`);
});

test("the audit takes the place of the error as a stratum", async () => {
  expect(JSON.stringify(await audit({ benchmark }))).toContain('"position=late"');
});

test("a dry run gives the tokens by length", async () => {
  const [{ byLength, promptTokens }] = await dryRun("evaluate", {
    benchmark,
    methods: ["judge:any"],
    models: { baseUrl: "http://localhost/v1" },
  });
  expect(byLength.map(({ words, pairs }) => [words, pairs])).toEqual([
    ["100-199", 240],
    ["200-399", 240],
    ["400-799", 240],
  ]);
  expect(byLength.reduce((total, bin) => total + bin.promptTokens, 0)).toBe(promptTokens);
});

test("bins of length double, and one bin is no stratum", () => {
  expect(lengthBins([0, 99, 100, 199, 200, 3199, 3200].map(filler))).toEqual([
    "0-99",
    "0-99",
    "100-199",
    "100-199",
    "200-399",
    "1600-3199",
    "3200+",
  ]);
  expect(lengthBins(["a", "b c"])).toBeUndefined();
});

test("a warning says how much of the truncated pairs a model did not see", () => {
  const unseen = unseenShare([
    { ids: [1, 2, 3], isTruncated: true, cut: 4 },
    { ids: [1], isTruncated: false },
  ]);
  const warnings = [unseen, 0.1].map((share) => ({ kind: "truncated" as const, count: 1, limit: 3, unseen: share }));
  expect(wordWarning(joinWarnings(warnings)[0])).toMatch(/^2 pairs .* on average 30(\.0)?% of their tokens\.$/);
});
