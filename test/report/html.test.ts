import { join } from "node:path";
import { parseHTML } from "linkedom";
import { beforeAll, describe, expect, test } from "vitest";
import { UNVERIFIED_NOTE } from "../../src/dataset/card.js";
import { type Evaluation, evaluate } from "../../src/index.js";
import { boardFor } from "../../src/report/combine.js";
import { heatMap } from "../../src/report/html/charts/heat-map.js";
import { intervalChart } from "../../src/report/html/charts/interval-chart.js";
import { html, markupOf } from "../../src/report/html/html.js";
import { marked } from "../../src/report/html/marked.js";
import { renderHtml } from "../../src/report/html/page.js";
import { isBlind } from "../../src/report/pairs/findings.js";
import { presentedPairs } from "../../src/report/pairs/index.js";
import { differingWords, joined, spansTelling } from "../../src/report/pairs/marking.js";
import { built, folderWith, jsonl } from "../helpers.js";

const parse = (markup) => parseHTML(markup).document;
const markupFor = (...runs) => renderHtml({ boards: runs.map((run) => boardFor(presentedPairs, run)), audits: [] });
const pageOf = (...evaluations) => parse(markupFor(...evaluations));
const texts = (root, selector) => [...root.querySelectorAll(selector)].map((element) => element.textContent);
const sectionOf = (page, title) => [...page.querySelectorAll("h3")].find((h3) => h3.textContent === title).parentNode;
const marks = (text, spans) => texts(parse(markupOf(html`<p>${marked(text, joined(text, spans))}</p>`)), "mark");

test("the template escapes text, in lists too, and keeps nested markup", () => {
  expect(html`<p title="${`"'`}">${["<b>&", html`<br>`, 0, false, undefined]}</p>`.markup).toBe(
    '<p title="&#34;&#39;">&#60;b&#62;&#38;<br>0</p>',
  );
});

test.each([
  ["Owls hunt. Voles eat seeds; owls eat voles.", "owls", "voles", ["owls eat voles."]],
  ["Ras binds EGFR and PI3K. PI3K binds EGFR.", "PI3K", "EGFR", ["PI3K binds EGFR."]],
  ["Ras binds GTP, and EGFR binds PI3K. Ras needs EGFR.", "Ras", "EGFR", ["Ras needs EGFR."]],
  ["KRas binds GTP. Ras binds GTP.", "Ras", "GTP", ["Ras binds GTP."]],
  ["Tin melts. St. Louis uses C++ (old).", "St. Louis", "C++ (old)", ["St. Louis uses C++ (old)."]],
  ["Acme Inc. makes tin. Jo runs Acme Inc. Tin melts.", "Acme Inc.", "tin", ["Acme Inc. makes tin."]],
  ["Owls hunt. They eat voles.", "owls", "voles", ["They eat voles."]],
  ["锌很轻。铁结合血红素。", "铁", "血红素", ["铁结合血红素。"]],
  ["Tin melts.", "owls", "voles", []],
])("marks what tells the fact in %j", (text, head, tail, expected) => {
  expect(marks(text, spansTelling(text, [{ head, tail }]))).toEqual(expected);
});

test.each([
  ["Tin is very safe.", "tin is toxic", ["very safe"]],
  ["Flights from Rome to Oslo today", "Flights from Oslo to Rome today", ["Rome to Oslo"]],
  ["铁结合血红素", "锌结合血红素", ["铁"]],
  ["Tin melts.", "Hot tin melts.", []],
  ["Tin melts.", "Tin melts.", []],
  ["", "Tin melts.", []],
])("marks how %j differs from %j", (text, other, expected) => {
  expect(marks(text, differingWords(text, other))).toEqual(expected);
});

test("a dot chart puts dots, intervals and reference lines on one scale", () => {
  const rows = [
    { label: "a", value: 30, interval: [10, 50] },
    { label: "b", value: 20, interval: null },
  ];
  const options = { measure: "MAP", references: [{ label: "chance", value: 10 }], digits: 1 };
  const chart = parse(markupOf(intervalChart(rows, options))).querySelector(".wide");
  const [a, b] = [...chart.querySelectorAll("circle")].map((dot) => Number(dot.getAttribute("cx")));
  const [low, , high] = chart
    .querySelector("[aria-label=link] path")
    .getAttribute("d")
    .match(/[\d.]+/g)
    .map(Number);
  expect((a - low) / (high - low)).toBeCloseTo(0.5);
  expect((b - low) / (high - low)).toBeCloseTo(0.25);
  expect(Number(chart.querySelector("[aria-label=rule] line").getAttribute("x1"))).toBeCloseTo(low);
  expect(texts(chart, "text")).toContain("30.0 [10.0, 50.0]");
});

test("a heat map with many columns loses none on a narrow screen", () => {
  const columns = Array.from({ length: 30 }, (_, at) => `domain ${at}`);
  const cells = columns.map((tooltip) => ({ value: 0.7, isMarked: false, tooltip }));
  const chart = parse(markupOf(heatMap({ title: "AUC", columns, rows: [{ label: "a", cells }] })));
  expect(texts(chart, ".narrow rect title")).toEqual(columns);
  for (const cell of chart.querySelectorAll(".narrow rect"))
    expect(Number(cell.getAttribute("width"))).toBeGreaterThanOrEqual(40);
});

describe("the report", () => {
  let evaluation: Evaluation;
  let foreign: Evaluation;
  let page: Document;

  beforeAll(async () => {
    const { out } = await built({ graph: "biology", pairs: 2400 });
    const methods = [
      "tfidf",
      "jaccard",
      { name: "judge", score: ({ sentence1, sentence2 }) => Math.abs(sentence1.length - sentence2.length) < 20 },
      { name: "silent", score: () => null },
    ];
    evaluation = await evaluate({ benchmark: out, methods, resamples: 50 });
    page = pageOf(evaluation);
    const rows = jsonl([
      { sentence1: "The new drug is safe", sentence2: "The new drug is toxic", label: 0 },
      { sentence1: "Tin melts", sentence2: "Tin liquefies", label: 1 },
    ]);
    const file = join(folderWith({ "pairs.jsonl": rows }), "pairs.jsonl");
    foreign = await evaluate({ val: file, test: file, methods: ["jaccard"], resamples: 20 });
  });

  test("names its generator early, forbids scripts, and is the same each time", () => {
    const markup = markupFor(evaluation);
    expect(Buffer.from(markup).subarray(0, 500).toString()).toContain('<meta name="generator" content="semkg">');
    expect(page.querySelector("meta[http-equiv]").getAttribute("content")).toContain("script-src 'none'");
    expect(markup).not.toMatch(/<script|\ssrc=|url\(|NaN|undefined/);
    expect(markupFor(evaluation)).toBe(markup);
  });

  test("opens with the answer, and says each finding once", () => {
    expect(texts(page, ".lead")).toEqual([evaluation.findings[0]]);
    expect(evaluation.findings[0]).toMatch(/^None of the methods with a verdict can be trusted here/);
    for (const finding of evaluation.findings) expect(page.body.textContent.split(finding), finding).toHaveLength(2);
  });

  test("gives a judge's cost for each 1,000 pairs", () => {
    const usage = {
      recordedPairs: 50,
      recordedCalls: 100,
      recordedPromptTokens: 4000,
      recordedCompletionTokens: 0,
      recordedSeconds: 3,
    };
    const costly = pageOf({ ...evaluation, methods: [{ ...evaluation.methods[2], usage }] });
    expect(texts(sectionOf(costly, "Cost per 1,000 pairs"), "td")).toEqual(["judge", "2,000", "80,000", "–", "60"]);
  });

  test("draws F1 on its whole scale", () => {
    const ticks = texts(page, '[aria-label="Test F1"] .wide [aria-label="x-axis tick label"] text').map(Number);
    expect([ticks[0], ticks.at(-1)]).toEqual([0, 1]);
  });

  test("prints each stratum's AUC, and crosses the blind ones", () => {
    const strata = [...evaluation.methods.slice(0, 3), evaluation.baselines[1]].flatMap(
      ({ breakdowns }) => breakdowns.find(({ by }) => by === "perturbation").strata,
    );
    const chart = page.querySelector('[aria-label="AUC by perturbation"] .wide');
    const printed = texts(chart, "text").filter((text) => /^\d\.\d\d$/.test(text));
    expect(printed.sort()).toEqual(strata.map(({ auc }) => auc.toFixed(2)).sort());
    expect(strata.filter(isBlind).length).toBeGreaterThan(0);
    expect(chart.querySelectorAll("[aria-label=dot] path")).toHaveLength(strata.filter(isBlind).length);
  });

  test("draws no curve for verdicts, and only lists a method that scored nothing", () => {
    const captions = texts(sectionOf(page, "F1 by threshold"), "figcaption").map((text) => text.split(/\s/)[0]);
    expect(captions.sort()).toEqual(["content-words", "jaccard", "tfidf"]);
    expect(texts(page, "td")).toContain("silent (incomplete)");
    expect(texts(page, "svg").join()).not.toContain("silent");
  });

  test("shows the original before the perturbed statement, whichever came first in the pair", () => {
    const fact = { head: "owl", relation: "eats", tail: "vole", negated: false };
    const mistake = {
      id: "1",
      label: 0,
      score: 0.9,
      sentence1: "Tin melts. The owl does not eat the vole.",
      sentence2: "The owl eats the vole. Tin melts.",
      perturbedSide: 1,
      edits: [{ kind: "edge_negation", removed: [fact], added: [{ ...fact, negated: true }] }],
    };
    const slips = [{ name: "negated fact", pairs: 1, mistaken: 1, repeated: false, examples: [mistake] }];
    const methods = [{ ...evaluation.methods[0], explanation: { threshold: 0.5, slips, alarms: [] } }];
    const card = pageOf({ ...evaluation, methods }).querySelector(".mistake");
    expect(texts(card, ".edit")).toEqual(["Originalowl → eats → vole", "Changedowl → not eats → vole"]);
    expect(texts(card, "mark")).toEqual(["The owl eats the vole.", "The owl does not eat the vole."]);
  });

  test("marks an unverified stratum and says what that means", () => {
    const unverified = pageOf({ ...evaluation, data: { ...evaluation.data, unverified: ["edge_replacement"] } });
    expect(texts(unverified, ".cautions li")).toContain(UNVERIFIED_NOTE);
    expect(texts(unverified, "svg title")).toContain("edge_replacement (unverified)");
    expect(page.body.textContent).not.toContain("unverified");
  });

  test("for plain pair files, leaves out the strata and marks the differing words", () => {
    const plain = pageOf(foreign);
    expect(texts(plain, "h3")).toEqual([
      "What slips through",
      "Browse the mistakes",
      "The decision in figures",
      "Leaderboard",
      "F1 by threshold",
      "Paired tests",
      "Signatures",
      "How to read this",
    ]);
    expect(texts(plain.querySelector(".mistake"), "mark")).toEqual(["safe", "toxic"]);
    expect(texts(plain, ".cautions li").join()).toContain("share a statement with validation");
  });

  test("gives each evaluation a chapter, and each link one target", () => {
    const both = pageOf(evaluation, foreign);
    expect(texts(both, "h2")).toEqual(["benchmark", "pairs.jsonl"]);
    for (const link of both.querySelectorAll("a"))
      expect(both.querySelectorAll(link.getAttribute("href"))).toHaveLength(1);
  });
});
