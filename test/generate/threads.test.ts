import { expect, it } from "vitest";
import { drawAll, drawAt } from "../../src/generate/threads/task.js";
import { built } from "../helpers.js";

it.each([
  [
    "two domains with aliases",
    { domains: ["biology", "finance"].map((name) => ({ name, graph: name })), aliases: true, pairs: 800 },
  ],
  [
    "the triple hold-out, until it runs out",
    { graph: "general", holdout: "triple", perturbations: "edge_reversal", size: "2-4" },
  ],
  [
    "strata that are used at unlike rates",
    {
      graph: "finance",
      perturbations: "node_removal=30,node_swap=1",
      surface: "natural",
      pairs: 6000,
      reuseEdits: true,
    },
  ],
  ["ranking", { graph: "biomedicine", task: "ranking", pairs: 300 }],
])("builds the same bytes on threads, for %s", async (_, options) => {
  const one = await built({ ...options, workers: 1 });
  expect(one.pairs.length).toBeGreaterThan(200);
  for (const workers of [2, 3]) expect((await built({ ...options, workers })).manifest).toEqual(one.manifest);
});

it("gives back each kind of draw from a task's flat arrays, and reuses their memory", () => {
  const stratum = { sites: { part: { split: "test" } } };
  const footprint = (change) => ({
    change,
    unverified: change > 2,
    subgraphs: [2 ** 53 - 1, change],
    pairs: [],
    editedRelations: [0, 7],
  });
  const lines = (text) => ({ split: "test", bytes: new TextEncoder().encode(text), pairsStart: 2, idPlaces: [1, 3] });
  const made = [
    { footprint: footprint(1), finished: lines("first") },
    "no valid edit",
    { footprint: footprint(2), finished: "too few wordings" },
    { footprint: footprint(3), finished: lines("a longer one, for which there is no room yet") },
  ];
  const draw = (_, number) => {
    const drawn = made[number - 8];
    return typeof drawn === "string" ? drawn : { footprint: drawn.footprint, finish: () => drawn.finished };
  };
  const run = (spare) => drawAll({ stratum: 0, first: 8, count: 4, spare }, [stratum], draw);
  const result = run(new ArrayBuffer(0));
  const back = made.map((_, at) => drawAt(result, at, stratum));
  expect(
    back.map((drawn) => (drawn.finish ? { footprint: drawn.footprint, finished: drawn.finish() } : drawn)),
  ).toEqual(made);
  expect(run(result.bytes).bytes).toBe(result.bytes);
});
