import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { locateColumns } from "../../base/formats/columns.js";
import { readJsonFile } from "../../base/formats/json.js";
import { oneOf, validate } from "../../base/validate.js";
import type { Reading } from "../../tables/reading.js";
import { literal, named, type ParsedTerm, type TripleSink } from "./triples.js";
import { LABEL } from "./vocabulary.js";

const COLUMNS = {
  head: ["s", "subject", "subj", "sub", "head", "source", "item"],
  relation: ["p", "predicate", "pred", "property", "prop", "relation", "rel"],
  tail: ["o", "object", "obj", "tail", "target", "value"],
};

const cellSchema = z.object({
  type: oneOf("type of a term", ["uri", "literal", "typed-literal", "bnode"]),
  value: z.string(),
  "xml:lang": z.string().optional(),
  datatype: z.string().optional(),
});
const resultsSchema = z.object({
  head: z.object({ vars: z.array(z.string()) }),
  results: z.object({ bindings: z.array(z.record(z.string(), cellSchema)) }),
});

type Cell = z.output<typeof cellSchema>;

function termOf({ type, value, datatype = "", "xml:lang": language }: Cell): ParsedTerm {
  if (type === "uri") return named(value);
  return type === "bnode"
    ? { termType: "BlankNode", value }
    : { ...literal(value, language), datatype: { value: datatype } };
}

/** The JSON results of a SELECT query, a triple in each row. `?xLabel` names `?x`. */
export async function readSparqlResults(sink: TripleSink, reading: Reading): Promise<void> {
  const { file } = sink;
  const { head, results } = validate(resultsSchema, await readJsonFile(file, reading), () => file);
  const rows = results.bindings.map((row) => new Map(Object.entries(row)));
  const found = locateColumns(head.vars, COLUMNS, reading.columns);
  const variables = [found.head, found.relation, found.tail].map((at) => (at === undefined ? "" : head.vars[at]));
  if (!variables[0] || !variables[2] || !(variables[1] || reading.relation)) {
    const samples = head.vars.map((name) => `${name} (${rows[0]?.get(name)?.value.slice(0, 60) ?? "empty"})`);
    throw new InputError(
      `${file}: cannot tell which variables of these SPARQL results make a fact. They are: ${samples.join(", ")}.\nName them with --columns head=NAME,relation=NAME,tail=NAME. If none holds the relation, give it with --relation LABEL.`,
    );
  }
  /** A thing of which the query selects only the name. */
  const called = (name: string) => {
    const term = named(`urn:semkg:${encodeURIComponent(Buffer.from(name).toString())}`);
    sink.imply(term, LABEL, literal(name));
    return term;
  };
  for (const row of rows) {
    const [subject, predicate, object] = variables.map((variable, place) => {
      const [cell, label] = [row.get(variable), row.get(`${variable}Label`)];
      if (!cell) return place === 1 && reading.relation ? called(reading.relation) : undefined;
      const term = termOf(cell);
      if (term.termType === "Literal") return place < 2 || /Label$/.test(variable) ? called(term.value) : term;
      if (label && label.value !== cell.value) sink.imply(term, LABEL, termOf(label));
      return term;
    });
    if (subject && predicate && object) sink.add(subject, predicate.value, object);
    else reading.builder.skip("an unbound variable", { file });
  }
  await sink.checkIn();
}
