import { isValue } from "../cell-kind.js";
import type { Reading } from "../reading.js";
import { type Column, columnNamed, profiled, type Rows, type Survey } from "./survey.js";

const FEWEST_PRODUCTS = 3;

/** The column that only one row of each group fills, as a shop's export has a title in a product's first row alone. */
function titleOf({ columns, hashes }: Survey, group: Column): Column | undefined {
  const groups = group.profile.variety * group.profile.filled;
  if (group.profile.filled < hashes.rowCount || group.profile.variety === 1 || groups < FEWEST_PRODUCTS)
    return undefined;
  return columns.find(({ at, profile }) => {
    const isCandidate = profile.variety >= 0.9 && Math.abs(profile.filled - groups) <= 0.1 * groups;
    if (!isCandidate || profile.filled === hashes.rowCount || profile.share(isValue) > 0.5) return false;
    const titled = hashes.distinct.filter((row) => hashes.isFilled(row, at));
    return [titled, hashes.distinct].every((rows) => hashes.count([group.at], rows) === titled.length);
  });
}

/** Gives each variant of a product the texts that only the product's own row has. Also says which column groups them. */
export async function withVariantsFilled(table: Survey, { builder }: Reading): Promise<Survey> {
  const { columns, hashes, settings } = table;
  if (settings.variants === false) return table;
  const given = settings.variants && columnNamed(columns, settings.variants, `tables.${table.name}.variants`);
  const group = given || columns.find((column) => titleOf(table, column));
  const title = group && titleOf(table, group);
  if (!group || !title) return table;

  const further = hashes.distinct.filter((row) => !hashes.isFilled(row, title.at));
  const varies = ({ at }: Column) => further.some((row) => hashes.isFilled(row, at));
  // An amount that a variant lacks may be the first variant's alone.
  const inherited = columns.filter((column) => !varies(column) && column.profile.share(isValue) <= 0.5);
  const own = columns.filter(
    (column) => column !== group && varies(column) && column.profile.filled >= title.profile.filled,
  );
  const products = new Map<string, string[]>();
  await table.rows((cells) => {
    if (!title.profile.isEmpty(cells[title.at])) products.set(cells[group.at], structuredClone(cells));
  });
  const rows: Rows = (visit, reports) =>
    table.rows((cells, source) => {
      const isOwnRow = !title.profile.isEmpty(cells[title.at]);
      if (isOwnRow || 2 * own.filter(({ at }) => cells[at] !== "").length >= own.length) {
        for (const { at } of inherited) cells[at] = products.get(cells[group.at])?.[at] ?? "";
        visit(cells, source);
      } else if (reports) builder.skip("only adds a picture or the like to a product", source);
    }, reports);
  return profiled({ ...table, rows, variants: group.at });
}
