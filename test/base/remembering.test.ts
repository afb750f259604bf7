import fc from "fast-check";
import { expect, it } from "vitest";
import { HashNumbering } from "../../src/base/hash-numbering.js";
import { rememberingNumbered, rememberingRecent } from "../../src/base/recent.js";

it("numbers hashes as a Map would, however many", () => {
  const hashes = [0, -1, ...fc.sample(fc.integer(), { numRuns: 3000, seed: 1 })];
  const [numbering, expected] = [new HashNumbering(), [...new Set(hashes)]];
  for (const hash of [...hashes, ...hashes]) expect(numbering.numberOf(hash)).toBe(expected.indexOf(hash));
});

it("keeps apart numbers that share a slot", () => {
  const doubled = rememberingNumbered((number) => 2 * number);
  expect([0, 2 ** 20, 0, 2 ** 20].map(doubled)).toEqual([0, 2 ** 21, 0, 2 ** 21]);
});

it("computes once for a text that recurs soon, and again after many others", () => {
  let calls = 0;
  const upper = rememberingRecent((text) => {
    calls++;
    return text.toUpperCase();
  });
  expect([..."abacdefghijklmna"].map(upper).join("")).toBe("ABACDEFGHIJKLMNA");
  expect(calls).toBe(15);
});
