import { expect, it } from "vitest";
import { Walker } from "../../src/wording/plan/walk.js";

const factsOf = (edges) => edges.map(([head, tail]) => ({ head, tail }));

it("finds how far each entity is from the topic, piece by piece, whatever it walked before", () => {
  const walker = new Walker();
  walker.distancesFrom(9, factsOf([[9, 8]]));
  const ring = [1, 2, 3, 4, 5].map((node) => [node, (node % 5) + 1]);
  const distances = walker.distancesFrom(2, factsOf([...ring, [8, 7]]));
  expect(Object.fromEntries(distances)).toEqual({ 1: 1, 2: 0, 3: 1, 4: 2, 5: 2, 7: 1, 8: 0 });
});
