import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cacheFolder, locateFetched } from "../../src/cli/cache-folder.js";
import { fetchGraph, InputError, inspectGraph } from "../../src/index.js";
import { FETCHABLE } from "../../src/sources/fetch/sources.js";
import { CLI, folderWith, tsv } from "../helpers.js";

const labels = (names) => JSON.stringify(Object.fromEntries(names.map(([id, label]) => [id, { label }])));
const splits = (prefix, rows) =>
  Object.fromEntries(["train", "valid", "test"].map((split, at) => [`${prefix}${split}.txt`, `${rows[at]}\n`]));
const codex = (name) => ({
  "entities/en/entities.json": labels(["owl", "vole", "grass", "fox"].map((label, at) => [`Q${at}`, label])),
  "relations/en/relations.json": labels([["P1", "eats"]]),
  "types/entity2types.json": '{"Q0": ["Q9"]}',
  "types/en/types.json": labels([["Q9", "bird"]]),
  ...splits(`triples/${name}/`, ["Q0\tP1\tQ1", "Q1\tP1\tQ2", "Q3\tP1\tQ1"]),
});
const EDGES = "hetionet-v1.0-edges.sif.gz";
const drugs = ["a", "b", "c"];

/** Three invented facts in each maker's layout. */
const GRAPHS = {
  "codex-s": codex("codex-s"),
  "codex-m": codex("codex-m"),
  "codex-l": codex("codex-l"),
  findkg: {
    "entity2id.txt": tsv(["Acme", "Bolt", "Cog", "Dyn"].map((name, at) => [name, at, "COMP", 0])),
    "relation2id.txt": "Control\t0\nRaise\t1\n",
    ...splits("", ["0\t0\t1\t0\t0", "1\t0\t2\t1\t0", "2\t1\t3\t2\t0"]),
  },
  hetionet: {
    "metaedges.tsv": "metaedge\tabbreviation\nCompound - treats - Disease\tCtD\n",
    "hetionet-v1.0-nodes.tsv": `id\tname\tkind\nD::1\tgout\tDisease\n${tsv(drugs.map((id) => [`C::${id}`, `drug ${id}`, "Compound"]))}`,
    [EDGES]: gzipSync(`source\tmetaedge\ttarget\n${tsv(drugs.map((id) => [`C::${id}`, "CtD", "D::1"]))}`),
  },
  primekg: {
    "kg.csv": `relation,display_relation,x_index,x_id,x_type,x_name,x_source,y_index,y_id,y_type,y_name,y_source\n${drugs
      .map((id, at) => `indication,indication,${at},DB${at},drug,drug ${id},DrugBank,9,9,disease,gout,MONDO\n`)
      .join("")}`,
  },
};

const servers = [];
afterEach(() => {
  vi.unstubAllEnvs();
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** A loopback mirror. `faults` answers in its place for the paths that it names. */
async function serve(faults = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const [, name, path] = /^\/([^/]+)\/(.*)/.exec(request.url);
    requests.push(path);
    const content = GRAPHS[name]?.[path];
    if (faults[path]) faults[path](response, content);
    else if (content) response.end(content);
    else response.writeHead(404).end();
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { mirror: `http://127.0.0.1:${server.address().port}`, requests };
}

const newFolder = () => join(folderWith(), "graph");
const sends = (content) => (response) => response.end(content);

describe("fetchGraph", () => {
  test.each(FETCHABLE)("lays %s out for its reader", async (name) => {
    const { folder, files } = await fetchGraph({ name, folder: newFolder(), mirror: (await serve()).mirror });
    expect(files.map(({ path }) => path).sort()).toEqual(Object.keys(GRAPHS[name]).sort());
    for (const { path } of files) expect(readFileSync(join(folder, path))).toEqual(Buffer.from(GRAPHS[name][path]));
    expect(await inspectGraph(folder)).toMatchObject({ entities: 4, triples: 3 });
  });

  test("asks nothing the second time, unless forced", async () => {
    const { mirror, requests } = await serve();
    const options = { name: "hetionet", folder: newFolder(), mirror: `${mirror}/` };
    const first = await fetchGraph(options);
    expect(await fetchGraph(options)).toEqual({ ...first, downloaded: false });
    expect(requests).toHaveLength(3);
    rmSync(join(first.folder, EDGES));
    await expect(fetchGraph(options)).rejects.toThrow(/missing or changed.*sif\.gz.*`force`/);
    expect(await fetchGraph({ ...options, force: true })).toEqual(first);
    expect(requests).toHaveLength(6);
  });

  test("follows a redirect and reports progress in bytes", async () => {
    const { mirror } = await serve({
      "kg.csv": (response) => response.writeHead(302, { location: "/primekg/stored" }).end(),
      stored: sends("a,b,c\n"),
    });
    const seen = [];
    await fetchGraph({ name: "primekg", folder: newFolder(), mirror, onProgress: (step) => seen.push(step) });
    expect(seen.at(-1)).toMatchObject({ done: 6, total: 6 });
  });

  const half = (content) => Buffer.from(content).subarray(0, 30);
  const breaksOff = (response, content) =>
    response.writeHead(200, { "content-length": content.length }).write(half(content), () => response.socket.end());
  test.each([
    ["findkg", "test.txt", /answered 503/, (response) => response.writeHead(503).end("later")],
    ["findkg", "test.txt", /is empty/, sends("")],
    ["primekg", "kg.csv", /web page/, sends(`\n<!DOCTYPE html><p>${"Maintenance. ".repeat(99)}`)],
    ["primekg", "kg.csv", /JSON message/, sends('{"status":"ERROR"}')],
    ["primekg", "kg.csv", /cut short after 30 bytes/, breaksOff],
    ["primekg", "kg.csv", /mid-row/, (response) => response.socket.end("HTTP/1.0 200 OK\r\n\r\na,b,c\nd,")],
    ["hetionet", EDGES, /LFS pointer/, sends("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n")],
    ["hetionet", EDGES, /gzip data/, (response, content) => response.end(half(content))],
    ["hetionet", EDGES, /cut short after 30 bytes/, breaksOff],
    ["codex-s", "types/en/types.json", /JSON is damaged/, sends('{"Q9": {"la')],
    ["primekg", "kg.csv", /sent nothing/, () => {}, 0.1],
    ["primekg", "kg.csv", /sent nothing/, (response) => response.write("a,b"), 0.1],
  ])("saves nothing of %s when %s fails with %s", async (name, path, cause, fault, timeout = undefined) => {
    const [folder, { mirror }] = [newFolder(), await serve({ [path]: fault })];
    const error = await fetchGraph({ name, folder, mirror, timeout }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(cause);
    expect(error.message).toContain(`${mirror}/${name}/${path}`);
    expect(readdirSync(dirname(folder))).toEqual([]);
  });

  test("keeps the old copy when a forced download fails", async () => {
    const options = { name: "primekg", folder: newFolder() };
    await fetchGraph({ ...options, mirror: (await serve()).mirror });
    const { mirror } = await serve({ "kg.csv": (response) => response.destroy() });
    await expect(fetchGraph({ ...options, mirror, force: true })).rejects.toThrow(/connection failed/);
    expect(readFileSync(join(options.folder, "kg.csv"), "utf8")).toBe(GRAPHS.primekg["kg.csv"]);
  });

  test("stops when aborted, and leaves nothing", async () => {
    const [folder, abort] = [newFolder(), new AbortController()];
    const { mirror } = await serve({ "kg.csv": (response) => response.write("a,b") });
    const watch = { signal: abort.signal, onProgress: () => abort.abort(new Error("enough")) };
    await expect(fetchGraph({ name: "primekg", folder, mirror, ...watch })).rejects.toThrow("enough");
    expect(readdirSync(dirname(folder))).toEqual([]);
  });

  test("spares files that it did not write", async () => {
    const options = { name: "primekg", folder: folderWith({ "kg.csv": "mine" }), mirror: (await serve()).mirror };
    await expect(fetchGraph(options)).rejects.toThrow(/already holds kg\.csv/);
    await fetchGraph({ ...options, force: true });
    expect(readFileSync(join(options.folder, "kg.csv.bak"), "utf8")).toBe("mine");
    await expect(fetchGraph({ ...options, name: "findkg", force: true })).rejects.toThrow(/holds primekg/);
  });

  test("refuses bad options before it asks for anything", async () => {
    const { mirror, requests } = await serve();
    const fetchWith = (options) => fetchGraph({ name: "findkg", folder: newFolder(), mirror, ...options });
    await expect(fetchWith({ name: "hetio-net" })).rejects.toThrow(/Did you mean "hetionet"/);
    await expect(fetchWith({ mirror: mirror.replace("http://", "") })).rejects.toThrow(/mirror: give an http/);
    await expect(fetchWith({ mirror: mirror.replace("//", "//me:pw@") })).rejects.toThrow(/mirror: give an http/);
    await expect(fetchWith({ timeout: 0 })).rejects.toThrow(/timeout: give a number/);
    expect(requests).toEqual([]);
  });
});

describe("the cache", () => {
  test("is SEMKG_CACHE, or else lies in XDG_CACHE_HOME", () => {
    const [own, shared] = [folderWith(), folderWith()];
    vi.stubEnv("XDG_CACHE_HOME", shared).stubEnv("SEMKG_CACHE", "");
    expect(cacheFolder()).toBe(join(shared, "semkg"));
    vi.stubEnv("SEMKG_CACHE", own);
    expect(cacheFolder()).toBe(own);
  });

  test("has a graph by its name once semkg fetch has run", async () => {
    const cache = folderWith();
    vi.stubEnv("SEMKG_CACHE", cache);
    expect(() => locateFetched("findkg")).toThrow("semkg fetch findkg");
    expect(locateFetched("biology")).toBe("biology");
    const args = [CLI, "fetch", "findkg", "--mirror", (await serve()).mirror];
    const run = (...more) =>
      new Promise((resolve, reject) =>
        execFile(process.execPath, [...args, ...more], (error, stdout) => (error ? reject(error) : resolve(stdout))),
      );
    expect(await run()).toMatch(/Licence: GPL-3\.0.*\nSaved 5 files/);
    expect(JSON.parse(await run("--json"))).toMatchObject({ downloaded: false, folder: locateFetched("findkg") });
    expect(existsSync(join(cache, "graphs/findkg/train.txt"))).toBe(true);
  });
});
