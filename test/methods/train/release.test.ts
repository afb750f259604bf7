import { join } from "node:path";
import { expect, it } from "vitest";
import { methodNamed } from "../../../src/methods/index.js";
import { ROOT } from "../../helpers.js";

// Computed from the model's weights by a separate implementation in Python 3.11.7. Never train this model again.
const PINNED = [
  ["How do I rent a car?", "where can I hire a car", 0.6088648],
  ["How do I rent a car?", "which bank is best", 0.4505976],
  ["Zebras graze", "Quokkas smile", 0.4944944],
];

it("scores with a model of format 1 as it always did", async () => {
  const method = await methodNamed(`mlp:${join(ROOT, "test/fixtures/release/model.json")}`);
  const texts = { sentence1: PINNED.map(([query]) => query), sentence2: PINNED.map(([, candidate]) => candidate) };
  const { scores } = await method.score(texts, {});
  for (const [at, [, , score]] of PINNED.entries()) expect(scores[at]).toBeCloseTo(score, 5);
});
