import { expect, it } from "vitest";
import { nounPhrase } from "../../src/english/noun-phrase.js";
import { shortNames } from "../../src/english/short-name.js";
import { usualName } from "../../src/english/usual-name.js";
import { verbalize } from "../../src/index.js";
import { readGraph } from "../../src/sources/read-graph.js";
import { analyseForm, HEAD, TAIL } from "../../src/wording/forms/form.js";
import { built, fileWith, folderWith } from "../helpers.js";

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

/** The plainest statement of the facts, and 40 drawn ones. */
async function wordings(graph, ...told) {
  const facts = told.map((fact) => fact.split("|")).map(([head, relation, tail]) => ({ head, relation, tail }));
  const { sets, warnings } = await verbalize({ graph, sets: [{ id: 1, facts }], wordings: 41 });
  expect(warnings.join()).not.toContain("lacks");
  return sets[0].statements;
}

it.each([
  ["Love Me Do", ["track"], "work", '"Love Me Do"'],
  ["Love Me Do", ["album"], "work", "Love Me Do"],
  ["deal (verb, sense 2)", [], "concept", "deal (verb, sense 2)"],
  ["new wave", ["music genre"], "concept", "new wave"],
  ["Tokyo Traders", ["supplier"], "organisation", "Tokyo Traders"],
  ["surgical procedure", [], "process", "a surgical procedure"],
  ["Centre for Rural Studies", [], "organisation", "the Centre for Rural Studies"],
  ["Nordic Monetary Fund", [], "organisation", "the Nordic Monetary Fund"],
  ["Press Conference", ["event"], "event", "the Press Conference"],
])("%s of type %j stands as %s", (name, types, kind, text) => {
  expect(nounPhrase({ id: name, name, types }, kind).text.own).toBe(text);
});

it.each([
  ["Quorvex Laboratories", "Quorvex"],
  ["Manchester United", undefined],
  ["General Motors", undefined],
])("the firm %s is later called %s", (name, short) => expect(shortNames(name, "organisation").proper).toBe(short));

it.each([
  ["Headache Disorders, Secondary", "Secondary Headache Disorders"],
  ["Blood Pressure, Low", "Low Blood Pressure"],
  ["Palm Springs, Central", undefined],
])("the index entry %s is written %s", (name, usual) => expect(usualName(name)).toBe(usual));

it("tells of a country that is gone in the past", async () => {
  const graph = folderWith({
    "nodes.csv": "id,name,type\na,Tiraspol,city\nb,Ruritania,former country\nc,Moldova,country",
    "edges.csv": "source,relation,target\na,located in,b\na,located in,c",
  });
  const [[gone], [present]] = await Promise.all(["b", "c"].map((tail) => wordings(graph, `a|located in|${tail}`)));
  expect([gone, present]).toEqual(["Tiraspol was located in Ruritania.", "Tiraspol is located in Moldova."]);
});

it("takes a citizen of gone countries alone for dead", async () => {
  const graph = folderWith({
    "nodes.csv":
      "id,name,type\na,Ann Lee,human\ne,Eva Roy,human\nb,Ruritania,former country\nc,Peru,country\nl,Latin,language",
    "edges.csv": "source,relation,target\na,citizen of,b\ne,citizen of,b\ne,citizen of,c\na,speaks,l\ne,speaks,l",
  });
  const [[dead], [living]] = await Promise.all(["a", "e"].map((head) => wordings(graph, `${head}|speaks|l`)));
  expect([dead, living]).toEqual(["Ann Lee spoke Latin.", "Eva Roy speaks Latin."]);
});

it("gives one thing that is named no list of names", () => {
  const takesList = (middle) => analyseForm(`${HEAD} ${middle} ${TAIL}`).takesList;
  expect([takesList("has a runway named"), takesList("is also called")]).toEqual([false, true]);
});

it("never lets a count read as one more name of a list", async () => {
  const graph = fileWith(
    "g.csv",
    "head,relation,tail\nAcme Inc.,number of employees,382\nAcme Inc.,credit limit,$5 million",
  );
  const texts = await wordings(graph, "Acme Inc.|number of employees|382", "Acme Inc.|credit limit|$5 million");
  expect(texts.filter((text) => /382 employees and a /.test(text))).not.toEqual([]);
  expect(texts.filter((text) => /and 382 /.test(text))).toEqual([]);
});

it("takes a column of 1 Januaries under Year for years", async () => {
  const table = (header) =>
    fileWith("t.csv", `name,${header}\n${lines(6, (at) => `Car ${"ABCDEF"[at]},197${at}-01-01`)}`);
  const first = async (header) => {
    const { graph } = await readGraph(table(header));
    return graph.mapEdges((_, __, ___, ____, _____, tail) => tail.name).sort()[0];
  };
  expect([await first("Model Year"), await first("launch date")]).toEqual(["1970", "1970-01-01"]);
});

it("seldom leaves a list or a topic and comes back to it", async () => {
  const { pairs } = await built({ graph: "biology", pairs: 800, surface: "natural" });
  const resumed = pairs.filter(({ sentence1 }) => / also /.test(sentence1));
  expect(resumed.length / pairs.length).toBeLessThan(0.1);
});

it("takes no office for a surname", () => {
  expect(["U.S. Attorney", "T.S. Eliot"].map((name) => shortNames(name, "person").proper)).toEqual([
    undefined,
    "Eliot",
  ]);
});
