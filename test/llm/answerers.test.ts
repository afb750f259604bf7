import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { buildBenchmark, evaluate } from "../../src/index.js";
import { ModelClient } from "../../src/llm/model-client.js";
import { scoreInChunks } from "../../src/methods/chunks.js";
import { folderWith } from "../helpers.js";
import { pairFolder, pairRows } from "../measure/runner/fixtures.js";
import { faithfulModel, scriptedServer } from "../scripted-server.js";

const YES = '{"similar": true}';
const benchmark = pairFolder(pairRows("val", 2), pairRows("test", 2));
const run = async (models, method = "judge:alias") =>
  (await evaluate({ benchmark, methods: [method], models, resamples: 20 })).methods[0];

it("a rerun spends one call to see which model answers, and each model keeps its answers", async () => {
  const served = { model: "small" };
  const { baseUrl } = await scriptedServer(() => YES, served);
  const cache = folderWith();
  const seen = [];
  for (const model of ["small", "small", "large", "small"]) {
    served.model = model;
    const { signature, usage } = await run({ baseUrl, cache });
    seen.push([/answered-by:(\w+)/.exec(signature)?.[1], usage.calls, usage.cachedAnswers]);
  }
  expect(seen).toEqual([
    ["small", 4, 0],
    ["small", 1, 3],
    ["large", 4, 0],
    ["small", 1, 3],
  ]);
});

it.each([{ maxCalls: 0 }, { retries: 0 }])(
  "without a call (%j), the cache's model is named as unconfirmed",
  async (limit) => {
    let isDown = false;
    const { baseUrl } = await scriptedServer(() => (isDown ? { status: 503 } : YES), { model: "small" });
    const cache = folderWith();
    const { signature } = await run({ baseUrl, cache });
    isDown = true;
    const rerun = await run({ baseUrl, cache, ...limit });
    expect(rerun).toMatchObject({ complete: true, signature });
    expect(rerun.warnings.join()).toMatch(/cached answers of small.*unknown/);
  },
);

it("a second model in the middle of a run stops it", async () => {
  const served = { model: "small" };
  const { baseUrl, requests } = await scriptedServer((_prompt, _body, count) => {
    if (count > 2) served.model = "large";
    return YES;
  }, served);
  const result = await run({ baseUrl, concurrency: 1 });
  expect(result).toMatchObject({ complete: false, scored: 2, error: expect.stringMatching(/small and large/) });
  expect(requests).toHaveLength(3);
});

it("chunks that two models scored make no result", async () => {
  const texts = { sentence1: ["small", "large"], sentence2: ["", ""] };
  const send = async ({ sentence1 }) => ({ scores: [1], answeredBy: sentence1[0] });
  const { scores, error } = await scoreInChunks(texts, { size: 1, atOnce: 1, onDone() {} }, send);
  expect([[...scores], error]).toEqual([[Number.NaN, Number.NaN], expect.stringMatching(/small and large/)]);
});

it("an answer that the first release cached, by a model unknown, is not used", async () => {
  const { baseUrl } = await scriptedServer(() => "new");
  const cache = folderWith();
  const key = createHash("sha256")
    .update(JSON.stringify([baseUrl, "free chat", "m", "p", 0, 0]))
    .digest("hex");
  mkdirSync(join(cache, "answers", key.slice(0, 2)), { recursive: true });
  writeFileSync(join(cache, "answers", key.slice(0, 2), `${key}.json`), '{"text":"old","omitted":[]}');
  const request = { model: "m", prompt: "p", temperature: 0, read: (text) => text };
  expect((await new ModelClient({ baseUrl, cache }).chat.answer(request)).value).toBe("new");
});

it("embeddings are those of the model that answers now", async () => {
  let model = "small";
  const { baseUrl } = await scriptedServer((_, { input }) => ({
    body: { model, data: input.map(() => ({ embedding: model === "small" ? [1, 0] : [0, 1] })) },
  }));
  const cache = folderWith();
  const vectors = async () =>
    (await new ModelClient({ baseUrl, cache }).embeddings.of("e", ["a", "b"])).map((v) => [...v]);
  expect(await vectors()).toEqual([
    [1, 0],
    [1, 0],
  ]);
  model = "large";
  expect(await vectors()).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect((await run({ baseUrl, cache }, "embedding:api:e")).signature).toContain("answered-by:large");
  expect((await run({ baseUrl, cache }, "embedding:api:e")).usage.calls).toBe(1);
});

it("a build names the model that wrote it, and does not reuse another's statements", async () => {
  const served = { model: "small" };
  const { baseUrl } = await scriptedServer(faithfulModel(), served);
  const cache = folderWith();
  const build = (limit = {}) =>
    buildBenchmark({
      graph: "general",
      writer: "alias",
      pairs: 8,
      surface: "natural",
      allowFewer: true,
      out: join(folderWith(), "out"),
      models: { baseUrl, cache, ...limit },
    });
  const first = await build();
  expect(first.manifest.settings.writing.answeredBy).toEqual({ writer: "small", checker: "small" });
  expect((await build({ maxCalls: 0 })).warnings.join()).toMatch(/cached answers of small/);
  served.model = "large";
  const second = await build();
  expect([second.manifest.settings.writing.answeredBy.writer, second.usage.calls]).toEqual([
    "large",
    first.usage.calls,
  ]);
});
