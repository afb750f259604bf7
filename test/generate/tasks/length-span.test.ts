import { expect, it } from "vitest";
import { LengthSpan } from "../../../src/generate/tasks/ranking/length-span.js";

/** A graph stands for its own wording. */
const writer = { plainWording: (graph) => graph };
const graphs = (...lengths) => lengths.map((length) => "x".repeat(length));

it.each([
  [100, 115, false],
  [130, 100, true],
  [100, 0, true],
])("tells whether lengths of %i and %i are too far apart", (first, second, isTooWide) => {
  expect(new LengthSpan(writer, graphs(first, second)).isTooWide).toBe(isTooWide);
});

it("takes in all of some graphs or none, and holds later ones to those it took", () => {
  const span = new LengthSpan(writer, graphs(100, 100));
  const offers = [graphs(92, 120), graphs(108), graphs(92)];
  expect(offers.map((offer) => span.admit(offer))).toEqual([false, true, false]);
});
