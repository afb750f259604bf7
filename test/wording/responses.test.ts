import { describe, expect, it } from "vitest";
import { randomStream } from "../../src/base/random.js";
import { loadDomain } from "../../src/generate/load-domain.js";
import { loadPack } from "../../src/wording/packs/pack-file.js";
import shipped from "../../src/wording/packs/phrases.json" with { type: "json" };
import { phrasesSchema } from "../../src/wording/packs/phrases-schema.js";
import { Responses } from "../../src/wording/responses/index.js";
import { withSpans } from "../../src/wording/responses/span.js";
import { fileWith } from "../helpers.js";

const PRODUCTS = `Product,Price,Colour,Discount,vCPUs
Anvil,$1234,red,10%,2 vCPUs
Bellows,$20,red,15%,4 vCPUs
"Chisel | 2*3 ""Pro""",$35,blue,20%,8 vCPUs
Drill,$47,green,,16 vCPUs
Easel,$58,blue,30%,32 vCPUs
File,$69,green,35%,64 vCPUs
`;

/** The table's facts, and a way to word them under a seed. */
async function products(templates = []) {
  const { domain } = await loadDomain({ graph: fileWith("products.csv", PRODUCTS), templates }, {});
  const facts = Array.from({ length: domain.index.size }, (_, at) => domain.fact(at));
  const named = domain.named(facts);
  const fact = (head, label) =>
    facts.find((_, at) => named[at].head.startsWith(head) && named[at].relation.toLowerCase() === label);
  const cast = domain.writer.castOf(facts);
  const responses = (seed = 0) => new Responses(domain.writer, domain.vocabulary, cast, randomStream("test", seed));
  return { fact, responses };
}

const stated = (fact, more = {}) => ({ kind: "fact", fact, ...more });
const plain = { format: "paragraphs", tone: "plain", hasOpening: false, hasCitations: false, hasClosing: false };
const spanned = ({ text, span }) => text.slice(...span);
const { fact, responses } = await products();

function twinsOf(right, wrong, seed, manner = {}, others = []) {
  const sections = [{ subject: right.fact?.head, assertions: [right, ...others], chunks: [1] }];
  return responses(seed).twins({ ...plain, ...manner, sections }, { right: [right], wrong: [wrong] });
}

describe("a source", () => {
  const facts = [fact("Chisel", "colour"), fact("Chisel", "discount"), fact("Drill", "colour")];
  const gaps = [{ head: facts[2].head, relation: facts[1].relation }];

  it("has records with the user's headers, and null for a gap", () => {
    expect(JSON.parse(responses().source([{ format: "json", facts, gaps }])[0])).toEqual([
      { name: 'Chisel | 2*3 "Pro"', Colour: "blue", Discount: "20%" },
      { name: "Drill", Colour: "green", Discount: null },
    ]);
  });

  it("has tables in which the user's text stays text", () => {
    expect(
      responses()
        .source([{ format: "table", facts, gaps }])[0]
        .split("\n"),
    ).toEqual([
      "| name | Colour | Discount |",
      "|---|---|---|",
      '| Chisel \\| 2\\*3 "Pro" | blue | 20% |',
      "| Drill | green |  |",
    ]);
  });
});

describe("twins", () => {
  const colour = fact("Anvil", "colour");
  const wrong = stated({ ...colour, tail: fact("Drill", "colour").tail });
  const others = [stated(fact("Anvil", "price")), stated(fact("Anvil", "vcpus"))];

  it.each(["paragraphs", "list", "table"])("differ only at the slip, as %s", (format) => {
    for (let seed = 0; seed < 20; seed++) {
      const manner = { format, tone: "hedged", hasOpening: true, hasCitations: true, hasClosing: true };
      const twins = twinsOf(stated(colour), wrong, seed, manner, others);
      expect([spanned(twins.right), spanned(twins.wrong)]).toEqual(["red", "green"]);
      expect(twins.right.text).toMatch(/\[2\]|assage 2\)/);
      expect(twins.right.text).not.toMatch(/given as|vCPUs of/);
    }
  });

  it("mark a rounded amount", () => {
    const price = (amount) => stated(fact("Anvil", "price"), { rounded: { kind: "quantity", amount, unit: "USD" } });
    expect(twinsOf(price("1200"), price("1900"), 0).right.text).toMatch(/(about|roughly|around|approximately) \$1,200/);
  });

  it("make a count agree with its verb", () => {
    const among = ["Anvil", "Bellows", "Drill"].map((name) => fact(name, "colour").head);
    const count = (count) => ({ kind: "count", relation: colour.relation, tail: colour.tail, among, count });
    const { right, wrong } = twinsOf(count(2), count(1), 0);
    expect(right.text).toContain("Anvil, Bellows and Drill, two have red as their colour.");
    expect(wrong.text).toContain("Anvil, Bellows and Drill, one has red as its colour.");
  });

  it("have a span in both where one only adds a word", () => {
    const { right, wrong } = withSpans("It is red.", "It is not red.");
    expect([spanned(right), spanned(wrong)]).toEqual(["red", "not red"]);
  });
});

it("gives a difference of percentages in points", () => {
  const [first, second] = [fact("Bellows", "discount"), fact("Anvil", "discount")];
  const value = { kind: "quantity", amount: "5", unit: "%" };
  const total = { kind: "total", operation: "difference", relation: first.relation, among: [first.head, second.head] };
  expect(responses().reference([{ ...total, value }])).toBe("5 percentage points");
});

describe("a pack's phrases", () => {
  it("replace the shipped ones", async () => {
    const pack = fileWith("pack.yaml", 'responses: {refusal: ["no idea about {{subject}}."]}\nrelations: {}');
    const own = await products([pack]);
    const refusal = {
      kind: "refusal",
      head: fact("Drill", "price").head,
      relation: own.fact("Anvil", "discount").relation,
    };
    expect(own.responses().reference([refusal])).toBe("No idea about Drill's discount.");
  });

  it.each([
    ['rounded: ["about"]', "it needs {{amount}}"],
    ['rounded: ["about {{amuont}}"]', "amount"],
    ["rounded: []", "at least one phrase"],
    ['plainOpenning: ["Hello"]', "plainOpening"],
  ])("are refused if they are %s", async (list, message) => {
    const file = fileWith("pack.yaml", `responses:\n  ${list}\nrelations: {}`);
    await expect(loadPack(file, "pack", false)).rejects.toThrow(message);
  });

  it("are held to rules that the shipped ones keep", () => expect(phrasesSchema.parse(shipped)).toEqual(shipped));
});
