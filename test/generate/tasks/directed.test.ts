// The oracle reads the texts themselves. Forms and names are plain enough for a few patterns to do that.
import fc from "fast-check";
import { expect, it } from "vitest";
import { built, fileWith, tsv } from "../../helpers.js";

const range = (count) => [...Array(count).keys()];
const PACK = `relations:
  boss: { forms: ["the boss of {{head}} is {{tail}}"], negated: ["the boss of {{head}} is not {{tail}}"], single: true, symmetric: false }
  base: { forms: ["the base of {{head}} is {{tail}}"], negated: ["the base of {{head}} is not {{tail}}"], single: true, symmetric: false }
  load: { forms: ["the load of {{head}} is {{tail}}"], negated: ["the load of {{head}} is not {{tail}}"], single: true }
  tool: { forms: ["the tool of {{head}} is {{tail}}"], single: false, symmetric: false }`;
const NAME = "(?:[A-Z][a-z]{2}\\d+x|[\\d,]*\\d)";
const LIST = `${NAME}(?:(?:, | and )${NAME})*`;
const namesIn = (text) => (text.match(new RegExp(NAME, "g")) ?? []).map((name) => name.replaceAll(",", ""));

const world = fc
  .array(
    fc.tuple(
      fc.nat(58),
      fc.nat(11),
      fc.integer({ min: 3000, max: 9000 }),
      fc.uniqueArray(fc.nat(19), { minLength: 1, maxLength: 3 }),
    ),
    { minLength: 60, maxLength: 60 },
  )
  .map((people) =>
    people.flatMap(([boss, base, load, tools], n) => [
      [`Per${n}x`, "boss", `Per${(n + 1 + boss) % 60}x`],
      [`Per${n}x`, "base", `Cit${base}x`],
      [`Per${n}x`, "load", `${load}`],
      ...tools.map((tool) => [`Per${n}x`, "tool", `Kit${tool}x`]),
    ]),
  );

/** The facts that a text states, as [head, relation, tail, isDenied]. "Its" is the latest owner, "whose" the latest name. */
function factsIn(text) {
  const owner = `(?:[Tt]he (\\w+) of (${NAME})|(${NAME})'s (\\w+)|([Ii]ts|whose) (\\w+))`;
  let subject = "";
  return [...text.matchAll(new RegExp(`${owner} (?:is|are|include)( not)? (${LIST})(?!'s)`, "g"))].flatMap((match) => {
    const [, noun1, head1, head2, noun2, pronoun, noun3, not, tails] = match;
    if (!pronoun) subject = head1 ?? head2;
    const head = pronoun === "whose" ? namesIn(text.slice(0, match.index)).at(-1) : subject;
    return namesIn(tails).map((tail) => [
      head,
      (noun1 ?? noun2 ?? noun3).replace(/(?<=boss)es$|(?<!s)s$/, ""),
      tail,
      Boolean(not),
    ]);
  });
}

const tailsIn = (facts, head, relation) =>
  facts.filter((fact) => fact[0] === head && fact[1] === relation).map((fact) => fact[2]);

/** What a passage makes of a fact. */
function standing(passage, [head, relation, tail, isDenied]) {
  const tails = tailsIn(passage, head, relation);
  if (!tails.includes(tail) && (relation === "tool" || tails.length === 0)) return "not_stated";
  return tails.includes(tail) === isDenied ? "contradicted" : "supported";
}

function forWorlds(task, check) {
  const property = fc.asyncProperty(world, fc.nat(), async (rows, seed) => {
    const files = {
      graph: fileWith("g.tsv", tsv([["head", "relation", "tail"], ...rows])),
      templates: fileWith("p.yaml", PACK),
    };
    const { pairs } = await built({ ...files, task, length: "short", seed, pairs: 400, holdout: "subgraph" });
    const known = new Set(rows.map(String));
    for (const row of pairs)
      expect(
        factsIn(row.context ?? row.sentence1).filter((fact) => !known.has(`${fact.slice(0, 3)}`) || fact[3]),
      ).toEqual([]);
    check(pairs, rows);
  });
  return fc.assert(property, { seed: 19, numRuns: 3, unbiased: true, endOnFailure: true });
}
const valuesOf = (pairs, field) => [...new Set(pairs.map((row) => row[field]))].sort();

it("labels a claim by what its passage says", () =>
  forWorlds("claims", (pairs) => {
    for (const { sentence1, sentence2, label, support, facts } of pairs) {
      const passage = factsIn(sentence1);
      const standings = factsIn(sentence2).map((fact) => standing(passage, fact));
      expect([passage.length, facts >= 5, range(4).slice(1).includes(standings.length)], sentence1).toEqual([
        facts,
        true,
        true,
      ]);
      const worst = standings.find((each) => each !== "supported") ?? "supported";
      expect([label, support], `${sentence1} | ${sentence2}`).toEqual([Number(worst === "supported"), worst]);
    }
    // A row's kind of error is what the report calls it.
    const denials = pairs.filter(({ perturbation }) => perturbation === "edge_negation");
    expect(denials.filter(({ sentence2 }) => !/ not /.test(sentence2))).toEqual([]);
    expect(valuesOf(pairs, "support")).toEqual(["contradicted", "not_stated", "supported"]);
    expect(
      valuesOf(
        pairs.filter(({ sentence2 }) => / not /.test(sentence2)),
        "label",
      ),
    ).toEqual([0, 1]);
  }));

/** The one complete answer to a question, from some facts. */
function answerTo(question, facts) {
  const [first, second] = namesIn(question);
  const nouns = question.match(/boss|base|load|tool/g);
  if (question.startsWith("Is ")) {
    const [head, tail] = question.startsWith("Is the ") ? [first, second] : [second, first];
    return [tailsIn(facts, head, nouns[0]).includes(tail) ? "Yes" : "No"];
  }
  if (!/higher|lower/.test(question))
    return nouns.reduceRight((heads, noun) => heads.flatMap((head) => tailsIn(facts, head, noun)), [first]).sort();
  const [one, other] = [first, second].map((head) => Number(tailsIn(facts, head, "load")[0]));
  return [one > other === /higher/.test(question) ? first : second];
}

function answerIn(text, question) {
  const opening = /^(Yes|No)\b/.exec(text)?.[1] ?? (/higher|lower/.test(question) && namesIn(text)[0]);
  if (opening) return [opening];
  return factsIn(text).length > 0 ? answerTo(question, factsIn(text)) : namesIn(text).sort();
}

it("labels an answer by its question and context, and asks only for whole lists", () =>
  forWorlds("answers", (pairs, rows) => {
    for (const { question, context, sentence1, sentence2, label } of pairs) {
      const answer = answerTo(question, factsIn(context));
      const where = `${question} | ${context} | ${sentence1} | ${sentence2}`;
      expect([answerTo(question, rows), answerIn(sentence1, question)], where).toEqual([answer, answer]);
      const isTrue = factsIn(sentence2).every((fact) => standing(factsIn(context), fact) === "supported");
      expect(label, where).toBe(Number(isTrue && `${answerIn(sentence2, question)}` === `${answer}`));
    }
    // Neither a list's order nor the relation that an answer tells of may give its label away.
    const bareLists = pairs.filter((row) => row.answer_style === "bare" && namesIn(row.sentence2).length > 1);
    const isSorted = ({ sentence2 }) => `${namesIn(sentence2)}` === `${namesIn(sentence2).sort()}`;
    const unsorted = bareLists.filter((row) => !isSorted(row));
    expect(valuesOf(unsorted, "label")).toEqual([0, 1]);
    const beside = pairs.filter((row) => row.perturbation === "neighbouring_answer" && row.answer_style === "sentence");
    expect(beside.filter(({ sentence2 }) => /tool/.test(sentence2))).toEqual([]);
    expect(valuesOf(pairs, "question_type")).toEqual(["comparison", "list", "one_fact", "two_hops", "value", "yes_no"]);
    expect(valuesOf(pairs, "answer_style")).toEqual(["bare", "chatty", "sentence"]);
    expect(valuesOf(pairs, "perturbation")).toHaveLength(8);
  }));

it.each(["answers", "claims"])("gives the same %s on two threads", async (task) => {
  const options = { graph: "general", task, pairs: 120 };
  expect((await built({ ...options, workers: 2 })).pairs).toEqual((await built({ ...options, workers: 1 })).pairs);
});

it("asks a pack's own questions, and refuses one without its head", async () => {
  const graph = fileWith(
    "g.tsv",
    tsv([["head", "relation", "tail"], ...range(40).map((n) => [`Per${n}x`, "base", `Cit${n % 8}x`])]),
  );
  const withQuestion = (question) =>
    fileWith("p.yaml", `relations:\n  base: { forms: ["{{head}} sits in {{tail}}"], questions: ["${question}"] }`);
  const options = { graph, task: "answers", length: "short", perturbations: "wrong_entity", size: "1-3", pairs: 16 };
  const { pairs } = await built({ ...options, templates: withQuestion("Where do I find {{head}}?") });
  expect(pairs.filter(({ question }) => !/^Where do I find Per\d+x\?$/.test(question))).toEqual([]);
  await expect(built({ ...options, templates: withQuestion("Where?") })).rejects.toThrow(/has \{\{head\}\} once/);
});

it("denies only what a reader takes the passage to rule out", async () => {
  const graph = fileWith(
    "drugs.csv",
    [
      "drug,coating,side effect,dose,price",
      ...range(60).map(
        (n) =>
          `Dru${n}x,${["sugar", "film", "gelatin"][n % 3]},${["nausea", "rash", "cough", "fever"][n % 4]},${n + 11} mg,$${n + 101}`,
      ),
    ].join("\n"),
  );
  const forms = ["{{head}} can cause {{tail}}", "{{head}} may bring on {{tail}}"];
  const relations = { "side effect": { forms, negated: ["{{head}} cannot cause {{tail}}"] } };
  const templates = fileWith("pack.yaml", JSON.stringify({ relations }));
  const { pairs } = await built({
    graph,
    templates,
    task: "claims",
    length: "short",
    perturbations: "edge_negation",
    size: "2-4",
    pairs: 240,
  });
  // That a drug can cause nausea does not say that it causes no rash, though the table has one side effect for each.
  expect(valuesOf(pairs, "relation")).toEqual(["coating", "dose", "price"]);
});

/** The distinct questions about the pack's one relation, in which each head has three tails. */
async function listAnswers(entry, tailOf = (n) => `Kit${n}x`) {
  const facts = range(40).flatMap((n) => range(3).map((k) => [`Per${n}x`, "link", tailOf((n + 3 * k) % 16)]));
  const { pairs } = await built({
    graph: fileWith("g.tsv", tsv([["head", "relation", "tail"], ...facts])),
    templates: fileWith("p.yaml", JSON.stringify({ relations: { link: { symmetric: false, ...entry } } })),
    task: "answers",
    length: "short",
    perturbations: "missing_item",
    holdout: "subgraph",
    size: "3-4",
    pairs: 80,
  });
  return pairs;
}

it.each([
  ["language", ["{{head}} knows {{tail}}"], "Which languages does X know?"],
  [
    "gene",
    ["{{head}} shows raised levels of {{tail}}", "{{tail}} is raised in {{head}}"],
    "Which genes are raised in X?",
  ],
  ["substance", ["{{tail}} belongs to the class {{head}}"], "Which substances belong to the class X?"],
  [
    "person",
    ["{{head}} is a teacher of {{tail}}", "{{tail}} is a pupil of {{head}}", "the pupils of {{head}} include {{tail}}"],
    "Who are the pupils of X?",
  ],
  ["person", ["the jobs of {{head}} include {{tail}}", "{{head}} is a {{tail}}"], "What are the jobs of X?"],
  [
    "any",
    ["{{head}} writes in genres including {{tail}}", "the genres of {{head}} include {{tail}}"],
    "What are the genres of X?",
  ],
  ["any", ["{{head}} has the tag {{tail}}"], "What are the tags of X?"],
])("asks for a whole list of the kind %s as a user would", async (tail, forms, question) => {
  const pairs = await listAnswers({ tail, forms });
  expect([...new Set(pairs.map((row) => row.question.replace(/Per\d+x/, "X")))]).toEqual([question]);
});

it("parts a bare list by semicolons where a name has a comma", async () => {
  const pairs = await listAnswers({ forms: ["{{head}} knows {{tail}}"] }, (n) => `Kit${n}x, Mod${n}x`);
  const bare = pairs.filter((row) => row.answer_style === "bare");
  expect(bare.map(({ sentence2 }) => sentence2.split("; ").length)).toEqual(bare.map(({ label }) => 2 + label));
  expect(bare).not.toEqual([]);
});

it("gives wrong units half the share of other errors among claims", async () => {
  const { pairs } = await built({ graph: "biology", task: "claims", length: "short", pairs: 680 });
  const count = (kind) => pairs.filter(({ perturbation }) => perturbation === kind).length;
  expect(count("unit_change") / count("number_change")).toBeCloseTo(0.5, 1);
});
