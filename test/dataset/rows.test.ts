import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { groupSchema } from "../../src/dataset/rows.js";
import { built, fileWith, jsonl, readJsonl } from "../helpers.js";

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
