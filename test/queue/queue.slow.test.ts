import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { VERSION } from "../../src/base/package.js";
import { evaluate, rank } from "../../src/index.js";
import { chunksOf } from "../../src/methods/chunks.js";
import { serverProblem } from "../../src/queue/connection.js";
import { built, fileWith, folderWith, startSemkg } from "../helpers.js";
import { mixedRows, pairFolder } from "../measure/runner/fixtures.js";
import { faithfulModel, scriptedServer } from "../scripted-server.js";

const PASSWORD = "queue-secret";
const KEY = "sk-worker-secret";
const executable = ["redis-server", "valkey-server"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

const until = (check) => vi.waitUntil(check, { timeout: 120_000, interval: 50 });
const untimed = (text) =>
  text
    .replace(/("(?:seconds|recordedSeconds)": ?)[\d.e-]+/g, "$1null")
    .replace(/(seconds in calls \|\n.*\n.*\| )[\d.,]+ \|/g, "$1|");
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(jsonl?|md|tsv|csv)$/.test(name))
      .map((name) => [name, untimed(readFileSync(join(folder, name), "utf8"))]),
  );
const newOut = () => join(folderWith(), "out");
const verdict = (prompt) => JSON.stringify({ similar: prompt.indexOf(" the ") % 2 === 0 });

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startServer(...more) {
  const port = await freePort();
  const settings = ["--port", port, "--bind", "127.0.0.1", "--save", "", "--appendonly", "no"];
  const child = spawn(executable, [...settings, ...more, "--requirepass", PASSWORD].map(String), { cwd: folderWith() });
  let log = "";
  child.stdout.on("data", (text) => {
    log += text;
  });
  await until(() => /ready to accept/i.test(log));
  return { child, url: `redis://:${PASSWORD}@127.0.0.1:${port}` };
}

function start(args, env = {}) {
  const bare = { OPENAI_BASE_URL: "", OPENAI_API_KEY: "", SEMKG_CACHE: folderWith() };
  const run = startSemkg(args, { cwd: folderWith(), env: { ...bare, ...env } });
  onTestFinished(() => void run.child.kill("SIGKILL"));
  return run;
}

async function startWorker(queue, flags = [], env = {}) {
  const worker = start(["worker", "--queue", queue, ...flags], env);
  await until(() => worker.output.stderr !== "");
  expect(worker.output.stderr).toMatch(/^Waiting for jobs/);
  return worker;
}

let benchmark = "";
beforeAll(async () => {
  benchmark = (await built({ graph: "general", pairs: 96, surface: "natural" })).out;
});

describe("without a server", () => {
  it("keeps a query's candidates in one chunk", () => {
    const queryIds = [..."abacccbd"];
    expect(chunksOf({ sentence1: queryIds, sentence2: queryIds, queryIds }, 4)).toEqual([
      [0, 2, 1, 6],
      [3, 4, 5, 7],
    ]);
  });

  it("says so, without the password", async () => {
    const queue = `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`;
    for (const args of [["evaluate", benchmark], ["worker"]]) {
      const { status, stderr } = await start([...args, "--queue", queue]).done;
      expect(stderr).toMatch(/The queue at redis:\/\/127.0.0.1:\d+ cannot be used .*ECONNREFUSED/);
      expect([status, stderr.includes(PASSWORD)]).toEqual([2, false]);
    }
  });

  // The causes are those that Node gave against Valkey 9.1 with TLS and Redis without.
  it.each([
    ["rediss", "self-signed certificate", /NODE_EXTRA_CA_CERTS\.$/],
    ["redis", "write ECONNRESET", /With TLS, write rediss:\/\/\.$/],
    ["rediss", "connect ETIMEDOUT", /Without TLS, write redis:\/\/\.$/],
    ["rediss", "connect ECONNREFUSED 127.0.0.1:6379", /runs there\.$/],
  ])("gives the remedy for %s:// and %s", (scheme, cause, remedy) => {
    expect(serverProblem(`${scheme}://127.0.0.1:6379`, new Error(cause)).message).toMatch(remedy);
  });

  it("refuses a bad address and a cap on calls, and builds from templates locally", async () => {
    const queue = `redis://127.0.0.1:${await freePort()}`;
    await expect(evaluate({ benchmark, queue: "localhost" })).rejects.toThrow("give an address such as redis://");
    await expect(evaluate({ benchmark, queue, models: { maxCalls: 5 } })).rejects.toThrow("`models.maxCalls` cannot");
    const out = newOut();
    const flags = ["--pairs", "96", "--surface", "natural", "--no-audit", "--queue", queue];
    expect((await start(["build", "general", "--out", out, ...flags]).done).stderr).toContain("ran locally");
    expect(filesIn(out)).toEqual(filesIn(benchmark));
  });
});

describe.skipIf(!executable)("a queue (needs redis-server or valkey-server on PATH)", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let databases = 0;
  const newQueue = () => `${server.url}/${++databases}`;
  const clientOf = (queue) => {
    const redis = new Redis(queue, { maxRetriesPerRequest: null });
    onTestFinished(() => redis.disconnect());
    return redis;
  };
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => void server?.child.kill("SIGKILL"));

  it("counts a warning's pairs over all the chunks", async () => {
    const url = newQueue();
    await startWorker(url);
    const benchmark = pairFolder(mixedRows("val", 24), mixedRows("test", 24));
    const { methods } = await evaluate({ benchmark, methods: ["bleu"], queue: { url, chunkSize: 5 } });
    expect(methods[0].warnings.slice(0, 2)).toEqual([
      expect.stringContaining("A script without blanks occurs in 12 pairs."),
      "12 pairs with a blank statement scored 0.",
    ]);
  });

  it("gives a local run's files with three workers, one of them killed in mid-job", async () => {
    const queue = newQueue();
    // Nobody is answered until the doomed worker holds a chunk, and it is never answered.
    let isHeld = false;
    const model = await scriptedServer(async (prompt) => (await until(() => isHeld)) && verdict(prompt));
    const silent = await scriptedServer(() => {
      isHeld = true;
    });
    const module = fileWith("mine.mjs", "export default (pair) => pair.sentence1.length / pair.sentence2.length;");
    const script = fileWith(
      "mine.cjs",
      'require("readline").createInterface(process.stdin).on("line", (line) => console.log(JSON.parse(line).sentence2.length));',
    );
    const own = ["--module", `m=${module}`, "--program", `p="${process.execPath}" "${script}"`];
    const workers = await Promise.all(
      [silent, model, model].map(({ baseUrl }) =>
        startWorker(queue, [...own, "--lease", "5"], { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: KEY }),
      ),
    );
    const prompt = fileWith("judge.hbs", "Alike? {{sentence1}} / {{sentence2}}");
    const args = ["evaluate", benchmark, "--method", "judge:j,rouge-1,tfidf,bm25", ...own, "--both-orders"];
    const [queued, local] = [newOut(), newOut()];
    const run = start([...args, "--judge-prompt", prompt, "--out", queued, "--queue", queue, "--chunk-size", "20"]);
    await until(() => isHeld || run.child.exitCode !== null);
    workers[0].child.kill("SIGKILL");
    const { status, stderr } = await run.done;
    expect([status, stderr]).toEqual([0, expect.stringContaining("tfidf runs locally")]);
    expect(model.requests.map((request) => request.prompt)).toContain(silent.requests[0].prompt);
    await start([...args, "--judge-prompt", prompt, "--out", local], { OPENAI_BASE_URL: model.baseUrl }).done;
    expect(filesIn(queued)).toEqual(filesIn(local));
    const { methods } = JSON.parse(filesIn(queued)["results.json"]);
    expect(methods.find(({ name }) => name === "judge:j").usage.calls).toBe(2 * 96);

    const redis = clientOf(queue);
    const keys = (await redis.keys("{semkg}:scoring:*")).filter((key) => /:[0-9a-f]{64}$/.test(key));
    expect(keys).toHaveLength(4 * 5);
    const stored = JSON.stringify(await Promise.all(keys.map((key) => redis.hgetall(key))));
    const told = stored + stderr + workers.map(({ output }) => output.stderr).join("");
    expect([PASSWORD, KEY, script, module, prompt].filter((secret) => told.includes(secret))).toEqual([]);
    for (const key of keys) expect(await redis.ttl(key)).toBeGreaterThan(0);
  });

  it("builds with a model, and ranks, as a local run does", async () => {
    const queue = newQueue();
    const model = await scriptedServer(faithfulModel((fact) => ({ ...fact, negated: false })));
    await startWorker(queue, [], { OPENAI_BASE_URL: model.baseUrl });
    const writerPrompt = fileWith("p.hbs", "Write one memo. {{style}}\n{{fence}}\n{{facts}}\n{{fence}}\n");
    const options = { graph: "general", writer: "w", writerPrompt, pairs: 32, size: "2-4", surface: "natural" };
    const queued = await built({ ...options, queue });
    expect(model.requests.map(({ prompt }) => prompt)).toContainEqual(expect.stringMatching(/^Write one memo/));
    expect(queued.usage.calls).toBe(model.requests.length);
    const local = await built({ ...options, models: { baseUrl: model.baseUrl, cache: folderWith() } });
    expect(filesIn(queued.out)).toEqual(filesIn(local.out));

    const rows = queued.pairs.map(
      ({ sentence1, sentence2, label }, row) =>
        `${JSON.stringify({ query_id: `q${row % 8}`, query: queued.pairs[row % 8].sentence1, candidate: sentence1 + sentence2, relevance: label })}\n`,
    );
    const test = fileWith("test.jsonl", rows.join(""));
    expect(await rank({ test, queue: { url: queue, chunkSize: 10 } })).toEqual(await rank({ test }));
  });

  it("picks up finished chunks after Ctrl-C, and does failed ones again", async () => {
    const queue = newQueue();
    let isMended = false;
    // Of six chunks, the first is answered, the second fails in part, and the third hangs.
    const model = await scriptedServer((prompt, _, count) =>
      isMended || count < 32 ? verdict(prompt) : count === 32 ? "no verdict" : undefined,
    );
    const env = { OPENAI_BASE_URL: model.baseUrl };
    const worker = await startWorker(queue, ["--no-cache"], env);
    const args = ["evaluate", benchmark, "--method", "judge:j", "--queue", queue, "--chunk-size", "16", "--json"];
    const first = start(args);
    await until(() => model.requests.length === 36);
    for (const { child, done } of [first, worker]) {
      child.kill("SIGINT");
      expect((await done).status).toBe(130);
    }
    // The chunk under way was handed back, and the others were withdrawn.
    expect(await clientOf(queue).llen("{semkg}:scoring:wait")).toBe(1);

    isMended = true;
    await startWorker(queue, ["--no-cache"], env);
    const { stdout, stderr } = await start(args).done;
    expect([model.requests.length - 36, stderr]).toEqual([5 * 16, expect.stringContaining("Picked up")]);
    const local = await evaluate({ benchmark, methods: ["judge:j"], models: { baseUrl: model.baseUrl } });
    expect(JSON.parse(untimed(stdout))).toEqual(JSON.parse(untimed(JSON.stringify(local))));
  });

  it("runs a judge file on the worker's own server, with its repeats", async () => {
    const queue = newQueue();
    const model = await scriptedServer(() => "CORRECT");
    await startWorker(queue, [], { OWN_BASE_URL: model.baseUrl });
    const judge = {
      model: "m",
      server: "OWN",
      prompt: "{{sentence1}} {{sentence2}}",
      verdicts: { CORRECT: 1, WRONG: 0 },
    };
    const options = { benchmark, queue: { url: queue, chunkSize: 50 }, models: { repeats: 2 } };
    expect((await evaluate({ ...options, methods: [{ name: "ours", judge }] })).methods[0]).toMatchObject({
      complete: true,
      usage: { calls: 2 * 96, recordedCalls: 96 },
      warnings: [expect.stringContaining("flipped in 0 of 96 pairs")],
    });
  });

  it("gives a worker's judge the task's prompt, the question and the context", async () => {
    const queue = newQueue();
    const model = await scriptedServer(() => '{"similar": true}');
    await startWorker(queue, [], { OPENAI_BASE_URL: model.baseUrl });
    const row = { question: "Who?", context: "Ada wrote it.", sentence1: "Ada", sentence2: "Lovelace", label: 1 };
    const file = fileWith("answers.jsonl", JSON.stringify(row));
    const { methods } = await evaluate({
      val: file,
      test: file,
      queue: { url: queue },
      methods: ["judge:m", "token-f1"],
    });
    expect(methods.map(({ error }) => error)).toEqual([undefined, undefined]);
    expect(model.requests[0].prompt).toMatch(/Further true facts.*Ada wrote it.*Who\?.*Lovelace/s);
  });

  it("has workers refuse what they were not started with", async () => {
    const queue = newQueue();
    await startWorker(queue, ["--program", "known=exit 0"]);
    const trace = join(folderWith(), "ran");
    const program = `echo > "${trace}"`;
    const module = fileWith("mine.mjs", "export default () => 1;");
    const methods = [{ name: "known", program }, { name: "other", program }, { name: "m", module }, "bleu", "judge:j"];
    const results = (await evaluate({ benchmark, queue: { url: queue, chunkSize: 20 }, methods })).methods;
    expect(Object.fromEntries(results.map(({ name, error }) => [name, error]))).toEqual({
      known: expect.stringContaining("Give every worker the same --program known=COMMAND"),
      other: expect.stringContaining("Start every worker with --program other=COMMAND"),
      m: expect.stringContaining("Start every worker with --module m=FILE"),
      bleu: undefined,
      "judge:j": expect.stringContaining("No model server is set"),
    });
    expect(existsSync(trace)).toBe(false);

    const jobs = new Queue("scoring", { connection: clientOf(queue), prefix: "{semkg}" });
    const job = (name, more = {}) => ({
      version: VERSION,
      work: { method: { name, settings: "", ...more }, seed: "1", sentence1: ["a"], sentence2: ["b"] },
    });
    for (const [data, reason] of [
      [{ ...job("bleu"), version: "0.0.0" }, "the job is from 0.0.0"],
      [job("known", { program }), "the job is malformed"],
      [job(`mlp:${module}`), "would read this machine's files"],
      [job(`embedding:${folderWith({ "config.json": "{}" })}`), "would read this machine's files"],
    ]) {
      const { id } = await jobs.add("scoring", data);
      expect(await until(async () => (await jobs.getJob(id)).failedReason)).toContain(reason);
    }
    await jobs.close();
  });

  it("says when there is no worker, or the password is wrong", async () => {
    const url = newQueue();
    await expect(evaluate({ benchmark, queue: { url, wait: 1 } })).rejects.toThrow(/^No worker came to redis:\/\/127/);
    await expect(evaluate({ benchmark, queue: url.replace(PASSWORD, "wrong") })).rejects.toThrow("Check the password");
  });
});

describe.skipIf(!executable)("in cluster mode (needs a Redis or Valkey server)", () => {
  it("finds the node that holds the keys, from either node's address", async () => {
    const buses = [await freePort(), await freePort()];
    const nodes = [];
    for (const bus of buses) nodes.push(await startServer("--cluster-enabled", "yes", "--cluster-port", bus));
    const clients = nodes.map(({ url }) => new Redis(url));
    onTestFinished(() => {
      for (const client of clients) client.disconnect();
      for (const { child } of nodes) child.kill("SIGKILL");
    });
    for (const [at, client] of clients.entries())
      await client.call("cluster", "addslotsrange", 8192 * at, 8192 * at + 8191);
    await clients[0].call("cluster", "meet", "127.0.0.1", new URL(nodes[1].url).port, buses[1]);
    for (const client of clients)
      await until(async () => (await client.call("cluster", "info")).includes("cluster_state:ok"));
    await startWorker(nodes[0].url);
    const flags = ["evaluate", benchmark, "--method", "bleu", "--json"];
    const [queued, local] = await Promise.all([start([...flags, "--queue", nodes[1].url]).done, start(flags).done]);
    expect([queued.status, queued.stdout]).toEqual([0, local.stdout]);
  });
});
