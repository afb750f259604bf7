import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { blocksIn, folderWith, ROOT, readBuilt, semkg } from "../../helpers.js";

describe("the manual", () => {
  const run = (line, cwd) => {
    const { status, stdout, stderr } = semkg(line.replace(/^(npx )?semkg /, "").split(" "), { cwd });
    expect(status, `${line}\n${stderr}`).toBe(0);
    return stdout;
  };

  it("walks from a spreadsheet to a report", () => {
    const cwd = folderWith();
    copyFileSync(join(ROOT, "docs/examples/drugs.csv"), join(cwd, "drugs.csv"));
    const [[inspect], toReport, [init], [preview], others] = blocksIn("docs/tutorial.md", "sh").map((block) =>
      block.trim().split("\n"),
    );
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
      readFileSync(pack, "utf8").replace(/ {2}cleared by:\n( {4}.*\n)+/, blocksIn("docs/tutorial.md", "yaml")[0]),
    );
    expect(run(preview, cwd)).toContain("is metabolized by CYP");
    for (const line of others) run(line, cwd);
    expect(readFileSync(join(cwd, "results/report.html"), "utf8")).toMatch(/rouge-l.*Audit passed/s);
  });

  it("has a gate that passes", () => {
    const cwd = folderWith();
    const outputs = blocksIn("docs/check.md", "sh")[0]
      .trim()
      .split("\n")
      .map((line) => run(line, cwd));
    expect(outputs.at(-1)).toContain("semkg check passed");
    writeFileSync(
      join(cwd, "our-pairs.csv"),
      "sentence1,sentence2,label\nTin melts,Tin melts fast,1\nTin melts,Owls hunt,0\n",
    );
    run(blocksIn("docs/check.md", "text")[0].trim(), cwd);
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
