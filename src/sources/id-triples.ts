import { cellAt } from "../base/formats/columns.js";
import { openTable } from "../base/formats/table.js";
import { holdsNegatives } from "../tables/edges/triple-table.js";
import { forEachRow, type Reading } from "../tables/reading.js";

/** Reads a headerless table whose first three columns are ids, of relations and of entities already described. */
export async function readIdTriples(
  file: string,
  relations: ReadonlyMap<string, string>,
  idPrefix: string,
  reading: Reading,
): Promise<void> {
  const { builder } = reading;
  const isNegative = holdsNegatives(file);
  await forEachRow(await openTable(file, reading), undefined, reading, (row) => {
    const source = { file, line: row.line };
    const [head, tail] = [idPrefix + cellAt(row, 0), idPrefix + cellAt(row, 2)];
    const relation = relations.get(cellAt(row, 1));
    if (isNegative) builder.skip("in a file of false facts", source);
    else if (!relation) builder.malformed("a relation id without a name", source);
    else if (!builder.isDescribed(head) || !builder.isDescribed(tail))
      builder.malformed("an entity id without a name", source);
    else builder.fact(head, relation, tail, source);
  });
}
