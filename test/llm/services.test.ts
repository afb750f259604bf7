import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildBenchmark, evaluate } from "../../src/index.js";
import { ModelClient } from "../../src/llm/model-client.js";
import { transport } from "../../src/llm/transport.js";
import { readJudge } from "../../src/methods/served/judge-file.js";
import { offeredRelations } from "../../src/wording/model/offered-terms.js";
import { folderWith } from "../helpers.js";
import { pairFolder, pairRows } from "../measure/runner/fixtures.js";
import { faithfulModel, scriptedServer } from "../scripted-server.js";

const ask = (client, prompt = "p") => client.chat.answer({ model: "m", prompt, temperature: 0, read: (text) => text });
const reply = (usage) => ({ body: { choices: [{ message: { content: "yes" } }], usage } });
const failure = (status, error) => ({ status, body: { error } });
async function scripted(script, options = {}) {
  const { baseUrl, requests } = await scriptedServer(script);
  return { client: new ModelClient({ baseUrl, ...options }), requests };
}

describe("a judge file", () => {
  const judge = { model: "m", prompt: "{{sentence1}} {{sentence2}}", verdicts: { YES: 1, NO: 0 } };

  it("passes on request settings, which are part of the cache's key and the signature", async () => {
    const { baseUrl, requests } = await scriptedServer(() => "YES");
    const given = {
      benchmark: pairFolder(pairRows("val", 2), pairRows("test", 2)),
      models: { baseUrl, cache: folderWith() },
      resamples: 20,
    };
    const run = async (request) =>
      (await evaluate({ ...given, methods: [{ name: "j", judge: { ...judge, request } }] })).methods[0];
    expect((await run({ reasoning_effort: "low", max_tokens: 50 })).signature).toContain(
      "|max_tokens:50|reasoning_effort:low|",
    );
    expect(requests[0].body).toMatchObject({ reasoning_effort: "low", max_tokens: 50 });
    expect((await run({ max_tokens: 50, reasoning_effort: "low" })).usage.calls).toBe(0);
    expect((await run({ max_tokens: 50, reasoning_effort: "high" })).usage.calls).toBe(4);
  });

  it("cannot ask for a stream", () =>
    expect(readJudge("j", { ...judge, request: { stream: true } })).rejects.toThrow(/cannot set.*stream/));

  it.each(["", "# later\n"])("that is empty (%j) is called so", (text) =>
    expect(readJudge("j", join(folderWith({ "j.yaml": text }), "j.yaml"))).rejects.toThrow(/judge file is empty/),
  );
});

describe("a long prompt", () => {
  const tokensOf = (prompt) => Math.ceil(prompt.length / 4);
  const ofTokens = (count) => "abc ".repeat(count);

  it.each([4096, 2050])("that is cut to %i tokens gives no answer, and does not stop the others", async (cut) => {
    const { client, requests } = await scripted((prompt) =>
      reply({ prompt_tokens: tokensOf(prompt) > 4096 ? cut : tokensOf(prompt) }),
    );
    for (let more = 0; more < 12; more++)
      await expect(ask(client, ofTokens(4400 + more))).rejects.toThrow(/cut the prompt.*OLLAMA_CONTEXT_LENGTH/);
    expect(requests).toHaveLength(13);
    for (const whole of [2048, 3000]) expect((await ask(client, ofTokens(whole))).value).toBe("yes");
  });

  it("that is cut fails a build with the remedy", async () => {
    const { baseUrl } = await scriptedServer(faithfulModel(), { usage: { prompt_tokens: 512 } });
    const options = { graph: "general", writer: "m", pairs: 8, surface: "natural", out: join(folderWith(), "out") };
    await expect(buildBenchmark({ ...options, models: { baseUrl } })).rejects.toThrow(/OLLAMA_CONTEXT_LENGTH/);
  });

  it("is spared the checker, which gets the group's relations, their inverses and those like the text", () => {
    const relation = (label, key) => ({ label, key, order: 1, meaning: `HEAD ${label} TAIL` });
    const many = Array.from({ length: 300 }, (_, at) => relation(`other${at}`, at + 2));
    const relations = [...many, relation("owns", 0), relation("belongs to", 0), relation("rents", 1)];
    const offered = offeredRelations(
      { relations, original: [{ relation: "owns" }], perturbed: [] },
      "Ann rents Elm House.",
    );
    const labels = offered.split("\n").map((line) => JSON.parse(line).relation);
    expect([labels.length, labels.slice(-3)]).toEqual([26, ["owns", "belongs to", "rents"]]);
  });
});

describe("Gemini", () => {
  const limited = (retryDelay) => ({
    status: 429,
    body: [
      {
        error: {
          code: 429,
          message: "Quota",
          details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay }],
        },
      },
    ],
  });

  it.each([
    ["0.001s", 3],
    ["52758s", 1],
  ])("asks in its body for a wait of %s", async (delay, calls) => {
    const { client, requests } = await scripted(() => limited(delay), { retries: 2 });
    await expect(ask(client)).rejects.toThrow(/rate-limited/);
    expect(requests).toHaveLength(calls);
  });

  it("has its wait handed on as Retry-After, which the client obeys", async () => {
    const { baseUrl } = await scriptedServer(() => limited("41.5s"));
    const { headers } = await transport(baseUrl, 10)(baseUrl, { method: "POST", body: "{}" });
    expect(headers.get("retry-after")).toBe("41.5");
  });

  it("counts thinking only in the total", async () => {
    const { client } = await scripted(() => reply({ prompt_tokens: 9, completion_tokens: 3, total_tokens: 105 }));
    expect((await ask(client)).cost).toMatchObject({ promptTokens: 9, completionTokens: 96 });
  });
});

it.each([
  [
    "Gemini",
    { body: { choices: [{ index: 0, finish_reason: "content_filter: PROHIBITED_CONTENT" }] } },
    /content filter/,
  ],
  ["Azure", failure(400, { code: "content_filter", message: "The response was filtered" }), /was filtered/],
  ["OpenRouter", failure(403, { code: 403, message: "Your input was flagged" }), /flagged/],
])("the filter of %s stops no other text", async (_, blocked, cause) => {
  const { client } = await scripted((prompt) => (prompt === "bad" ? blocked : "yes"));
  for (let count = 0; count < 12; count++) await expect(ask(client, "bad")).rejects.toThrow(cause);
  expect((await ask(client)).value).toBe("yes");
});

const provider = {
  code: 400,
  message: "Provider returned error",
  metadata: { raw: '{"error":{"message":"Too long"}}' },
};
it.each([
  ["OpenRouter's cause", failure(400, provider), /Provider returned error: Too long/],
  ["an error in a choice", { body: { choices: [{ message: { content: "yes" }, error: provider }] } }, /400.*Too long/],
  [
    "LiteLLM's budget",
    failure(429, { type: "budget_exceeded", message: "Budget has been exceeded!" }),
    /no credit left/,
  ],
  [
    "Anthropic's balance",
    failure(400, { type: "invalid_request_error", message: "Your credit balance is too low." }),
    /no credit left/,
  ],
])("%s is told, without a retry", async (_, answer, message) => {
  const { client, requests } = await scripted(() => answer);
  await expect(ask(client)).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});
