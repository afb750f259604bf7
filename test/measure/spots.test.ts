import { join } from "node:path";
import { expect, it } from "vitest";
import { check, evaluate } from "../../src/index.js";
import { folderWith, jsonl } from "../helpers.js";

/** Of 400 groups, 20 are denials, 25 vary in format (the denials among them) and 20 others are from the night shift. */
function rowsOf(split) {
  return Array.from({ length: 800 }, (_, row) => {
    const [group, label] = [row >> 1, row % 2];
    const shift = group >= 380 ? "night" : "day";
    return {
      group: `${split} ${group}`,
      label,
      sentence1: `Item ${group} of ${split}.`,
      sentence2: `It is ${group < 20 ? "not " : ""}${label ? "right" : "wrong"} by ${shift}, says ${split} ${group}.`,
      claim_type: group < 20 ? "denial" : "one_fact",
      variation: group < 25 ? "format" : "wording",
      shift,
    };
  });
}

async function judged(score, more = {}) {
  const benchmark = folderWith({ "val.jsonl": jsonl(rowsOf("val")), "test.jsonl": jsonl(rowsOf("test")) });
  const out = join(folderWith({}), "run");
  const methods = [{ name: "j", score: ({ sentence2 }) => score(sentence2) }];
  const { findings, methods: results } = await evaluate({ benchmark, methods, resamples: 20, out, ...more });
  return { findings, ...results[0], reasons: (await check({ run: out })).methods[0].reasons };
}

it("fails a judge that rejects every denial, and blames no stratum that only shares their pairs", async () => {
  const { decision, explanation, findings, reasons } = await judged((text) => text.includes("is right"));
  expect(decision).toMatchObject({
    verdict: "fails",
    falseAlarms: 0.05,
    falseAlarmSpots: [
      { by: "claim_type", value: "denial", falseAlarms: 1, explained: false },
      { by: "variation", value: "format", falseAlarms: 0.8, explained: true },
    ],
  });
  expect(findings[1]).toBe("j stumbles on denials (100% of right statements rejected).");
  expect(reasons).toEqual(["It stumbles on denials, where it rejects 100% of right statements."]);
  expect(explanation.alarms.filter(({ mistaken }) => mistaken > 0).map(({ name }) => name)).toEqual(["denials"]);
});

it("names each of two causes, one of them in a column of the user's", async () => {
  const { reasons } = await judged((text) => text.includes("is right by day"), { by: ["shift"] });
  expect(reasons).toEqual([
    "It stumbles on denials, where it rejects 100% of right statements.",
    "It stumbles on the shift “night”, where it rejects 100% of right statements.",
  ]);
});

it("names only the cause of misses too", async () => {
  const { decision, reasons } = await judged((text) => !text.includes("is wrong"));
  expect(decision.blindSpots.map(({ value }) => value)).toEqual(["denial", "format"]);
  expect(reasons).toEqual(['It has a blind spot at the claim type "denial", where it catches 0%.']);
});
