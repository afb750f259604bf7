import { basename } from "node:path";
import { InputError } from "../base/errors.js";
import { readXml, rootElementOf, type XmlHandlers } from "../base/formats/xml.js";
import { checkIn } from "../base/progress.js";
import type { GraphReader, Reading } from "../tables/reading.js";
import { PropertyGraph } from "./property-graph.js";

/** A reader of the XML format that has this root element and file ending. */
export function xmlGraphReader(
  root: string,
  handlersFor: (graph: PropertyGraph, file: string, reading: Reading) => XmlHandlers,
): GraphReader {
  const ending = new RegExp(`\\.${root}(\\.xml)?(\\.gz)?$`, "i");
  return {
    recognises: ({ path, isFolder, start }) =>
      !isFolder && (rootElementOf(start) ?? (ending.test(path) && root)) === root,
    async read(paths, reading) {
      for (const file of paths) {
        const graph = new PropertyGraph(reading, paths.length > 1 ? basename(file) : "");
        for await (const _ of readXml(file, handlersFor(graph, file, reading), reading))
          await checkIn(reading, { stage: "Reading rows", done: reading.rows + graph.size });
        if (graph.size === 0) throw new InputError(`${file}: found no <node> or <edge>. Is this the right file?`);
        reading.rows += graph.size;
        graph.finish();
      }
    },
  };
}
