import { describe, expect, it } from "vitest";
import { hasShared } from "../helpers.js";
import { realFile, summary } from "./ontology-helpers.js";

// Distinct triples, and pizza's 157 simple restrictions, as counted by rdflib 7.6.0.
describe.skipIf(!hasShared)("real files", { timeout: 120_000 }, () => {
  it.each([
    ["turtle/star-wars-dataset.ttl", 4602],
    ["turtle/mody.ttl", 3788],
    ["ntriples/tbbt.nt", 126],
    ["rdfxml/pizza.owl", 2332],
  ])("accounts for each triple of %s", async (name, triples) => {
    const { total, skipped } = await summary(realFile(name));
    expect(total - (skipped["repeated triple"] ?? 0)).toBe(triples);
  });

  it("finds the facts", async () => {
    const starWars = await summary(realFile("turtle/star-wars-dataset.ttl"));
    expect(starWars.facts.length + starWars.skipped["unnamed entity"]).toBe(1240);
    expect((await summary(realFile("ntriples/tbbt.nt"))).facts).toHaveLength(65);
    const pizza = await summary(realFile("rdfxml/pizza.owl"));
    expect(pizza.facts.filter((fact) => !fact.includes("is a kind of"))).toHaveLength(157);
  });

  it("reads one graph from the four schema.org files", async () => {
    const endings = Object.entries({ turtle: "ttl", ntriples: "nt", rdfxml: "rdf", jsonld: "jsonld" });
    const [first, ...others] = await Promise.all(
      endings.map(([folder, ending]) => summary(realFile(`${folder}/schemaorg-current-https.${ending}.gz`))),
    );
    expect(first.total).toBe(17_949);
    for (const other of others) expect(other).toEqual(first);
  });

  it("gives the line of the Nobel file's syntax error", () =>
    expect(summary(realFile("turtle-invalid/nobel.ttl.gz"))).rejects.toThrow(/nobel\.ttl\.gz, line 41:/));
});
