// Random graphs with a taxonomy, parts and an ordinary relation. The oracle applies a few rules until nothing new follows.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { built, fileWith, tsv, withShortRows } from "../helpers.js";

const SIZE = 36;
const nameOf = (n) =>
  `${["bal", "dor", "fen", "gim", "hul", "jat"][n % 6]}${["ak", "em", "ip", "ol", "un", "yx"][Math.floor(n / 6)]}`;

/** Each label, with whether its head is the upper end. */
const KIND_LABELS = [
  ["is a", false],
  ["subClassOf", false],
  ["_hypernym", false],
  ["hyponym", true],
  ["parent", false],
  ["zorb_link", false],
];
const PART_LABELS = [
  ["part of", false],
  ["has part", true],
];

const picks = (count) => fc.array(fc.nat(9999), { minLength: count, maxLength: count });
const worlds = fc.record({
  parents: picks(SIZE),
  wholes: picks(10),
  eaters: picks(14),
  meals: picks(14),
  seed: fc.nat(999),
});

/** An entity's kind and whole have lower numbers than it, so no chain is a circle. */
function factsOf({ parents, wholes, eaters, meals }) {
  return [
    ...parents.flatMap((pick, n) => (n < 3 ? [] : [[n, "kind", pick % Math.ceil(n / 2.5)]])),
    ...wholes.map((pick, n) => [3 * n + 5, "part", pick % (3 * n + 5)]),
    ...eaters.map((pick, n) => [3 + (pick % (SIZE - 3)), "eats", 3 + (meals[n] % (SIZE - 3))]),
  ].map(([head, relation, tail]) => [nameOf(head), relation, nameOf(tail)]);
}

/** "A first B" and "B second C" give "A result C". */
const RULES = new Map([
  ["kind kind", "kind"],
  ...["part", "has", "eats"].flatMap((relation) => [
    [`kind ${relation}`, relation],
    [`${relation} kind`, relation],
  ]),
  ["part part", "part"],
  ["has has", "has"],
]);

function allThatFollows(stated) {
  const known = new Map(stated.map((fact) => [fact.join(), fact]));
  for (let before = 0; before < known.size; ) {
    before = known.size;
    const facts = [...known.values()];
    for (const [a, first, b] of facts) {
      for (const [from, second, c] of facts) {
        const result = from === b && RULES.get(`${first} ${second}`);
        if (result) known.set([a, result, c].join(), [a, result, c]);
      }
    }
  }
  return known;
}

const same = (first, second) => ["head", "relation", "tail"].every((key) => first[key] === second[key]);
const inventedIn = (groups) =>
  groups.flatMap(({ edits }) =>
    edits.flatMap(({ added, removed }) =>
      added.filter((fact) => !fact.negated && !removed.some((old) => same(old, fact))),
    ),
  );

describe.each(["pairs", "ranking", "answers", "claims"])("the %s task", (task) => {
  it("invents no fact that follows through a hierarchy", async () => {
    const samples = fc.sample(worlds, { seed: 24, numRuns: KIND_LABELS.length, unbiased: true });
    for (const [at, world] of samples.entries()) {
      const [[kind, isKindTurned], [part, isPartTurned]] = [KIND_LABELS[at], PART_LABELS[at % 2]];
      const facts = factsOf(world).map(([head, relation, tail]) =>
        relation === "part" && isPartTurned ? [tail, "has", head] : [head, relation, tail],
      );
      const rowOf = ([head, relation, tail]) => {
        if (relation === "kind") return isKindTurned ? [tail, kind, head] : [head, kind, tail];
        return [head, relation === "eats" ? "eats" : part, tail];
      };
      const implied = new Set([...allThatFollows(facts).values()].map((fact) => rowOf(fact).join()));
      // A query may be the edited graph, and then its candidate's edit puts the source's fact back.
      if (task === "ranking") for (const fact of facts) implied.delete(rowOf(fact).join());
      const graph = fileWith("g.tsv", tsv(facts.map(rowOf)));
      const settings = {
        ...withShortRows(task),
        seed: world.seed,
        holdout: "subgraph",
        size: "2-4",
        pairs: 200,
        allowFewer: true,
      };
      // Finding that a small graph has no more of the rarer edits takes ranking many draws.
      if (task === "ranking") settings.perturbations = "node_replacement";
      const invented = inventedIn((await built({ graph, ...settings })).groups);
      expect(invented.length).toBeGreaterThan(10);
      const rows = invented.map(({ head, relation, tail }) => [head, relation, tail].join());
      expect(rows.filter((row) => implied.has(row))).toEqual([]);
    }
  });
});

it("invents no shortcut along a chain that is too long to follow", async () => {
  const names = Array.from({ length: SIZE * 100 }, (_, n) => `${nameOf(n % SIZE)} ${Math.floor(n / SIZE)}`);
  const rows = names.slice(1).map((name, n) => [name, "is a", names[n]]);
  const settings = { holdout: "subgraph", size: "1-2", perturbations: "node_replacement", surface: "natural" };
  const graph = fileWith("g.tsv", tsv(rows));
  const invented = inventedIn((await built({ graph, ...settings, pairs: 80, allowFewer: true })).groups);
  expect(invented.length).toBeGreaterThan(5);
  expect(invented.filter(({ head, tail }) => names.indexOf(head) > names.indexOf(tail))).toEqual([]);
});

describe("a stand-in", () => {
  it("is not made of names that the graph has there", async () => {
    const writers = [["Mick Jagger", "Keith Richards"], ["Jagger/Richards"], ["Carole King"], ["Nina Simone"]];
    const rows = [...Array(24).keys()].flatMap((n) => writers[n % 4].map((writer) => [nameOf(n), "composer", writer]));
    const graph = fileWith("g.tsv", tsv(rows));
    const settings = { holdout: "subgraph", size: "1-2", perturbations: "node_replacement", surface: "natural" };
    const invented = inventedIn((await built({ graph, ...settings, pairs: 200, allowFewer: true })).groups);
    const isStone = (name) => /Jagger|Richards/.test(name);
    const theirSongs = rows.filter(([, , writer]) => isStone(writer)).map(([song]) => song);
    const toStones = invented.filter(({ tail }) => isStone(tail));
    expect(toStones.length).toBeGreaterThan(5);
    expect(toStones.filter(({ head }) => theirSongs.includes(head))).toEqual([]);
  });
});
