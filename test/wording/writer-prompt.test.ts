import { createHash } from "node:crypto";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readManifest } from "../../src/dataset/manifest.js";
import { cli } from "../cli.js";
import { blocksIn, built, fileWith, folderWith } from "../helpers.js";
import { faithfulModel, scriptedServer } from "../scripted-server.js";

const PROMPT = "Write one <b>memo</b> & no more. {{style}}\n{{fence}}\n{{facts}}\n{{fence}}\nAs in: A owns B.";
const SMALL = {
  graph: "general",
  writer: "w",
  pairs: 8,
  size: "2",
  surface: "natural",
  perturbations: "edge_negation",
};
const writerCalls = ({ requests }) => requests.filter(({ body }) => body.model === "w").map(({ prompt }) => prompt);

describe("a user's prompt for the writer", () => {
  it("is found beside its config, is sent as written, and leaves its hash in the manifest", async () => {
    const server = await scriptedServer(faithfulModel());
    const config = JSON.stringify({ ...SMALL, checker: "c", "writer-prompt": "memo.hbs", out: "b", audit: false });
    const folder = folderWith({ "memo.hbs": PROMPT, "semkg.yaml": config });
    const env = { OPENAI_BASE_URL: server.baseUrl, SEMKG_CACHE: folderWith() };
    const { status, stderr } = await cli(["build", join(folder, "semkg.yaml")], { env });
    expect(status, stderr).toBe(0);
    expect(writerCalls(server).length).toBeGreaterThanOrEqual(8);
    for (const prompt of writerCalls(server)) expect(prompt).toMatch(/^Write one <b>memo<\/b> & no more.*A owns B\.$/s);
    expect((await readManifest(join(folder, "b"))).settings.writing).toEqual({
      writer: "w",
      checker: "c",
      attempts: 3,
      promptSha256: createHash("sha256").update(PROMPT).digest("hex"),
    });
  });

  it("keeps names that look like a template or like markup as they are", async () => {
    const server = await scriptedServer(faithfulModel());
    const name = (n) => `{{style}} <$&> ${n % 24}x`;
    const rows = Array.from({ length: 24 }, (_, n) => `${name(n)}\tfollows\t${name(n + 1)}\n`);
    const { pairs } = await built({
      ...SMALL,
      graph: fileWith("g.tsv", `head\trelation\ttail\n${rows.join("")}`),
      writerPrompt: fileWith("p.hbs", PROMPT),
      models: { baseUrl: server.baseUrl },
    });
    expect(pairs.filter(({ sentence1 }) => sentence1.includes("{{style}} <$&>"))).toHaveLength(8);
  });

  it("works as the manual shows it", async () => {
    const faithful = faithfulModel();
    const server = await scriptedServer((prompt, { model }) =>
      faithful(model === "w" ? `Write one ${prompt}` : prompt),
    );
    const [example] = blocksIn("docs/models.md", "handlebars");
    await built({
      ...SMALL,
      checker: "c",
      writerPrompt: fileWith("p.hbs", example),
      models: { baseUrl: server.baseUrl },
    });
    expect(writerCalls(server)[0]).toContain(example.split("{{")[0]);
  });

  it.each([
    ["{{style}} {{fatcs}}", ["--writer", "w"], /p\.hbs: .*fatcs.*\{\{facts\}\}, \{\{style\}\}, \{\{fence\}\}/],
    ["{{style}}", ["--writer", "w"], /never uses \{\{facts\}\}/],
    ["", ["--writer", "w"], /never uses \{\{facts\}\}/],
    [PROMPT, ["--checker", "c"], /no use without a writer/],
  ])("%j with %j is refused before any call", async (text, flags, message) => {
    const server = await scriptedServer(faithfulModel());
    const args = ["build", "general", "--out", join(folderWith(), "b"), "--writer-prompt", fileWith("p.hbs", text)];
    const env = { OPENAI_BASE_URL: server.baseUrl, SEMKG_CACHE: folderWith() };
    const { status, stderr } = await cli([...args, ...flags], { env });
    expect([status, stderr, server.requests]).toEqual([2, expect.stringMatching(message), []]);
  });
});
