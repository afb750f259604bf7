import { readdirSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { pack } from "tar-stream";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { InputError } from "../../src/base/errors.js";
import { readGraph } from "../../src/index.js";
import { fileWith, folderWith, semkg } from "../helpers.js";

const zip = async (files) =>
  zipSync(Object.fromEntries(Object.keys(files).map((name) => [name, strToU8(files[name])])));

async function tar(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) {
    if (typeof content === "string") archive.entry({ name }, content);
    else archive.entry({ name, type: "symlink", ...content });
  }
  archive.finalize();
  return buffer(archive);
}

const FILES = {
  "set/README.md": "About",
  "set/train.txt": "1\teats\t2\n2\teats\t2\n",
  "set/entities.txt": "1\n2\n",
  "set/entity2text.txt": "1\tbarn owl\n2\tvole\n",
  "set/relation2text.txt": "eats\teats\n",
};

let temporary = "";
beforeEach(() => {
  temporary = folderWith();
  vi.stubEnv("TMPDIR", temporary);
});
afterEach(() => {
  vi.unstubAllEnvs();
  expect(readdirSync(temporary)).toEqual([]);
});

describe.each([
  ["g.zip", zip],
  ["g.tar.gz", async (files) => gzipSync(await tar(files))],
])("the archive %s", (name, packed) => {
  it("is read as its folder, and named in messages", async () => {
    const file = fileWith(name, await packed(FILES));
    const { graph, skipped, warnings } = await readGraph(file);
    expect(graph.mapNodes((_, entity) => entity.name).sort()).toEqual(["barn owl", "vole"]);
    expect(skipped).toEqual([{ file: `${file}/set/train.txt`, line: 2, reason: "self-loop" }]);
    expect(warnings.join()).toContain(`Not read: ${file}/set/entities.txt`);
  });

  it("is refused if an entry leads outside", async () => {
    const file = fileWith(name, await packed({ "../g.tsv": "a\tb\tc\n" }));
    await expect(readGraph(file)).rejects.toThrow(/\.\.\/g\.tsv/);
  });

  it("is refused if it unpacks to too much", async () => {
    const file = fileWith(name, await packed({ "g.tsv": "a".repeat(33 * 2 ** 20) }));
    await expect(readGraph(file)).rejects.toThrow(/more than 200 times its size/);
  }, 60_000);

  it("gives a graph or an input error when damaged", async () => {
    const whole = Buffer.from(await packed(FILES));
    const damage = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), fc.boolean(), async (at, byte, isCut) => {
      const bytes = isCut ? whole.subarray(0, at) : Buffer.from(whole).fill(byte, at, at + 1);
      await readGraph(fileWith(name, bytes)).catch((error) => expect(error).toBeInstanceOf(InputError));
    });
    await fc.assert(damage, { seed: 1, numRuns: 100 });
  }, 60_000);
});

it("makes no link that an archive holds", async () => {
  const outside = folderWith();
  const file = fileWith("g.tar", await tar({ set: { linkname: outside }, ...FILES }));
  expect((await readGraph(file)).warnings.join()).toMatch(/set in .* is no ordinary file/);
  expect(readdirSync(outside)).toEqual([]);
});

it("refuses a tar file that is cut short", async () => {
  const whole = await tar({ "g.tsv": "owl\teats\tvole\n".repeat(200) });
  await expect(readGraph(fileWith("g.tar", whole.subarray(0, 1500)))).rejects.toThrow(/cannot be unpacked/);
});

it("reads standard input, and calls it that", async () => {
  expect(semkg(["inspect", "-"], { input: await zip(FILES) }).stdout).toContain("2 entities, 1 fact");
  expect(semkg(["inspect", "-"], { input: "" }).stderr).toContain("standard input: the file is empty");
}, 60_000);

it("reads a node table from an archive or from standard input", async () => {
  const [facts, names] = [fileWith("g.tsv", "1\teats\t2\n"), "id,name\n1,barn owl\n2,vole\n"];
  const { graph } = await readGraph(facts, { nodes: fileWith("n.zip", await zip({ "set/animals.csv": names })) });
  expect(graph.mapNodes((_, { name }) => name).sort()).toEqual(["barn owl", "vole"]);
  expect(semkg(["inspect", facts, "--nodes", "-"], { input: names }).stdout).toContain("barn owl");
  const unclear = fileWith("n.zip", await zip({ "a.csv": names, "b.csv": names }));
  await expect(readGraph(facts, { nodes: unclear })).rejects.toThrow(/n\.zip: cannot tell which of its files/);
}, 60_000);
