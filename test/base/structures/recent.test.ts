import { expect, it } from "vitest";
import { rememberingRecent } from "../../../src/base/structures/recent.js";

it("computes once for a text that recurs soon, and again after many others", () => {
  let calls = 0;
  const upper = rememberingRecent((text) => {
    calls++;
    return text.toUpperCase();
  });
  expect([..."abacdefghijklmna"].map(upper).join("")).toBe("ABACDEFGHIJKLMNA");
  expect(calls).toBe(15);
});
