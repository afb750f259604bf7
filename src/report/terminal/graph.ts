import { groupBy, sum } from "../../base/collections.js";
import { counted, formatCount, harmless, percent, someOf } from "../../base/text.js";
import type { GraphSummary, RelationSummary } from "../../generate/inspect.js";
import { formatTable } from "./layout.js";

/** Line numbers, with runs shortened: 3, 7-9. */
function lineRanges(lines: readonly number[]): string[] {
  const runs: [number, number][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else runs.push([line, line]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
}

function describeColumns({ columns, rows: notes }: GraphSummary): string[] {
  return [...groupBy(columns, ({ table }) => table)].flatMap(([table, own]) => {
    const type = own.find((column) => column.type)?.type;
    const rows = own.map(({ column, as, relation = "", unit, target, reason }) => [
      column,
      as === "skip" || as === "unclear"
        ? "left out"
        : as + (unit ? ` in ${unit}` : "") + (target ? ` to ${target}` : ""),
      relation,
      reason,
    ]);
    const title = harmless(`Table ${table}${type ? `, with rows of the type "${type}"` : ""}`);
    const note = notes.filter((each) => each.table === table).map(({ text }) => text);
    return [title, ...note, formatTable(["column", "read as", "relation", "why"], rows), ""];
  });
}

/** One line for all the periods of a column. */
function byColumn(relations: readonly RelationSummary[]): RelationSummary[] {
  return [...groupBy(relations, ({ name, column = name }) => column)].map(([column, own]) =>
    own.length === 1
      ? own[0]
      : { ...own[0], name: `${column} (${counted(own.length, "period")})`, count: sum(own, ({ count }) => count) },
  );
}

function describeShape({ entities, types, hubs, components, namesakes }: GraphSummary): string[] {
  return [
    `Components: ${formatCount(components.count)}; the largest has ${percent(components.largest / entities)} of the entities`,
    `Types: ${
      someOf(
        types.map(({ name, count }) => `${name} (${formatCount(count)})`),
        8,
      ) || "none"
    }`,
    `Hubs: ${hubs
      .slice(0, 5)
      .map(({ name, degree }) => `${name} (${formatCount(degree)})`)
      .join(", ")}`,
    ...(namesakes > 0
      ? [`Entities that share a name with another, and will share its split: ${formatCount(namesakes)}`]
      : []),
  ];
}

export function describeGraph(summary: GraphSummary, mostLines: number): string {
  const { entities, triples, relations, rows: notes, columns, repeats, skipped } = summary;
  const ofEdges = notes.filter(({ table }) => !columns.some((column) => column.table === table));
  // Rows that link to nothing have no hubs or components to speak of.
  const isLoneRows = columns.length > 0 && !columns.some(({ target }) => target);
  const lines = [
    `${counted(entities, "entity", "entities")}, ${counted(triples, "fact")}, ${counted(relations.length, "relation")}`,
    ...(isLoneRows ? [] : describeShape(summary)),
    "",
    ...(ofEdges.length > 0 ? [...ofEdges.map(({ table, text }) => `${table}: ${text}`), ""] : []),
    ...describeColumns(summary),
    formatTable(
      ["relation", "facts", "both ways", "symmetric", "inverse", "pack"],
      byColumn(relations).map(({ name, count, reversedShare, symmetric, inverses, pack }) => [
        name,
        formatCount(count),
        percent(reversedShare),
        symmetric ? "yes" : "",
        someOf(inverses, 2),
        pack ?? "none",
      ]),
    ),
    "",
    `Rows that repeat a fact: ${formatCount(repeats)}`,
    `Rows skipped: ${formatCount(skipped.length)}`,
  ];
  let isCut = false;
  for (const rows of groupBy(skipped, ({ file, reason }) => `${file}\n${reason}`).values()) {
    const ranges = lineRanges(rows.flatMap(({ line }) => line ?? []));
    const where = ranges.length > 0 ? `, ${rows.length > 1 ? "lines" : "line"} ${someOf(ranges, mostLines)}` : "";
    isCut ||= ranges.length > mostLines;
    lines.push(`  ${rows[0].reason} (${formatCount(rows.length)}): ${rows[0].file}${where}`);
  }
  return [...lines, ...(isCut ? ["  --all-skipped lists every line."] : [])].join("\n");
}
