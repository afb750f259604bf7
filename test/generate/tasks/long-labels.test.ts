// The labels of long answers and claims, recomputed from the output files alone.
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { built, fileWith } from "../../helpers.js";
import { filesOf, oracleOf, worlds } from "../worlds.js";
import { faultsOf, plain } from "./long-oracle.js";

const SEED = 27;
const NAMES = [..."BCDFGKLM"].flatMap((first) => [..."aeiou"].map((vowel) => `${first}${vowel}xorin`));
const HEADERS = ["Dose", "Revenue", "Rating", "Approved", "Form", "Markets", "Generic", "Sales 2020", "Sales 2021"];
const COLUMNS = [
  "dose",
  "revenue",
  "rating",
  "approved",
  "form",
  "markets",
  "generic",
  "sales in 2020",
  "sales in 2021",
];

/** A cell is its text and the facts that it states. */
const cell = (text, ...facts) => ({ text, facts });
const amount = (text, size) => cell(text, { tail: `${size}` });
const between = (min, max) => fc.integer({ min, max });
/** Half are ties or near ties. */
const crowded = (usual, max) => fc.oneof(between(usual, usual + 2), between(101, max));
const sales = crowded(14_499, 99_999).map((size) => amount(size, size));
const CELLS = [
  fc
    .tuple(crowded(999, 2500), fc.boolean())
    .map(([mg, inGrams]) => amount(inGrams ? `${mg / 1000} g` : `${mg} mg`, mg)),
  crowded(999_499_999, 2e9).map((size) => amount(`$${size}`, size)),
  crowded(449, 999).map((size) => amount(size / 100, size / 100)),
  crowded(5000, 15_000)
    .map((days) => new Date(days * 864e5).toISOString().slice(0, 10))
    .map((date) => amount(date, date.replaceAll("-", ""))),
  fc.constantFrom("tablet", "syrup", "cream").map((tail) => cell(tail, { tail })),
  fc
    .subarray(["Peru", "Chad", "Fiji", "Laos", "Oman"], { minLength: 1, maxLength: 4 })
    .map((tails) => cell(tails.join(";"), ...tails.map((tail) => ({ tail })))),
  fc.boolean().map((isSo) => cell(isSo ? "yes" : "no", { tail: "generic", negated: !isSo })),
  sales,
  sales,
];

function tableWorld(rows) {
  const lines = rows.map((cells, at) => [NAMES[at], ...cells.map(({ text }) => text)]);
  const facts = rows.flatMap((cells, at) =>
    cells.flatMap(({ facts }, column) =>
      facts.map((fact) => ({ head: NAMES[at], relation: COLUMNS[column], ...fact })),
    ),
  );
  const truths = new Set(facts.map((fact) => JSON.stringify(plain(fact))));
  return {
    files: { graph: fileWith("drugs.csv", [["Name", ...HEADERS], ...lines].join("\n")) },
    relations: {},
    relationOf: (header) => COLUMNS[HEADERS.indexOf(header.replace(" in ", " "))],
    isTrue: (fact) => truths.has(JSON.stringify(plain(fact))),
  };
}

function graphWorld(world) {
  const { isTrue } = oracleOf(world);
  return {
    files: filesOf(world),
    relations: world.relations,
    relationOf: (header) => header,
    isTrue: (fact) => isTrue(plain(fact)),
  };
}

const row = fc.tuple(...CELLS.map((filled) => fc.option(filled, { nil: cell(""), freq: 8 })));
const tables = fc.array(row, { minLength: NAMES.length, maxLength: NAMES.length });
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns, unbiased: true });

/** The long groups of a build, as the oracle takes them. */
async function groupsOf(world, task, settings) {
  const options = { task, length: "long", allowFewer: true, workers: 1, ...settings };
  const { pairs, groups } = await built({ ...world.files, ...options });
  const rowOf = new Map(pairs.map((row) => [row.id, row]));
  return groups
    .filter(({ chunks }) => chunks)
    .map(({ chunks, asked = [], responses }) => {
      const rows = responses.map(({ id, assertions }) => ({ ...rowOf.get(id), assertions }));
      return { world, task, chunks, asked, rows, texts: rows[0].chunks, source: rows[0].context ?? rows[0].sentence1 };
    });
}

const sortOf = ({ kind, rounded, operation, end, quantifier }) =>
  rounded ? "rounded" : (operation ?? end ?? quantifier ?? kind);

const groups = [];

beforeAll(async () => {
  const [firstTable, secondTable] = sample(tables, 2).map(tableWorld);
  const builds = [
    [firstTable, { seed: 1, pairs: 200 }],
    // These errors are too rare to be met otherwise.
    [secondTable, { seed: 2, pairs: 72, perturbations: "number_change,date_change,unit_change" }],
    [secondTable, { seed: 5, pairs: 72, perturbations: "wrong_all" }],
    // Only one column can be added up.
    [secondTable, { seed: 5, pairs: 80, perturbations: "wrong_total" }],
    ...sample(worlds, 2).map((world, at) => [graphWorld(world), { seed: 3 + at, pairs: 80 }]),
  ];
  for (const [world, settings] of builds)
    for (const task of ["answers", "claims"]) groups.push(...(await groupsOf(world, task, settings)));
});

it("finds every label, source and response to be as recorded", () => {
  const faults = groups.flatMap((group) => faultsOf(group).map((fault) => `${group.rows[0].id}: ${fault}`));
  expect(faults).toEqual([]);
});

it.each([
  ["answers", ["refusal", "wrong_entity", "wrong_refusal", "missed_refusal", "no_answer"]],
  ["claims", ["node_replacement"]],
])("has met every kind of error, assertion and chunk in %s", (task, ownErrors) => {
  const seen = groups
    .filter((group) => group.task === task)
    .flatMap(({ chunks, rows }) => [
      ...chunks.flatMap(({ format, gaps }) => [format, gaps.length > 0 && `${format} with gaps`]),
      ...rows.flatMap(({ perturbation, assertions }) => [perturbation, ...assertions.map(sortOf)]),
    ]);
  const wanted = [
    ...["prose", "json", "table", "json with gaps", "table with gaps"],
    ...["fact", "rounded", "count", "sum", "difference", "highest", "lowest", "all", "none", "only"],
    ...["unsupported", "wrong_count", "wrong_total", "wrong_extreme", "wrong_all"],
    ...["number_change", "date_change", "unit_change", ...ownErrors],
  ];
  expect(wanted.filter((kind) => !seen.includes(kind))).toEqual([]);
});

/** A copy of the first group that has a right row with such an assertion. */
function specimen(sort) {
  const isSuch = (assertion) => sortOf(assertion) === sort;
  const shows = ({ label, assertions }) => label === 1 && assertions.some(isSuch);
  const { world, ...records } = groups.find(({ rows, task }) => task === "answers" && rows.some(shows));
  const group = { world, ...structuredClone(records) };
  const row = group.rows.find(shows);
  return { group, row, said: row.assertions.find(isSuch) };
}

const doubled = (value) => ({ ...value, amount: `${value.amount * 2}` });

// Each corruption gives a record and what to overwrite in it.
it.each([
  ["fact", "the label is wrong", ({ row }) => [row, { label: 0 }]],
  ["fact", "the label is wrong", ({ group }) => [group.rows.find(({ label }) => label === 0), { label: 1 }]],
  ["fact", "the label is wrong", ({ row }) => [row, { assertions: [] }]],
  ["count", "the label is wrong", ({ said }) => [said, { count: said.count + 1 }]],
  ["sum", "the label is wrong", ({ said }) => [said, { value: doubled(said.value) }]],
  ["difference", "the label is wrong", ({ said }) => [said, { among: said.among.toReversed() }]],
  ["highest", "the label is wrong", ({ said }) => [said, { end: "lowest" }]],
  ["only", "the label is wrong", ({ said }) => [said, { quantifier: "none" }]],
  ["refusal", "the label is wrong", ({ said, group }) => [said, { ...group.chunks[0].facts[0], kind: "refusal" }]],
  ["rounded", "an assertion is arguable", ({ said }) => [said, { rounded: doubled(said.rounded) }]],
  [
    "rounded",
    "a rounding is not marked",
    ({ row }) => [row, { sentence2: row.sentence2.replace(/about|around|roughly|approximately/g, "") }],
  ],
  ["sum", "a result is not said", ({ row }) => [row, { sentence2: row.sentence2.replace(/\d/g, "7") }]],
  ["fact", "the slip is not within the span", ({ row }) => [row, { span: [0, 0] }]],
  ["fact", "a chunk is untrue", ({ group }) => [group.chunks[0].facts[0], { head: "Nobody" }]],
  ["fact", "a gap is filled", ({ group }) => [group.chunks[0], { gaps: group.chunks[0].facts }]],
  [
    "fact",
    "a chunk shows other facts",
    ({ group }) => [group.texts, group.texts.map((text) => text.replace(/\d/g, "7"))],
  ],
])("notices a corrupted record (%s): %s", (sort, fault, corruption) => {
  const copy = specimen(sort);
  Object.assign(...corruption(copy));
  expect(faultsOf(copy.group)).toContain(fault);
});
