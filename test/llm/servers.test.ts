import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { buildBenchmark, evaluate } from "../../src/index.js";
import { ModelClient } from "../../src/llm/model-client.js";
import { readAnswer } from "../../src/llm/prompt.js";
import { folderWith, startSemkg } from "../helpers.js";
import { pairFolder, pairRows } from "../measure/runner/fixtures.js";
import { faithfulModel, scriptedServer } from "../scripted-server.js";

const YES = '{"similar": true}';
const benchmark = pairFolder(pairRows("val", 2), pairRows("test", 2));
const judged = async (models, methods = ["judge:m"]) =>
  (await evaluate({ benchmark, methods, models, resamples: 20 })).methods;
const choice = (message, finish_reason = "stop") => ({ body: { choices: [{ message, finish_reason }] } });
const failure = (status, error) => ({ status, body: { error } });

it("a parameter that one model refuses is still sent to another, and signatures say what was sent", async () => {
  const { baseUrl, requests } = await scriptedServer((_, body) =>
    body.model === "reasoner" && "temperature" in body
      ? failure(400, { message: "Unsupported value", param: "temperature" })
      : YES,
  );
  const [cache, methods] = [folderWith(), ["judge:reasoner", "judge:plain"]];
  const signed = [expect.stringContaining("|temperature:default|"), expect.stringContaining("|temperature:0|")];
  expect((await judged({ baseUrl, cache }, methods)).map(({ signature }) => signature)).toEqual(signed);
  expect(requests.filter(({ body }) => body.model === "plain").map(({ body }) => body.temperature)).toEqual([
    0, 0, 0, 0,
  ]);
  const cached = await judged({ baseUrl, cache }, methods);
  expect([cached.map(({ signature }) => signature), cached[0].usage.calls]).toEqual([signed, 0]);
});

it.each([
  ["cut off", choice({ content: `At first sight ${YES}, but on a closer look the` }, "length"), /cut off/],
  ["refused", choice({ content: null, refusal: "I cannot help." }), /refused to answer: I cannot help/],
  ["filtered", choice({ content: YES }, "content_filter"), /content filter/],
  ["empty", choice({ content: null }), /answer was empty/],
])("an answer that is %s is unscored, and asked for again", async (_, answer, message) => {
  let isMended = false;
  const { baseUrl } = await scriptedServer(() => (isMended ? YES : answer));
  const cache = folderWith();
  expect(await judged({ baseUrl, cache })).toMatchObject([{ scored: 0, error: expect.stringMatching(message) }]);
  isMended = true;
  expect(await judged({ baseUrl, cache })).toMatchObject([{ complete: true, usage: { calls: 4 } }]);
});

it("a model that the server lacks does not stop another", async () => {
  const { baseUrl } = await scriptedServer((_, body) =>
    body.model === "gone" ? failure(404, { message: "No" }) : YES,
  );
  expect(await judged({ baseUrl }, ["judge:gone", "judge:here"])).toMatchObject([{ scored: 0 }, { complete: true }]);
});

describe("a writer", () => {
  const build = (baseUrl, options) =>
    buildBenchmark({
      graph: "general",
      writer: "w",
      pairs: 8,
      size: "2-4",
      surface: "natural",
      perturbations: "edge_negation",
      audit: false,
      out: join(folderWith(), "b"),
      ...options,
      models: { baseUrl, ...options?.models },
    });

  it.each([
    ["writer", "Write one", choice({ content: null }), /answer was empty/],
    [
      "checker",
      "List every entity",
      choice({ content: "" }),
      /The model did not give enough pairs.*edge_negation 0 of 0|answer was empty/s,
    ],
    ["writer", "Write one", '{"statement": ""}', /The model did not give enough pairs.*edge_negation 0 of [1-9]/s],
  ])("whose %s says nothing blames the model, and a rerun asks again (%#)", async (_, start, nothing, message) => {
    let isMended = false;
    const faithful = faithfulModel();
    const { baseUrl } = await scriptedServer((prompt) =>
      !isMended && prompt.startsWith(start) ? nothing : faithful(prompt),
    );
    const models = { cache: folderWith() };
    const error = await build(baseUrl, { models }).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).not.toMatch(/graph|hold-out/);
    isMended = true;
    expect((await build(baseUrl, { models })).manifest.counts.made).toBe(8);
  });
});

describe("the time-out", () => {
  it("covers a body that stalls, and the call is retried", async () => {
    let calls = 0;
    const server = createServer((_, response) => {
      calls++;
      response.writeHead(200, { "content-type": "application/json" }).write('{"choi');
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const models = { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, requestTimeout: 0.5, retries: 1 };
    expect(await judged(models)).toMatchObject([
      { scored: 0, error: expect.stringMatching(/timed out.*--request-timeout/) },
    ]);
    expect(calls).toBeGreaterThan(4);
  });

  it("holds past the point at which Node's own fetch gives up", async () => {
    const before = getGlobalDispatcher();
    onTestFinished(() => setGlobalDispatcher(before));
    // Stands for Node's 300 s.
    setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
    const { baseUrl } = await scriptedServer(() => sleep(2000, YES));
    const isComplete = async (requestTimeout) => (await judged({ baseUrl, requestTimeout, retries: 0 }))[0].complete;
    expect(await Promise.all([100, 600, 1e10].map(isComplete))).toEqual([false, true, true]);
  });
});

it("an account without credit is not retried, and gets advice on credit", async () => {
  const { baseUrl, requests } = await scriptedServer(() =>
    failure(429, { message: "Quota exceeded", type: "insufficient_quota", code: "insufficient_quota" }),
  );
  const [{ error }] = await judged({ baseUrl, concurrency: 1 });
  expect([requests.length, /no credit left/.test(error), /concurrency/.test(error)]).toEqual([1, true, false]);
});

it("a long run prints no warning about listeners", async () => {
  const { baseUrl } = await scriptedServer(() => YES);
  const env = { OPENAI_BASE_URL: baseUrl, SEMKG_CACHE: folderWith() };
  const { status, stderr } = await startSemkg(
    ["evaluate", pairFolder(), "--method", "judge:m", "--concurrency", "32"],
    { env },
  ).done;
  expect([status, /Listeners/.test(stderr)]).toEqual([0, false]);
});

describe("embeddings", () => {
  const texts = Array.from({ length: 250 }, (_, at) => `${at}`);
  const embeddingsOf = (input, indexOf) => ({
    body: { data: input.map((text, at) => ({ index: indexOf(at), embedding: [Number(text), 1] })) },
  });

  it.each([
    [
      "Gemini",
      100,
      (at) => at || undefined,
      [{ error: { code: 400, message: "at most 100 requests can be in one batch" } }],
    ],
    ["a server that takes 10", 10, (at) => at, { error: { message: "batch size is invalid" } }],
    ["a server that gives no index", 32, () => undefined, { detail: "too large" }],
  ])("come from %s, each paid for once", async (_, most, indexOf, body) => {
    const embedded = [];
    const { baseUrl } = await scriptedServer((_, { input }) =>
      input.length > most ? { status: 400, body } : embedded.push(...input) && embeddingsOf(input, indexOf),
    );
    const vectors = await new ModelClient({ baseUrl }).embeddings.of("e", texts);
    expect([vectors.map(([number]) => `${number}`), embedded]).toEqual([texts, texts]);
  });

  it("are asked of Gemini 100 at a time, and its omitted index may come last", async () => {
    const { baseUrl, requests } = await scriptedServer((_, { input }) => ({
      body: {
        data: input
          .map((text, at) => ({ index: at || undefined, embedding: /moths/.test(text) ? [0, 1] : [1, 0] }))
          .reverse(),
      },
    }));
    const { methods } = await evaluate({
      benchmark: pairFolder(pairRows("val", 60)),
      methods: ["embedding:api:e"],
      models: { baseUrl },
    });
    expect([methods[0].auc, requests.map(({ body }) => body.input.length)]).toEqual([1, [100, 68]]);
  });

  it.each([
    [[{ error: { code: 400, message: "API key not valid." } }], /API key not valid.*Check OPENAI_API_KEY/, 1],
    [{ detail: "no such model" }, /no such model/, 9],
  ])("pass on the error %j", async (body, message, calls) => {
    const { baseUrl, requests } = await scriptedServer(() => ({ status: 400, body }));
    await expect(new ModelClient({ baseUrl }).embeddings.of("e", texts)).rejects.toThrow(message);
    expect(requests).toHaveLength(calls);
  });
});

it.each([
  ["open braces", `${"{".repeat(160_000)}${YES}`],
  ["nested braces", `${'{"a":'.repeat(80_000)}x${"}".repeat(80_000)} ${YES}`],
  ["quotes", `${'{"'.repeat(160_000)} ${YES}`],
  ["a stray quote", `The 12" single {sic} ${YES}`],
])("a verdict is found after %s", (_, answer) => {
  expect(readAnswer(answer, z.object({ similar: z.boolean() }))).toEqual({ similar: true });
});

it("an answer in parts is read without its reasoning", async () => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: '{"similar": false}' }] };
  const content = [{ type: "text", text: YES.slice(0, 5) }, thinking, { type: "text", text: YES.slice(5) }];
  const { baseUrl } = await scriptedServer(() => choice({ content }));
  expect(await judged({ baseUrl })).toMatchObject([{ complete: true, recall: 1 }]);
});

it("an error that comes with the status 200 is retried or explained as its own code says", async () => {
  const late = (code) => ({
    ...failure(200, { code, message: "Upstream says no" }),
    headers: { "retry-after": "0.01" },
  });
  const busy = await scriptedServer((_, __, count) => (count === 1 ? late(502) : YES));
  expect(await judged({ baseUrl: busy.baseUrl })).toMatchObject([{ complete: true }]);
  const broke = await scriptedServer(() => late(402));
  expect((await judged({ baseUrl: broke.baseUrl }))[0].error).toMatch(/Upstream says no. The account has no credit/);
});

it("one text that moderation refuses does not stop the others", async () => {
  const flagged = failure(403, { code: 403, message: "Your input was flagged" });
  const { baseUrl } = await scriptedServer((_, __, count) => (count === 1 ? flagged : YES));
  const [{ scored, validation }] = await judged({ baseUrl, concurrency: 1 });
  expect(scored + validation.scored).toBe(3);
});
