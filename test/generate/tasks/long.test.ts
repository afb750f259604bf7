import { describe, expect, it } from "vitest";
import { range, tally } from "../../../src/base/collections.js";
import { rounded } from "../../../src/generate/tasks/long/derive/rounding.js";
import { built, fileWith } from "../../helpers.js";

const SYLLABLES = ["ka", "lo", "mi", "nu", "pe", "ra", "si", "to", "vu", "ze"];
const nameOf = (n) => `B${[...String(100 + n)].map((digit) => SYLLABLES[digit]).join("")}`;

/** Firms whose profit is their revenue less their costs. */
function firms(count) {
  const rows = range(count).map((n) => {
    const [revenue, costs] = [50_021 + ((n * 7919) % 90_001), 10_007 + ((n * 3571) % 30_011)];
    const sector = ["mining", "retail", "banking", "farming"][n % 4];
    const others = [1 + ((n * 37) % count), 1900 + ((n * 13) % 110), `${(3 + ((n * 17) % 400) / 10).toFixed(1)}%`];
    return [nameOf(n), sector, `$${revenue}`, `$${costs}`, `$${revenue - costs}`, ...others, 53 + ((n * 131) % 977)];
  });
  const header = "Firm,Sector,Revenue,Costs,Profit,Rank,Founded,Growth,Employees";
  return fileWith("firms.csv", [header, ...rows.map(String)].join("\n"));
}

it.each([
  ["11463", 3, "11500"],
  ["-0.04567", 2, "-0.046"],
  ["1961", 3, "1960"],
  ["1961", 2, undefined],
  ["9961", 2, undefined],
  ["1250", 2, undefined],
  ["4200", 2, undefined],
])("rounds %s to %i digits as %s", (amount, digits, expected) => {
  expect(rounded({ kind: "quantity", amount, unit: "" }, digits)?.amount).toBe(expected);
});

describe.each(["answers", "claims"])("long %s", async (task) => {
  const { pairs, groups } = await built({ graph: firms(80), task, pairs: 320, workers: 1 });
  const long = pairs.filter(({ length }) => length === "long");
  const assertions = groups.flatMap(({ responses = [] }) => responses.flatMap((response) => response.assertions));
  const relationsOf = (suits) => [...new Set(assertions.filter(suits).map(({ relation }) => relation))].sort();

  it("are three quarters of the rows, with `unsupported` as the commonest error", () => {
    expect(long).toHaveLength(240);
    const [[commonest]] = [...tally(long.map(({ perturbation }) => perturbation))].sort((a, b) => b[1] - a[1]);
    expect(commonest).toBe("unsupported");
  });

  it("come as twins that differ only within their spans", () => {
    const around = ({ group, sentence2, span }) =>
      [group, sentence2.slice(0, span[0]), sentence2.slice(span[1])].join("|");
    const withLabel = (label) =>
      long
        .filter((row) => row.label === label)
        .map(around)
        .sort();
    expect(withLabel(0)).toEqual(withLabel(1));
  });

  it("withhold no amount that can be worked out from two that are shown", () => {
    const money = ["revenue", "costs", "profit"];
    const withheld = groups.filter(({ edits }) => /unsupported|missed_refusal/.test(edits[0].kind));
    expect(withheld.length).toBeGreaterThan(10);
    for (const { original, edits } of withheld) {
      const [{ head, relation }] = edits[0].added;
      const shown = original.filter((fact) => fact.head === head).map((fact) => fact.relation);
      expect(shown).not.toContain(relation);
      if (money.includes(relation)) expect(shown.filter((other) => money.includes(other)).length).toBeLessThan(2);
    }
  });

  it("add up only money, and compare no ranks", () => {
    const summed = relationsOf(({ operation }) => operation === "sum");
    expect(summed.length).toBeGreaterThan(0);
    expect(["costs", "profit", "revenue"]).toEqual(expect.arrayContaining(summed));
    expect(relationsOf(({ kind }) => kind === "total" || kind === "extreme")).not.toContain("rank");
    expect(relationsOf(({ kind }) => kind === "total")).not.toContain("growth");
  });
});

it("falls back to short rows where the source is too small, and says so", async () => {
  const graph = fileWith(
    "prices.csv",
    ["Name,Price", ...range(16).map((n) => `${nameOf(n)},$${11 + 3 * n}`)].join("\n"),
  );
  const { pairs, warnings } = await built({ graph, task: "claims", length: "long", pairs: 16 });
  expect(new Set(pairs.map(({ length }) => length))).toEqual(new Set(["short"]));
  expect(warnings.join()).toContain("0 of 16 rows are long");
});

it("refuses a length for a task that has one, and a long kind of error for short rows", async () => {
  await expect(built({ graph: "general", length: "long" })).rejects.toThrow("has rows of one length");
  const options = { graph: "general", task: "claims", length: "short", perturbations: "unsupported" };
  await expect(built(options)).rejects.toThrow('has no perturbation "unsupported"');
});
