import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { groupSchema } from "../../src/dataset/rows.js";
import { Ledger } from "../../src/generate/ledger.js";
import { LineWriter, pieceOf } from "../../src/generate/line-writer.js";
import { built, fileWith, jsonl, readJsonl } from "../helpers.js";

it("writes texts byte for byte as JSON.stringify does, and leaves what was taken alone", () => {
  const unit = fc.constantFrom(...'a "\\/\n\u0007\u007fé–東🦉\u2028', "\ud800", "\udc00", "$&", "é".repeat(30_000));
  const writer = new LineWriter();
  const groups = fc.sample(fc.array(fc.string({ unit, maxLength: 6 }), { maxLength: 4 }), { numRuns: 300, seed: 1 });
  const taken = groups.map((texts) => {
    for (const text of [...texts, ...texts]) {
      writer.addPiece(pieceOf(JSON.stringify(text)));
      writer.addText(text);
    }
    return writer.take();
  });
  for (const [at, texts] of groups.entries()) {
    const expected = [...texts, ...texts].map((text) => JSON.stringify(text).repeat(2)).join("");
    expect(Buffer.from(expected).equals(taken[at]), `group ${at}`).toBe(true);
  }
});

it.each(["pairs", "ranking"])("writes %s as plain JSON, whatever the names hold", async (task) => {
  const name = (number) => `${['Say "hi"', "C:\\dir", "Zoë", "Owl 🦉"][number % 4]} ${number % 120}`;
  const rows = Array.from({ length: 700 }, (_, at) => ({
    head: name(at),
    relation: ['knows "well"', "précède", "owns\\has"][at % 3],
    tail: name(7 * at + 1 + Math.floor(at / 120)),
  }));
  const domain = 'a "b" \\ é';
  const options = { task, domain, pairs: 80, holdout: "subgraph", allowFewer: true };
  const { out, pairs, groups } = await built({ graph: fileWith("graph.jsonl", jsonl(rows)), ...options });
  for (const path of ["val", "test", "groups"].map((file) => join(out, `${file}.jsonl`)))
    expect(readFileSync(path, "utf8")).toBe(jsonl(readJsonl(path)));
  expect(new Set(pairs.map((pair) => pair.domain))).toEqual(new Set([domain]));
  for (const group of groups) {
    expect(groupSchema.parse(group)).toEqual(group);
    for (const fact of group.original)
      for (const part of ["head", "relation", "tail"]) expect(rows.map((row) => row[part])).toContain(fact[part]);
  }
});

it("refuses more subgraphs than it can tell apart", () => {
  const footprint = { change: 1, subgraphs: new Array(16_000_001), pairs: [] };
  expect(() => new Ledger(false).record(footprint, "test")).toThrow(/up to 16,000,000 subgraphs.*fewer pairs/);
});
