import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LEXICAL_METHODS, METHOD_NAMES } from "../../src/methods/index.js";
import { contentOf, loadRuns } from "../../src/report/combine.js";
import { cli } from "../cli.js";
import { folderWith, jsonl, ROOT, readJsonl, tsv } from "../helpers.js";
import { endsAlike, pairFolder, pairRows } from "../measure/runner/fixtures.js";

const benchmark = pairFolder();
const LEXICAL_NAMES = LEXICAL_METHODS.map(({ name }) => name);
const ORACLE = `export default ({ sentence2 }) => (console.log("thinking"), sentence2.endsWith("voles") ? 0.9 : 0.1);`;
const evaluateIn = (cwd, ...args) => cli(["evaluate", benchmark, "--resamples", "50", ...args], { cwd });
const methodsOf = ({ stdout }) => JSON.parse(stdout).methods;

test("without flags it prints a table of every lexical method, and writes nothing", async () => {
  const cwd = folderWith();
  const { status, stdout } = await evaluateIn(cwd, "--by", "topic");
  expect(status).toBe(0);
  for (const name of [...LEXICAL_NAMES, "always-similar"])
    expect(stdout).toMatch(new RegExp(`^${name} .* \\d\\.\\d{3} `, "m"));
  expect(stdout).toMatch(/^topic +birds +20 .*\n +night +4 /m);
  expect(readdirSync(cwd)).toEqual([]);
});

test("--json is one document though a module logs, and --out holds it with the scores", async () => {
  const cwd = folderWith({ "m.mjs": ORACLE });
  const run = await evaluateIn(cwd, "--method", "bleu", "--module", "my/model:1=m.mjs", "--json", "--out", "run");
  expect(run.status).toBe(0);
  expect(run.stderr).toContain("thinking");
  expect(methodsOf(run)[1]).toMatchObject({
    name: "my/model:1",
    threshold: 0.11,
    f1: 1,
    auc: 1,
    scored: 24,
    total: 24,
  });
  expect(JSON.parse(readFileSync(join(cwd, "run/results.json"), "utf8"))).toEqual(JSON.parse(run.stdout));
  expect(readdirSync(join(cwd, "run")).sort()).toEqual([
    "mistakes.csv",
    "report.html",
    "report.md",
    "results.json",
    "scored-pairs.json",
    "scores",
  ]);
  expect(readJsonl(join(cwd, "run/scores/my_model_1.jsonl"))).toEqual(
    [...pairRows("val"), ...pairRows("test")].map(({ id, label }) => ({ id, score: label ? 0.9 : 0.1 })),
  );
  const again = await evaluateIn(cwd, "--scores", "run/scores/bleu.jsonl", "--json");
  expect({ ...methodsOf(again)[0], signature: "" }).toEqual({ ...methodsOf(run)[0], signature: "" });
});

test("--write-pairs gives ids that --scores takes, for files with graded labels and no ids", async () => {
  const table = (split) =>
    tsv([["x", "y", "z"], ...pairRows(split).map((row) => [row.sentence1, row.sentence2, 1 + 3 * row.label])]);
  const cwd = folderWith({ "a.tsv": table("val"), "b.tsv": table("test") });
  const flags = "evaluate --val a.tsv --test b.tsv --columns sentence1=x,sentence2=y,label=z --label-cutoff 4 --json";
  const run = (...args) => cli([...flags.split(" "), ...args], { cwd });
  expect(JSON.parse((await run("--write-pairs", "pairs.jsonl")).stdout)).toEqual({ path: "pairs.jsonl", pairs: 48 });
  const pairs = readJsonl(join(cwd, "pairs.jsonl"));
  expect(Object.keys(pairs[0])).toEqual(["id", "sentence1", "sentence2"]);
  writeFileSync(join(cwd, "s.jsonl"), jsonl(pairs.map((pair) => ({ id: pair.id, score: endsAlike(pair) }))));
  expect(methodsOf(await run("--scores", "a=s.jsonl", "--scores", "b=s.jsonl"))).toMatchObject([{ f1: 1 }, { f1: 1 }]);
  expect((await run("--write-pairs", "pairs.jsonl")).status).toBe(2);
});

test("failed methods give exit code 1, and the others' results are saved", async () => {
  const cwd = folderWith({ "m.mjs": "export default () => new Promise(() => {});" });
  const failing = ["--program", "crash=exit 3", "--module", "hang=m.mjs", "--timeout", "2"];
  const { status, stdout, stderr } = await evaluateIn(cwd, "--method", "chrf", ...failing, "--out", "run");
  expect(status).toBe(1);
  expect(stderr).toMatch(/hang: it gave no answer.*crash: it exited with code 3/s);
  expect(stdout).toMatch(/crash is incomplete.*0 of 24 scored.*crash \(incomplete\)/s);
  const { methods } = JSON.parse(readFileSync(join(cwd, "run/results.json"), "utf8"));
  expect(methods.map(({ complete }) => complete)).toEqual([true, false, false]);
});

test.each([
  [["--method", "blue"], 'Did you mean "bleu"?'],
  [["--by", "topics"], 'Did you mean "topic"?'],
  [["--scores", "a=s.csv"], "47 missing ids"],
  [["--program", "python score.py"], "give the method a name"],
  [["--program", "a=exit", "--timeout", "soon"], "give a number of seconds"],
  [["--val", "s.csv"], "either a folder or"],
])("%j gives exit code 2 and a message", async (args, message) => {
  const { status, stdout, stderr } = await evaluateIn(
    folderWith({ "s.csv": "id,score\nval-neg-0,1\n" }),
    "--json",
    ...args,
  );
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe("report", () => {
  const cwd = folderWith({ "m.mjs": ORACLE, "n.mjs": "export default () => 0.5;", "other.json": "{}" });
  const merged = async (runs) => (await contentOf(await loadRuns(runs))).boards.map(({ run }) => run);
  const save = async (out, ...args) => {
    expect((await evaluateIn(cwd, "--out", out, ...args)).status).toBe(0);
    return join(cwd, out);
  };

  test("tests methods of separate runs against each other as one run would", async () => {
    const runs = [
      await save("a", "--method", "bleu"),
      await save("b", "--method", "bleu", "--module", "mine=m.mjs", "--by", "topic"),
    ];
    runs.push(await save("c", "--method", "chrf"));
    const together = JSON.parse(
      (await evaluateIn(cwd, "--method", "bleu,chrf", "--module", "mine=m.mjs", "--json")).stdout,
    );
    const evaluations = await merged(runs);
    const tests = ({ comparisons }) =>
      comparisons.map(({ first, second, pHolm }) => `${[first, second].sort()} ${pHolm}`).sort();
    expect(evaluations.map(tests)).toEqual([tests(together)]);
    expect(evaluations[0].baselines[0].breakdowns.map(({ by }) => by)).toEqual(["topic"]);
    expect((await cli(["report", ...runs, "--out", "all"], { cwd })).status).toBe(0);
    expect(readFileSync(join(cwd, "all/report.md"), "utf8")).toMatch(/\| (mine \| chrf|chrf \| mine) \|/);
  });

  test("numbers namesakes, and says why runs with other draws stay apart", async () => {
    const runs = [
      await save("d", "--module", "mine=m.mjs"),
      await save("e", "--module", "mine=n.mjs"),
      await save("f", "--method", "bleu", "--seed", "2"),
    ];
    const evaluations = await merged(runs);
    expect(evaluations.map(({ methods }) => methods.map(({ name }) => name))).toEqual([["mine", "mine (2)"], ["bleu"]]);
    expect(evaluations[1].warnings).toEqual([expect.stringContaining("differ in --seed")]);
  });

  test.each([
    ["absent", "no results here"],
    ["other.json", "these are not"],
  ])("refuses %s", async (path, message) => {
    expect(await cli(["report", path], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("docs/evaluate.md", () => {
  const page = readFileSync(join(ROOT, "docs/evaluate.md"), "utf8");
  const blocks = (language) =>
    [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
  const [module, api] = blocks("js");
  const cwd = folderWith({
    "overlap.mjs": module,
    "ratio.py": blocks("python")[0],
    "api.mjs": api.replace('"semkg"', JSON.stringify(new URL("../../dist/index.js", import.meta.url))),
    "dev.csv": jsonl(pairRows("val")),
    "test.csv": jsonl(pairRows("test")),
  });
  const commands = blocks("sh").flatMap((block) => block.trim().split("\n"));
  const run = async (command) => {
    const args = command.match(/(?:[^\s"]|"[^"]*")+/g).map((word) => word.replaceAll('"', ""));
    const { status, stderr, stdout } = await cli(args.slice(1), { cwd });
    expect(status, `${command}\n${stderr}`).toBe(0);
    return stdout;
  };
  const needsPython = (command) => command.includes("python3");

  test("its commands and its JavaScript run", async () => {
    let printed = "";
    for (const command of commands) if (!needsPython(command)) printed += await run(command);
    expect(printed).toMatch(/^overlap +fails .* 0\.\d{3}$/m);
    expect(spawnSync(process.execPath, ["api.mjs"], { cwd, encoding: "utf8" }).stdout).toMatch(/^same-length 0\.\d+/m);
  });

  test.skipIf(spawnSync("python3", ["--version"]).status !== 0)("its Python program runs", async () => {
    expect(await run(commands.find(needsPython).replace("out/bench", `"${benchmark}"`))).toMatch(
      /^ratio +fails .* \d\.\d{3}/m,
    );
  });

  test("it lists every built-in method", () => {
    for (const name of METHOD_NAMES) expect(page).toMatch(new RegExp(`^\\|[^|]*\`${name}\``, "m"));
  });
});
