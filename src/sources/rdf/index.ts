import { basename } from "node:path";
import { InputError } from "../../base/errors.js";
import { readStart } from "../../base/files/text-file.js";
import { checkIn } from "../../base/progress.js";
import type { GraphReader, Reading } from "../../tables/reading.js";
import { type Syntax, syntaxOf } from "./syntax.js";
import { type TripleSink, Triples } from "./triples.js";

type Parse = (sink: TripleSink, reading: Reading) => Promise<void>;

const PARSERS: Partial<Record<Syntax, () => Promise<Parse>>> = {
  turtle: async () => (await import("./turtle.js")).readTurtle,
  rdfxml: async () => (await import("./rdf-xml.js")).readRdfXml,
  jsonld: async () => (await import("./json-ld.js")).readJsonLd,
  sparql: async () => (await import("./sparql-results.js")).readSparqlResults,
  obo: async () => (await import("../obo.js")).readObo,
};

/** RDF, OWL and OBO files. They are read as one set of triples, so that one file may name what another uses. */
export const ontologies: GraphReader = {
  recognises: (candidate) => syntaxOf(candidate) !== undefined,
  async read(paths, reading) {
    const triples = new Triples();
    for (const [scope, file] of paths.entries()) {
      const syntax = syntaxOf({ path: file, isFolder: false, start: await readStart(file, reading) }) ?? "turtle";
      const parse = await PARSERS[syntax]?.();
      if (!parse) {
        throw new InputError(
          `${file}: this is ${syntax}, which semkg does not read. Save it as RDF/XML or Turtle, with Protégé or "robot convert".`,
        );
      }
      const sink: TripleSink = {
        file,
        // A file's name enters the ids only where it must keep the <#terms> of two files apart.
        base: `file:///${paths.length > 1 ? encodeURIComponent(basename(file)) : "graph"}.rdf`,
        add: (subject, predicate, object) => triples.add(subject, predicate, object, scope, file),
        imply: (subject, predicate, object) => triples.add(subject, predicate, object, scope),
        checkIn: () => checkIn(reading, { stage: "Reading triples", done: triples.size }),
      };
      await parse(sink, reading);
    }
    const { addMeaning } = await import("./meaning.js");
    await addMeaning(triples, paths.join(", "), reading);
  },
};
