import { appendFileSync, copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { blocksIn, folderWith, ROOT, readBuilt, semkg, startSemkg } from "../../helpers.js";
import { scriptedServer } from "../../scripted-server.js";

describe("the manual", () => {
  const run = (line, cwd) => {
    const { status, stdout, stderr } = semkg(line.replace(/^(npx )?semkg /, "").split(" "), { cwd });
    expect(status, `${line}\n${stderr}`).toBe(0);
    return stdout;
  };

  const tutorial = blocksIn("docs/tutorial.md", "sh").map((block) => block.trim().split("\n"));

  it("walks from a spreadsheet to a report", () => {
    const cwd = folderWith();
    copyFileSync(join(ROOT, "docs/examples/drugs.csv"), join(cwd, "drugs.csv"));
    const [[inspect], toReport] = tutorial;
    const [[init], [preview], others] = tutorial.slice(-3);
    const words = (text) => text.replace(/\s+/g, " ").trim();
    expect(words(run(inspect, cwd))).toContain(words(blocksIn("docs/tutorial.md", "text")[0]));
    for (const line of toReport) run(line, cwd);
    expect(readBuilt(join(cwd, "benchmark")).pairs.map(({ perturbation }) => perturbation)).toEqual(
      expect.arrayContaining(["number_change", "unit_change", "date_change", "value_swap"]),
    );
    run(init, cwd);
    expect(run(preview, cwd)).toMatch(/CYP\w+ clears /);
    const pack = join(cwd, "templates.yaml");
    writeFileSync(
      pack,
      readFileSync(pack, "utf8").replace(/ {2}cleared by:\n( {4}.*\n)+/, blocksIn("docs/tutorial.md", "yaml").at(-1)),
    );
    expect(run(preview, cwd)).toContain("is metabolized by CYP");
    for (const line of others) run(line, cwd);
    expect(readFileSync(join(cwd, "results/report.html"), "utf8")).toMatch(/rouge-l.*Audit passed/s);
  });

  it("walks from a judge's blind spot to a better prompt, own labels and a gate", async () => {
    const [judge, betterPrompt] = blocksIn("docs/tutorial.md", "yaml");
    const [header] = blocksIn("docs/tutorial.md", "csv")[1].split("\n");
    const own = Array.from({ length: 300 }, (_, n) => [`Take ${n} mg.`, `Ward ${n} gives that dose.`, n % 2]);
    // The judge is taken to overrule one label.
    const labels = [header, ...own, ["Take 1 g.", "Take 2 g.", 1]].join("\n");
    const cwd = folderWith({ "judge.yaml": judge, "our-labels.csv": labels });
    const read = (path) => readFileSync(join(cwd, path), "utf8");
    copyFileSync(join(ROOT, "docs/examples/drugs.csv"), join(cwd, "drugs.csv"));
    const [, [build], [first], [append], again, [withReal], gate] = tutorial;
    run(build, cwd);
    const pairs = [
      ...readBuilt(join(cwd, "benchmark")).pairs,
      ...own.map(([sentence1, sentence2, label]) => ({ sentence1, sentence2, label })),
    ];
    const { baseUrl } = await scriptedServer((prompt) => {
      const pair = pairs.find(({ sentence1, sentence2 }) =>
        prompt.includes(`1: ${sentence1}\nStatement 2: ${sentence2}\n`),
      );
      if (!pair) return "One is twice the other.\nDIFFERENT";
      if (pair.perturbation === "unit_change" && !prompt.includes("number and unit")) return "The numbers agree.\nSAME";
      return pair.label === 1 ? "All facts match.\nSAME" : "One fact does not match.\nDIFFERENT";
    });
    const env = { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "none", SEMKG_CACHE: join(cwd, "cache") };
    const ask = async (line, expected = 0) => {
      const { status, stdout, stderr } = await startSemkg(line.split(" ").slice(1), { cwd, env }).done;
      expect(status, `${line}\n${stdout}${stderr}`).toBe(expected);
      return stdout;
    };
    expect(await ask(first)).toMatch(/grader cannot be trusted.*unit/s);
    for (const file of ["before/report.html", "before/mistakes.csv"])
      expect(read(file)).toContain("The numbers agree.");
    const [, examples, , target] = append.split(" ");
    appendFileSync(join(cwd, target), read(examples));
    writeFileSync(join(cwd, target), read(target).replace(/^prompt: .*\n( {2}.*\n)+/m, betterPrompt));
    for (const line of again) await ask(line);
    expect(await ask("semkg check before --baseline after", 1)).toContain("The numbers agree.");
    expect(await ask(withReal)).toContain("Use grader");
    for (const file of ["baseline/report.html", "baseline/mistakes.csv"])
      expect(read(file)).toContain("One is twice the other.");
    for (const line of gate) await ask(line);
  });

  it("has a gate that passes", () => {
    const cwd = folderWith();
    const outputs = blocksIn("docs/check.md", "sh")[0]
      .trim()
      .split("\n")
      .map((line) => run(line, cwd));
    expect(outputs.at(-1)).toContain("semkg check passed");
    writeFileSync(
      join(cwd, "our-rows.csv"),
      "sentence1,sentence2,label\nTin melts,Tin melts fast,1\nTin melts,Owls hunt,0\n",
    );
    const [withOwnRows] = blocksIn("docs/check.md", "text")[0].trim().split("\n");
    const said = run(withOwnRows.replace(/--judge \S+/, "--method rouge-l --threshold rouge-l=0.5"), cwd);
    expect(said).toContain("2 of your labelled rows");
  });

  it("starts with three commands from a table to a verdict, and has a config that builds", () => {
    const cwd = folderWith({ "config.yaml": blocksIn("docs/generate.md", "yaml")[0] });
    const [build, evaluate, check] = blocksIn("README.md", "sh")[1].trim().split("\n");
    cpSync(join(ROOT, "docs/examples"), join(cwd, "docs/examples"), { recursive: true });
    for (const line of [build, evaluate, "semkg build config.yaml"]) run(line, cwd);
    const { status, stdout } = semkg(check.split(" ").slice(2), { cwd });
    expect([status, stdout.includes("| passed |")]).toEqual([1, false]);
    expect(["out/run/report.html", "out/two-domains/train.jsonl"].map((path) => existsSync(join(cwd, path)))).toEqual([
      true,
      true,
    ]);
    const shown = [...readFileSync(join(ROOT, "README.md"), "utf8").matchAll(/^\| [AB]\d \| (.*) \|$/gm)];
    const [a1, a2, b1, b2] = shown.map(([, text]) => text.replaceAll("**", ""));
    const rows = readBuilt(join(cwd, "out/drugs")).pairs.filter(({ sentence1 }) => [a1, b1].includes(sentence1));
    expect(rows.map(({ sentence1, sentence2, label }) => [sentence1, sentence2, label]).sort()).toEqual(
      [
        [a1, a2, 1],
        [b1, b2, 1],
        [a1, b2, 0],
        [b1, a2, 0],
      ].sort(),
    );
  });
});
