// Seeded inputs of any size.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../dist/base/collections.js";
import { below, pick, randomStream } from "../dist/base/random.js";
import { scratch } from "./measure.mjs";

// Hetionet's labels, so that the shipped biomedicine templates word the facts.
const RELATIONS = [
  ["Gene", "Gene > regulates > Gene", "Gene"],
  ["Gene", "Gene - interacts - Gene", "Gene"],
  ["Anatomy", "Anatomy - expresses - Gene", "Gene"],
  ["Anatomy", "Anatomy - upregulates - Gene", "Gene"],
  ["Anatomy", "Anatomy - downregulates - Gene", "Gene"],
  ["Compound", "Compound - binds - Gene", "Gene"],
  ["Compound", "Compound - treats - Disease", "Disease"],
  ["Compound", "Compound - palliates - Disease", "Disease"],
  ["Disease", "Disease - associates - Gene", "Gene"],
  ["Disease", "Disease - localizes - Anatomy", "Anatomy"],
];

const HEADER = "name,category,supplier,price (USD),weight (kg),released\n";
const CATEGORIES = ["tools", "toys", "books", "garden", "kitchen", "sports", "lighting", "furniture"];

/** A random graph. Names such as Gene123 make its statements look all the more alike. */
export function writeGraph(facts) {
  const random = randomStream("audit bench");
  const entity = (type) => `${type}${below(random, facts / 20)}`;
  const lines = range(facts).map(() => {
    const [head, relation, tail] = pick(random, RELATIONS);
    return `${entity(head)}\t${relation}\t${entity(tail)}\n`;
  });
  const file = join(scratch, `graph-${facts}.tsv`);
  writeFileSync(file, `head\trelation\ttail\n${lines.join("")}`);
  return file;
}

/** A wide table of products. */
export function writeTable(rows) {
  const random = randomStream("table bench", rows);
  const row = (at) => [
    `Item ${at.toString(36).toUpperCase()}`,
    pick(random, CATEGORIES),
    `Supplier ${below(random, rows / 100)}`,
    (1 + below(random, 50_000) / 100).toFixed(2),
    (0.1 + below(random, 400) / 10).toFixed(1),
    new Date(Date.UTC(2000, 0, 1 + below(random, 9000))).toISOString().slice(0, 10),
  ];
  const file = join(scratch, `products-${rows}.csv`);
  const lines = range(rows).map((at) => `${row(at).join(",")}\n`);
  writeFileSync(file, HEADER + lines.join(""));
  return file;
}
