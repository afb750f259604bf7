import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { readGraph } from "../../src/index.js";
import { holdsContact } from "../../src/values/contacts.js";
import { built, fileWith, folderWith, startSemkg } from "../helpers.js";

const FIRST = "Ingrid Tomasz Priya Mateo Yuki Olga Kwame Fatima".split(" ");
const LAST = "Lindqvist Kowalski Sharma Herrera Tanaka".split(" ");
const PEOPLE = FIRST.flatMap((first) => LAST.map((last) => [first, last]));
const REAL = new RegExp([...FIRST, ...LAST].join("|"), "i");
const ILLS = ["asthma", "gout", "measles", "eczema"];
const csv = (header, row) => [header, ...PEOPLE.map(row)].join("\n");
const rest = (at) => `${ILLS[at % 4]},${20 + at},${at % 3 ? "yes" : "no"}`;
const PATIENTS = csv("name,finding,weight_kg,smokes", (name, at) => `${name.join(" ")},${rest(at)}`);

/** All that a graph holds, ids included. */
const contentOf = async (input, options = {}) => JSON.stringify((await readGraph(input, options)).graph.export());
const namesIn = async (text, options = {}) =>
  (await readGraph(fileWith("t.csv", text), options)).graph.mapNodes((_, { name }) => name);

describe("people get invented names", () => {
  it.each([
    ["one column", PATIENTS],
    ["a foreign header", PATIENTS.replace("name", "wer")],
    ["two columns with foreign headers", csv("Vorname,Nachname,a,b,c", (name, at) => `${name},${rest(at)}`)],
    ["the last name first", csv("who,a,b,c", ([first, last], at) => `"${last.toUpperCase()}, ${first}",${rest(at)}`)],
    ["lower case", PATIENTS.toLowerCase()],
    [
      "records of visits",
      csv("visit_id,visit_fee,who,a,b,c", (_, at) => `${at + 1},${at}.5,${PEOPLE[at % 9].join(" ")},${rest(at)}`),
    ],
    [
      "a column of their carers",
      csv("name,carer,a,b,c", (name, at) => `${name.join(" ")},${PEOPLE[at % 7].join(" ")},${rest(at)}`),
    ],
  ])("in %s", async (_, text) => {
    const file = fileWith("t.csv", text);
    expect(await contentOf(file)).not.toMatch(REAL);
    expect(await contentOf(file, { realNames: true })).toMatch(REAL);
  });

  it("and ids, in the tables that link to them too", async () => {
    const folder = folderWith({
      "patients.csv": csv("patient_id,a,b,c", (_, at) => `${770_100 + at},${rest(at)}`),
      "wards.csv": "ward_id,name,beds\n1,East Wing,4\n2,West Wing,9",
      "stays.csv": csv("patient_id,ward_id,nights", (_, at) => `${770_100 + at},${1 + (at % 2)},${at + 3}`),
    });
    expect(await contentOf(folder)).not.toMatch(/7701\d\d/);
    expect(await contentOf(folder, { realNames: true })).toContain("Patient 770100");
  });

  it("that follow from the seed, and not from the order of rows", async () => {
    const [header, ...rows] = PATIENTS.split("\n");
    const reversed = fileWith("t.csv", [header, ...rows.toReversed()].join("\n"));
    expect(await contentOf(reversed)).toBe(await contentOf(fileWith("t.csv", PATIENTS)));
    expect(await namesIn(PATIENTS, { seed: 2 })).not.toEqual(await namesIn(PATIENTS));
  });

  it("and can still be excluded by their own", async () => {
    const names = await namesIn(PATIENTS, { exclude: { entities: ["Ingrid Lindqvist"] } });
    expect([names.includes("20 kg"), names.includes("21 kg")]).toEqual([false, true]);
  });

  it("in every file of a build, which says so", async () => {
    const { out, warnings } = await built({ graph: fileWith("t.csv", PATIENTS), pairs: 40 });
    for (const file of readdirSync(out)) expect(readFileSync(join(out, file), "utf8")).not.toMatch(REAL);
    expect(warnings.filter((warning) => warning.includes("--real-names"))).toHaveLength(1);
  });

  it("but a film's director does not", async () => {
    const films = csv("title,director,minutes", (name, at) => `The Long Road ${at},${name.join(" ")},${90 + at}`);
    expect(await namesIn(films)).toContain("Ingrid Lindqvist");
  });
});

it("invents no finding about a real person unless asked", async () => {
  const inventedFor = async (options) => {
    const { groups } = await built({ graph: fileWith("t.csv", PATIENTS), pairs: 80, realNames: true, ...options });
    const keyOf = (fact) => JSON.stringify(fact);
    const added = groups.flatMap(({ original, perturbed }) =>
      perturbed.filter((fact) => !original.map(keyOf).includes(keyOf(fact))),
    );
    return [...new Set(added.map(({ relation }) => relation))].sort();
  };
  expect(await inventedFor({})).toEqual(["weight"]);
  expect(await inventedFor({ inventSensitive: true })).toContain("finding");
});

it("leaves out people's secrets under any header", async () => {
  const text = csv("name,Abteilung,Kennwort,Konto,Anschrift,Mutter,Gehalt", (name, at) =>
    [
      name.join(" "),
      ILLS[at % 2],
      `tiger ${FIRST[at % 8]}${at}`,
      48_113_307 + 7919 * at,
      `${at + 1} Lindenweg`,
      LAST[at % 3],
      40_000 + 500 * at,
    ].join(),
  );
  const { columns } = await readGraph(fileWith("t.csv", text), { realNames: true });
  expect(columns.filter(({ relation }) => relation).map(({ column }) => column)).toEqual(["Abteilung", "Gehalt"]);
});

it("drops contact details cell by cell, from lists and triples too", async () => {
  const wide =
    "name,keepers,size\nOak Hall,Estates; x@y.org,4\nElm Hall,+44 20 7946 0000,5\nAsh Hall,Estates,6\nYew Hall,Trust,9";
  for (const text of [wide, "head,relation,tail\nOak Hall,keeper,Estates\nOak Hall,mail,x@y.org"]) {
    const names = await namesIn(text);
    expect(names).toContain("Estates");
    expect(names.join()).not.toMatch(/@|7946/);
  }
});

it.each([
  ["call (415) 555-0132", true],
  ["020 7946 0000", true],
  ["01 23 45 67 89", true],
  ["415.555.0132", true],
  ["190Nm@ 2000rpm", false],
  ["01-02-2020", false],
  ["0002-1433-80", false],
  ["ISBN 978-316-148-4100", false],
  ["192.168.100.1", false],
])("%s holds a contact detail: %s", (text, expected) => expect(holdsContact(text)).toBe(expected));

it("takes equal amounts in two categories for one value", async () => {
  const disks = ["1TB HDD", "1.0TB HDD", "256GB SSD", "64GB flash"];
  const graph = fileWith(
    "t.csv",
    csv("name,storage,price", (_, at) => `Book ${at} Pro,${disks[at % 4]},${300 + 17 * at}`),
  );
  const { groups } = await built({
    graph,
    tables: { t: { columns: { storage: "category" } } },
    size: "2-2",
    pairs: 120,
    editRelations: ["storage"],
    perturbations: ["node_replacement"],
    allowFewer: true,
  });
  const terabytes = (facts) => facts.filter(({ tail }) => tail.includes("TB")).length;
  const tails = (facts) =>
    facts.filter(({ relation }) => relation === "storage").map(({ tail }) => tail.replace(".0", ""));
  expect(groups.some(({ original }) => terabytes(original) > 0)).toBe(true);
  for (const { original, perturbed } of groups) expect(tails(perturbed)).not.toEqual(tails(original));
});

it("removes what a killed run has left on disk", async () => {
  const temporary = folderWith();
  const env = { TMPDIR: temporary, TEMP: temporary };
  // It waits for standard input, with its folder made.
  const { child, done } = startSemkg(["inspect", "-"], { env });
  await vi.waitFor(() => expect(readdirSync(temporary)).toHaveLength(1), 60_000);
  child.kill("SIGKILL");
  await done;
  expect(readdirSync(temporary)).toHaveLength(1);
  await startSemkg(["inspect", fileWith("t.csv", PATIENTS)], { env }).done;
  expect(readdirSync(temporary)).toEqual([]);
});
