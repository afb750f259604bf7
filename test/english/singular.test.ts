import { expect, it } from "vitest";
import { singular } from "../../src/base/words/singular.js";
import { singularOf } from "../../src/english/inflect.js";

it.each([
  ["categories", "category"],
  ["cookies", "cookie"],
  ["headaches", "headache"],
  ["diagnoses", "diagnosis"],
  ["theses", "thesis"],
  ["buses", "bus"],
  ["people", "person"],
  ["status", "status"],
])("gives a table and a label the same singular of %s", (plural, one) => {
  expect([singular(plural), singularOf(plural)]).toEqual([one, one]);
});

it("leaves a label's word alone unless the dictionary confirms its singular", () => {
  expect(["sagas", "upregulates", "data", "news"].map(singularOf)).toEqual(["saga", "upregulates", "data", "news"]);
  expect(singular("open orderlines")).toBe("open orderline");
});
