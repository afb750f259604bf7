import { cellAt, findHeader } from "../base/columns.js";
import { hasWidth } from "../base/table.js";
import { tidy } from "../graph/knowledge-graph.js";
import { openGraphTable } from "../tables/containers/graph-table.js";
import { readTripleTable } from "../tables/edges/triple-table.js";
import { forEachRow, type GraphReader, oneByOne } from "../tables/reading.js";

// Its indexes are bare numbers, which another file's names could equal.
const ID_PREFIX = "primekg:";

const COLUMNS = {
  relation: ["display_relation", "relation"],
  headIndex: ["x_index"],
  headId: ["x_id"],
  headType: ["x_type"],
  headName: ["x_name"],
  tailIndex: ["y_index"],
  tailId: ["y_id"],
  tailType: ["y_type"],
  tailName: ["y_name"],
};

/** PrimeKG's kg.csv, in which every row describes both ends of its fact. */
export const primekg: GraphReader = {
  recognises: ({ start }) =>
    [/\bx_name\b/i, /\by_name\b/i, /relation\b/i].every((label) => label.test(start.slice(0, 1000))),
  read: oneByOne(async (file, reading) => {
    const { builder } = reading;
    const table = await openGraphTable(file, reading);
    const layout = findHeader(table, COLUMNS, ["relation", "headName", "tailName"]);
    if (!layout || reading.columns) return readTripleTable(file, reading);
    const { header, positions: at } = layout;
    const width = header.cells.length;
    const needed = Math.max(...Object.values(at)) + 1;
    await forEachRow(table, header, reading, (row) => {
      const source = { file, line: row.line };
      const end = (side: "head" | "tail") => {
        const [name, type] = [cellAt(row, at[`${side}Name`]), cellAt(row, at[`${side}Type`])];
        if (name === "") return "";
        // Its ids repeat between sources. Extracts without the index are told apart by type and name.
        const id = ID_PREFIX + (cellAt(row, at[`${side}Index`]) || `${type}:${cellAt(row, at[`${side}Id`])}:${name}`);
        if (!builder.isDescribed(id)) builder.describe({ id, name, types: [type] }, source);
        return id;
      };
      if (!hasWidth(row, needed, width)) builder.malformed(`${row.cells.length} cells instead of ${width}`, source);
      else if (row.text === header.text) builder.skip("repeats the header", source);
      else builder.fact(end("head"), tidy(cellAt(row, at.relation)), end("tail"), source);
    });
  }),
};
