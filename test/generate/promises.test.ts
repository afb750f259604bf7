// The promises of the benchmark's design, checked from the output files alone.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { InputError } from "../../src/index.js";
import { built } from "../helpers.js";
import { entitiesOf, grammarOfBenchmark, namesOf, parseStatement, statementsOf } from "../wording/parse-statement.js";
import { factKey, isConnected, logicOf, nameKey, nodesOf, normalised, reversed } from "./oracle.js";
import { filesOf, oracleOf, worlds } from "./worlds.js";

const SEED = 20251;
const PAPER_KINDS = ["node_removal", "node_replacement", "edge_deletion", "edge_replacement"];
const KINDS = [...PAPER_KINDS, "edge_addition", "edge_reversal", "edge_negation", "node_swap"];
const HOLDOUTS = ["entity", "triple", "subgraph"];

/** Chi-square values that chance exceeds once in 10,000 times, by degrees of freedom. */
const CRITICAL = { 5: 25.7, 6: 27.9 };

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const count = (items, predicate) => items.filter(predicate).length;
const rangeText = ({ min, max }) => `${min}-${max}`;

function groupBy(items, keyOf) {
  const buckets = new Map();
  for (const item of items) {
    if (!buckets.has(keyOf(item))) buckets.set(keyOf(item), []);
    buckets.get(keyOf(item)).push(item);
  }
  return buckets;
}

function expectUniform(values, bins, what) {
  const counts = Array.from({ length: bins }, (_, bin) => count(values, (value) => value === bin));
  const expected = values.length / bins;
  const chiSquare = sum(counts.map((seen) => (seen - expected) ** 2 / expected));
  expect(chiSquare, `${what}: ${counts.join(", ")}`).toBeLessThan(CRITICAL[bins - 1]);
}

/** Builds a world, or gives nothing if it is refused as too small. Groups get normalised names and their rows. */
async function buildWorld(world, settings) {
  const benchmark = await built({ ...filesOf(world), allowFewer: true, ...settings }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!benchmark) return undefined;
  const oracle = oracleOf(world);
  const rowsOf = groupBy(benchmark.pairs, (row) => row.group);
  const groups = benchmark.groups.map((group) => ({
    split: group.split,
    original: group.original.map(normalised),
    perturbed: group.perturbed.map(normalised),
    edits: group.edits.map(({ kind, removed, added }) => ({
      kind,
      removed: removed.map(normalised),
      added: added.map(normalised),
    })),
    kind: group.edits[0].kind,
    rows: rowsOf.get(group.group),
    written: group,
    oracle,
  }));
  return { ...benchmark, groups, oracle, settings };
}

/** Building is the slow step, so random cases are built once and every property is checked on all of them. */
function corpusOf(numRuns, settings) {
  const corpus = { benchmarks: [], groups: [] };
  beforeAll(async () => {
    const cases = fc.sample(fc.tuple(worlds, settings), { seed: SEED + numRuns, numRuns, unbiased: true });
    for (const [world, chosen] of cases) {
      const benchmark = await buildWorld(world, chosen);
      if (benchmark) corpus.benchmarks.push(benchmark);
    }
    corpus.groups = corpus.benchmarks.flatMap(({ groups }) => groups);
    expect(corpus.benchmarks.length, "graphs that were not refused").toBeGreaterThanOrEqual(0.9 * numRuns);
  });
  return corpus;
}

/** Checks each group, and shows the first that fails. `atLeast` guards against a check of nothing. */
function forEachGroup(groups, atLeast, check) {
  expect(groups.length, "groups checked").toBeGreaterThanOrEqual(atLeast);
  for (const group of groups) {
    try {
      check(group, group.oracle);
    } catch (error) {
      const pack = [...new Set([...group.original, ...group.perturbed].map(({ relation }) => relation))].map((name) => {
        const { forms: _forms, negated: _negated, ...declarations } = group.oracle.declared(name);
        return `${name} ${JSON.stringify(declarations)}`;
      });
      const [original, perturbed] = [group.written.original, group.written.perturbed].map((g) => g.map(factKey));
      error.message += `\n${JSON.stringify({ kind: group.kind, original, perturbed, pack }, null, 1)}`;
      throw error;
    }
  }
}

const without = (facts, others, key) => facts.filter((fact) => !others.some((other) => key(other) === key(fact)));
const nodesOnlyIn = (facts, others) => [...nodesOf(facts)].filter((node) => !nodesOf(others).has(node));
const renamed = (facts, names) =>
  facts.map((fact) => ({ ...fact, head: names.get(fact.head) ?? fact.head, tail: names.get(fact.tail) ?? fact.tail }));

/** What must hold of one edit, which turns `before` into `after`. */
const CONDITIONS = {
  node_removal({ before, after, removed, added }) {
    expect(added).toEqual([]);
    expect(after).not.toEqual([]);
    const isTheNode = (node) => removed.every(({ head, tail }) => head === node || tail === node);
    expect(nodesOnlyIn(before, after).some(isTheNode), "one node goes, with all its facts").toBe(true);
  },
  node_replacement({ before, after, added }, oracle, { original }) {
    const [gone, come] = [nodesOnlyIn(before, after), nodesOnlyIn(after, before)];
    expect([gone.length, come.length]).toEqual([1, 1]);
    expect(nodesOf(original).has(come[0]), "is already in the subgraph").toBe(false);
    expect(oracle.graphKey(after)).toBe(oracle.graphKey(renamed(before, new Map([[gone[0], come[0]]]))));
    if (oracle.isTyped) expect(oracle.typeOf(come[0])).toBe(oracle.typeOf(gone[0]));
    else expect(added.filter((fact) => !oracle.fits(fact))).toEqual([]);
  },
  edge_deletion({ before, after, removed, added }) {
    expect([removed.length, added.length]).toEqual([1, 0]);
    expect(nodesOnlyIn(before, after)).toEqual([]);
  },
  edge_replacement({ removed, added }, { declared, implies, fits }) {
    const [from, to] = [removed[0].relation, added[0].relation];
    expect(added).toEqual(removed.map((fact) => ({ ...fact, relation: to })));
    expect(added).toHaveLength(1);
    expect(implies(from, to) || implies(to, from), "one relation implies the other").toBe(false);
    const isContrast = declared(from).contrasts?.includes(to) || declared(to).contrasts?.includes(from);
    expect(isContrast || fits(added[0]), "is a contrast or fits").toBe(true);
  },
  edge_addition({ before, after, removed, added }, { fits }) {
    expect([removed.length, added.length]).toEqual([0, 1]);
    expect(nodesOnlyIn(after, before)).toEqual([]);
    expect(fits(added[0]), "fits").toBe(true);
  },
  edge_reversal({ removed, added }, { declared, fits }) {
    expect(added).toEqual([reversed(removed[0])]);
    expect(removed).toHaveLength(1);
    expect(declared(added[0].relation).symmetric).toBe(false);
    expect(fits(added[0]), "fits").toBe(true);
  },
  edge_negation({ removed, added }, { declared }) {
    expect(added).toEqual([{ ...removed[0], negated: true }]);
    expect(removed.map(({ negated }) => negated)).toEqual([false]);
    const { forms, negated } = declared(added[0].relation);
    if (forms) expect(negated, "negated forms").toBeDefined();
  },
  node_swap({ before, after, removed, added }, oracle) {
    const nodes = [...nodesOf([...removed, ...added])];
    const trade = (one, other) => renamed(before, new Map().set(one, other).set(other, one));
    const swaps = nodes
      .flatMap((one) => nodes.filter((other) => one < other).map((other) => [one, other]))
      .filter(([one, other]) => oracle.graphKey(trade(one, other)) === oracle.graphKey(after));
    expect(swaps, "two nodes trade places").not.toEqual([]);
    if (oracle.isTyped) expect(swaps.some(([one, other]) => oracle.typeOf(one) === oracle.typeOf(other))).toBe(true);
    else expect(added.filter((fact) => !oracle.fits(fact))).toEqual([]);
  },
};

function expectValidEdits(group, oracle) {
  let before = group.original;
  for (const { kind, removed, added } of group.edits) {
    expect(kind).toBe(group.kind);
    expect(without(removed, before, factKey), "removed but absent").toEqual([]);
    const after = [...without(before, removed, factKey), ...added];
    CONDITIONS[kind]({ before, after, removed, added }, oracle, group);
    before = after;
  }
  expect(before.map(factKey).sort()).toEqual(group.perturbed.map(factKey).sort());
}

/** What must stay within one split, by hold-out. Each level includes the weaker ones. */
const HELD_OUT = {
  subgraph: ({ original, perturbed, oracle }) => [original, perturbed].map(oracle.graphKey),
  triple: (group) => [
    ...HELD_OUT.subgraph(group),
    ...[...group.original, ...group.perturbed].map((fact) => group.oracle.identity({ ...fact, negated: false })),
  ],
  entity: (group) => [...HELD_OUT.triple(group), ...nodesOf([...group.original, ...group.perturbed])],
};

function crossing(groups, holdout) {
  const uses = groups.flatMap((group) => HELD_OUT[holdout](group).map((key) => ({ key, split: group.split })));
  return [...groupBy(uses, ({ key }) => key)]
    .filter(([, same]) => same.some(({ split }) => split !== same[0].split))
    .map(([key]) => key);
}

const repeatsIn = (keys) => keys.filter((key, index) => keys.indexOf(key) < index);

const editKeys = ({ edits, oracle }) =>
  edits.map(({ kind, removed, added }) => `${kind}: ${oracle.graphKey(removed)} > ${oracle.graphKey(added)}`);

/** The promises that hold under any settings. */
function keepsCommonPromises(corpus, atLeast) {
  it("lets nothing that is held out cross splits", () => {
    for (const { groups, settings, manifest } of corpus.benchmarks) {
      expect(manifest.settings.holdout).toBe(settings.holdout);
      expect(crossing(groups, settings.holdout), settings.holdout).toEqual([]);
    }
  });

  it("makes groups of four, with every statement once under each label", () => {
    forEachGroup(corpus.groups, atLeast, ({ rows, split, kind, original }) => {
      expect(rows.map((row) => `${row.graph1} ${row.graph2} ${row.label}`).sort()).toEqual([
        "original original 1",
        "original perturbed 0",
        "perturbed original 0",
        "perturbed perturbed 1",
      ]);
      const [negatives, positives] = [0, 1].map((label) =>
        rows
          .filter((row) => row.label === label)
          .flatMap((row) => [`1 ${row.graph1} ${row.sentence1}`, `2 ${row.graph2} ${row.sentence2}`])
          .sort(),
      );
      expect(negatives).toEqual(positives);
      expect(new Set(rows.flatMap((row) => [row.sentence1, row.sentence2])).size).toBe(4);
      const { surface, facts_changed } = rows[0];
      for (const row of rows) {
        expect(row).toMatchObject({ split, perturbation: kind, facts: original.length, surface, facts_changed });
      }
    });
  });

  it("samples connected subgraphs of the source, with no fact twice", () => {
    forEachGroup(corpus.groups, atLeast, ({ original, perturbed }, { isStated, identity }) => {
      expect(isConnected(original), "is connected").toBe(true);
      expect(original.filter((fact) => !isStated(fact))).toEqual([]);
      for (const graph of [original, perturbed]) expect(repeatsIn(graph.map(identity))).toEqual([]);
    });
  });

  it("never puts namesakes into one group", () => {
    forEachGroup(corpus.groups, atLeast, ({ written, original, perturbed }) => {
      expect(repeatsIn(namesOf(written).map(nameKey))).toEqual([]);
      expect([...original, ...perturbed].filter(({ head, tail }) => head === tail)).toEqual([]);
    });
  });

  it("makes the two graphs differ under closure", () => {
    forEachGroup(corpus.groups, atLeast, ({ original, perturbed }, { meaning }) => {
      expect(meaning(perturbed)).not.toBe(meaning(original));
    });
  });

  it("invents no fact that the source entails", () => {
    const inventing = corpus.groups.filter(({ kind }) => !/removal|deletion|negation/.test(kind));
    forEachGroup(inventing, atLeast / 3, ({ original, perturbed }, { identity, isTrue }) => {
      const invented = without(perturbed, original, identity);
      expect(invented).not.toEqual([]);
      expect(invented.filter(isTrue)).toEqual([]);
    });
  });

  it("never exchanges the ends of a relation of undeclared direction", () => {
    forEachGroup(corpus.groups, atLeast, ({ original, perturbed }, { declared }) => {
      const turned = new Set(original.map((fact) => factKey(reversed(fact))));
      const undeclared = without(perturbed, original, factKey).filter(
        ({ relation }) => declared(relation).symmetric === undefined,
      );
      expect(undeclared.filter((fact) => turned.has(factKey(fact)))).toEqual([]);
    });
  });

  it("uses no subgraph and no set of edits twice", () => {
    for (const { groups, oracle } of corpus.benchmarks) {
      expect(repeatsIn(groups.map(({ original }) => oracle.graphKey(original)))).toEqual([]);
      expect(repeatsIn(groups.map((group) => editKeys(group).sort().join("\n")))).toEqual([]);
    }
  });
}

const anyBuild = {
  seed: fc.nat(),
  holdout: fc.constantFrom(...HOLDOUTS),
  splits: fc.constantFrom({ val: 1, test: 1 }, { train: 2, val: 1, test: 1 }),
};
const anySize = fc.constantFrom({ min: 4, max: 10 }, { min: 2, max: 3 }, { min: 3, max: 6 }, { min: 5, max: 5 });

describe("one edit, on random graphs", () => {
  const corpus = corpusOf(48, fc.record({ ...anyBuild, pairs: fc.constant(256), size: anySize.map(rangeText) }));
  keepsCommonPromises(corpus, 2500);

  it.each(HOLDOUTS)("covers the %s hold-out, with and without a train split", (holdout) => {
    const benchmarks = corpus.benchmarks.filter(({ settings }) => settings.holdout === holdout);
    const splitsOf = (groups) => [...new Set(groups.map(({ split }) => split))].sort();
    for (const { groups, settings } of benchmarks)
      expect(splitsOf(groups)).toEqual(Object.keys(settings.splits).sort());
    expect(count(benchmarks, ({ settings }) => settings.splits.train)).toBeGreaterThanOrEqual(3);
    expect(count(benchmarks, ({ settings }) => !settings.splits.train)).toBeGreaterThanOrEqual(3);
  });

  it.each([
    ["triple", "entity"],
    ["subgraph", "triple"],
  ])("would notice a leak: the %s hold-out fails the check for %s", (weaker, stronger) => {
    const benchmarks = corpus.benchmarks.filter(({ settings }) => settings.holdout === weaker);
    expect(count(benchmarks, ({ groups }) => crossing(groups, stronger).length > 0)).toBeGreaterThan(5);
  });

  it("covers namesakes, relations in no pack and every kind of declaration", () => {
    const hasNamesakes = ({ groups }) =>
      repeatsIn([...new Set(groups.flatMap(({ written }) => namesOf(written)))].map(nameKey)).length > 0;
    expect(count(corpus.benchmarks, hasNamesakes)).toBeGreaterThan(20);
    const edited = corpus.groups.flatMap(({ edits: [{ removed, added }], oracle }) =>
      [...removed, ...added].map(({ relation }) => oracle.declared(relation)),
    );
    for (const key of ["symmetric", "inverse", "implies", "transitive", "contrasts"]) {
      expect(
        count(edited, (entry) => entry[key]),
        key,
      ).toBeGreaterThan(100);
    }
    expect(count(edited, ({ forms, symmetric }) => forms && symmetric === undefined)).toBeGreaterThan(100);
    expect(count(edited, ({ forms }) => !forms)).toBeGreaterThan(100);
  });

  it.each(KINDS)("meets the conditions of %s, in typed and untyped graphs", (kind) => {
    for (const isTyped of [true, false]) {
      const groups = corpus.groups.filter((group) => group.kind === kind && group.oracle.isTyped === isTyped);
      forEachGroup(groups, 40, expectValidEdits);
    }
  });

  it("keeps to the size asked for", () => {
    for (const { groups, settings } of corpus.benchmarks) {
      const [min, max] = settings.size.split("-").map(Number);
      forEachGroup(groups, 2, ({ original, edits }) => {
        expect(original.length).toBeGreaterThanOrEqual(min);
        expect(original.length).toBeLessThanOrEqual(max);
        expect(edits).toHaveLength(1);
      });
    }
    expect(new Set(corpus.groups.map(({ original }) => original.length))).toEqual(
      new Set([2, 3, 4, 5, 6, 7, 8, 9, 10]),
    );
  });

  it("counts the facts changed", () => {
    forEachGroup(corpus.groups, 2500, ({ original, perturbed, rows }, { identity }) => {
      const [lost, gained] = [without(original, perturbed, identity), without(perturbed, original, identity)];
      expect(rows[0].facts_changed).toBe(Math.max(lost.length, gained.length));
    });
  });

  it("gives no hint of the label in ids or row order", () => {
    for (const { pairs } of corpus.benchmarks) expect(repeatsIn(pairs.map(({ id }) => id))).toEqual([]);
    const orders = {
      file: corpus.groups.map(({ rows }) => rows),
      id: corpus.groups.map(({ rows }) => rows.toSorted((one, other) => (one.id < other.id ? -1 : 1))),
    };
    const patterns = ["0011", "0101", "0110", "1001", "1010", "1100"];
    for (const [order, groups] of Object.entries(orders)) {
      const seen = groups.map((rows) => patterns.indexOf(rows.map(({ label }) => label).join("")));
      expectUniform(seen, patterns.length, `labels of a group in ${order} order`);
    }
  });

  describe("matched surfaces", () => {
    const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
    const statistics = {
      "length ratio": (one, other) => Math.min(one.length, other.length) / Math.max(one.length, other.length),
      "word overlap"(one, other) {
        const [first, second] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
        return count([...first], (word) => second.has(word)) / new Set([...first, ...second]).size;
      },
    };

    it.each(Object.keys(statistics))("leave the %s at chance, where natural ones do not", (name) => {
      const valuesOf = (rows, label) =>
        rows.filter((row) => row.label === label).map((row) => statistics[name](row.sentence1, row.sentence2));
      const measure = (surface) => {
        const groups = corpus.groups.map(({ rows }) => rows).filter(([row]) => row.surface === surface);
        expect(groups.length).toBeGreaterThan(1000);
        const [negatives, positives] = [0, 1].map((label) => valuesOf(groups.flat(), label));
        return {
          auc:
            mean(positives.map((high) => negatives.reduce((wins, low) => wins + (Math.sign(high - low) + 1) / 2, 0))) /
            negatives.length,
          gap: mean(groups.map((rows) => Math.abs(mean(valuesOf(rows, 1)) - mean(valuesOf(rows, 0))))),
        };
      };
      const [matched, natural] = [measure("matched"), measure("natural")];
      expect(Math.abs(matched.auc - 0.5)).toBeLessThan(0.03);
      expect(natural.auc).toBeGreaterThan(0.51);
      expect(matched.gap).toBeLessThan(natural.gap / 2);
    });
  });
});

describe("several edits, on random graphs", () => {
  const settings = { pairs: fc.constant(192), size: fc.constant("6-10"), edits: fc.constantFrom("2", "2-3") };
  const corpus = corpusOf(14, fc.record({ ...anyBuild, ...settings }));
  keepsCommonPromises(corpus, 500);

  it.each(KINDS)("meets the conditions of %s at every step", (kind) => {
    forEachGroup(
      corpus.groups.filter((group) => group.kind === kind),
      10,
      expectValidEdits,
    );
  });

  it("makes as many edits as asked for", () => {
    for (const { groups, settings } of corpus.benchmarks) {
      forEachGroup(groups, 2, ({ edits }) => {
        expect(settings.edits === "2" ? [2] : [2, 3]).toContain(edits.length);
      });
    }
    expect(count(corpus.groups, ({ edits }) => edits.length === 3)).toBeGreaterThan(20);
  });

  function expectNothingRestored({ edits, perturbed }, { identity }) {
    const removed = edits.flatMap((edit) => without(edit.removed, edit.added, identity));
    expect(without(removed, perturbed, identity)).toEqual(removed);
  }

  it("lets no edit restore what another removed", () => {
    const groups = corpus.groups.filter(({ kind, edits }) => kind !== "node_swap" || edits.length === 2);
    forEachGroup(groups, 400, expectNothingRestored);
  });

  it("lets no swap undo another", async () => {
    const settings = { perturbations: "node_swap", edits: "2-3", size: "6-8", holdout: "subgraph", surface: "natural" };
    for (const world of fc.sample(worlds, { seed: SEED, numRuns: 4, unbiased: true })) {
      const { groups } = await buildWorld(world, { ...settings, pairs: 600 });
      forEachGroup(groups, 1, expectNothingRestored);
    }
  });
});

describe("the paper profile, on random graphs", () => {
  const corpus = corpusOf(12, fc.record({ ...anyBuild, pairs: fc.constant(96), profile: fc.constant("paper") }));
  keepsCommonPromises(corpus, 200);

  it("edits natural wordings of trees of 10 to 19 nodes, within the paper's shares", () => {
    forEachGroup(corpus.groups, 200, (group, oracle) => {
      const nodes = nodesOf(group.original).size;
      expect(group.original).toHaveLength(nodes - 1);
      expect(nodes).toBeGreaterThanOrEqual(10);
      expect(nodes).toBeLessThanOrEqual(19);
      expect(group.rows[0].surface).toBe("natural");
      expect(group.edits.length).toBeLessThanOrEqual(
        Math.ceil(nodes * (group.kind === "edge_replacement" ? 0.1 : 0.7)),
      );
      expectValidEdits(group, oracle);
    });
  });

  it("uses the paper's four kinds, with several edits to nodes", () => {
    const byKind = groupBy(corpus.groups, ({ kind }) => kind);
    expect([...byKind.keys()].sort()).toEqual(PAPER_KINDS.toSorted());
    for (const kind of ["node_removal", "node_replacement"]) {
      expect(mean(byKind.get(kind).map(({ edits }) => edits.length)), kind).toBeGreaterThan(2.5);
    }
  });
});

describe("determinism", () => {
  const bytesOf = ({ out }) =>
    Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), "latin1")]));
  const anyOrder = (rows) => (rows ? fc.shuffledSubarray(rows, { minLength: rows.length }) : fc.constant(undefined));
  const shuffledWorlds = worlds.chain((world) =>
    fc.tuple(fc.constant(world), fc.record({ rows: anyOrder(world.rows), nodes: anyOrder(world.nodes) })),
  );

  it.each(HOLDOUTS)("depends on the seed, and not on row order or paths, under the %s hold-out", async (holdout) => {
    const settings = fc.record({ ...anyBuild, holdout: fc.constant(holdout), pairs: fc.constant(64) });
    const property = fc.asyncProperty(shuffledWorlds, settings, async ([world, shuffled], chosen) => {
      const first = await buildWorld(world, chosen);
      fc.pre(first !== undefined);
      expect(shuffled.rows).not.toEqual(world.rows);
      const bytes = bytesOf(first);
      expect(bytesOf(await buildWorld({ ...world, ...shuffled }, chosen))).toEqual(bytes);
      const reseeded = bytesOf(await buildWorld(world, { ...chosen, seed: chosen.seed + 1 }));
      for (const name of ["groups.jsonl", "val.jsonl", "test.jsonl"]) expect(reseeded[name]).not.toBe(bytes[name]);
    });
    await fc.assert(property, { seed: SEED, numRuns: 4, unbiased: true, endOnFailure: true, maxSkipsPerRun: 1 });
  });
});

describe("the edit's place in the text", () => {
  const SIZE = 6;
  const places = [];

  beforeAll(async () => {
    for (const graph of ["general", "finance", "biology", "biomedicine"]) {
      const benchmark = await built({ graph, seed: SEED, pairs: 2400, size: SIZE, holdout: "subgraph" });
      const grammar = grammarOfBenchmark(benchmark);
      // One fact of one statement stands for each group, so that the observations are independent.
      const byGroup = groupBy(statementsOf(benchmark), ({ group }) => group);
      for (const [index, [group, statements]] of [...byGroup].entries()) {
        const [{ kind, removed, added }] = group.edits;
        const [side, changed] = added.length > 0 ? ["perturbed", added] : ["original", removed];
        const { text, row } = statements.find((statement) => statement.side === side);
        const told = parseStatement(text, grammar, entitiesOf(group))[0].facts.map(grammar.factKey);
        const [fact] = fc.sample(fc.constantFrom(...changed), { seed: index, numRuns: 1, unbiased: true });
        const place = told.indexOf(grammar.factKey(fact));
        expect(place, text).toBeGreaterThanOrEqual(0);
        places.push({ kind, surface: row.surface, place, of: told.length });
      }
    }
  });

  it.each(KINDS)("is uniform for %s", (kind) => {
    const seen = places.filter((entry) => entry.kind === kind);
    expect(seen.length).toBeGreaterThan(150);
    expectUniform(
      seen.map(({ place }) => place),
      seen[0].of,
      kind,
    );
  });

  it.each(["natural", "matched"])("is uniform on the %s surface", (surface) => {
    const seen = places.filter((entry) => entry.surface === surface && entry.of === SIZE);
    expect(seen.length).toBeGreaterThan(900);
    expectUniform(
      seen.map(({ place }) => place),
      SIZE,
      surface,
    );
  });
});

describe("the closure oracle", () => {
  const { meaning } = logicOf({
    weds: { symmetric: true },
    hunts: { symmetric: false, inverse: "flees", implies: ["eats"] },
    flees: { symmetric: false },
    eats: { symmetric: false },
    in: { symmetric: false, transitive: true },
  });
  const meaningOf = (text) =>
    meaning(
      text
        .split(", ")
        .map((fact) => fact.split(" "))
        .map(([head, relation, tail]) => ({ head, relation, tail })),
    );

  it.each([
    ["a weds b", "b weds a", true],
    ["a meets b", "b meets a", true],
    ["a hunts b", "b flees a", true],
    ["b flees a", "b flees a, a eats b", true],
    ["a in b, b in c, c in d", "a in b, b in c, c in d, a in d", true],
    ["a hunts b", "b hunts a", false],
    ["a hunts b, a eats b", "a eats b", false],
    ["a eats b, b eats c", "a eats b, b eats c, a eats c", false],
  ])("compares '%s' with '%s'", (one, other, isSame) => {
    expect(meaningOf(one) === meaningOf(other)).toBe(isSame);
  });
});
