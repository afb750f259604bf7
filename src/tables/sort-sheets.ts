import { basename } from "node:path";
import { tally } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import type { Table } from "../base/formats/table.js";
import type { Sheet } from "./containers/sheet.js";
import { type EdgePlan, planEdges, presetOf } from "./edges/edge-plan.js";
import { headerOfAnyShape } from "./edges/edge-words.js";
import type { Header } from "./header.js";
import { isNodeTable, listsNodes, nodePresetOf } from "./nodes/node-plan.js";
import type { Reading } from "./reading.js";
import { settingsBySheet } from "./settings.js";
import { type Shape, shapeOf } from "./shape.js";
import type { TableSettings } from "./wide/options.js";

export interface OpenSheet {
  sheet: Sheet;
  table: Table;
}

type Headed = OpenSheet & { header?: Header };

/** What each table was taken for. A database's export can be among both the nodes and the edges. */
export interface SortedSheets {
  nodes: OpenSheet[];
  edges: (OpenSheet & { plan: EdgePlan })[];
  wide: (OpenSheet & { header: Header; settings: TableSettings })[];
}

/** Settings and ids go by a table's name, so two tables of one name get their files' names too. */
function withDistinctNames(sheets: readonly OpenSheet[]): OpenSheet[] {
  const counts = tally(sheets.map(({ sheet }) => sheet.name));
  return sheets.map(({ sheet, table }) => ({
    table,
    sheet: counts.get(sheet.name) === 1 ? sheet : { ...sheet, name: `${basename(sheet.file)}/${sheet.name}` },
  }));
}

function couldHoldEdges({ table, header }: Headed, reading: Reading): boolean {
  try {
    planEdges(table, reading, header);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Whether a table's file or its header says outright that it lists nodes. */
const declaresNodes = ({ sheet, table, header }: Headed) =>
  isNodeTable(sheet.file) ||
  (header !== undefined && nodePresetOf(header) !== undefined && presetOf(table, header) === undefined);

/** Guesses what each table is. `isAlone` says that no other file has facts. */
export function sortSheets(sheets: readonly OpenSheet[], reading: Reading, isAlone: boolean): SortedSheets {
  const headed = withDistinctNames(sheets).map((open): Headed => ({ ...open, header: headerOfAnyShape(open.table) }));
  const settings = settingsBySheet(headed, reading);
  const kept = headed.filter(({ sheet }) => settings.get(sheet) !== "skip");
  const hasNodes = reading.nodes !== undefined || kept.some(declaresNodes);
  const isForEdges = reading.columns !== undefined || reading.relation !== undefined;
  const guess = (one: Headed): Shape | "nodes" => {
    if (settings.has(one.sheet)) return "wide";
    if (reading.columns && kept.length === 1) return "edges";
    if (declaresNodes(one)) return "nodes";
    const shape = shapeOf(one.table, one.header, hasNodes);
    if (shape === "edges") return shape;
    if (one.header && listsNodes(one.header)) return "nodes";
    if (isForEdges && couldHoldEdges(one, reading)) return "edges";
    return one.sheet.foreignKeys?.length ? "wide" : shape;
  };
  const shapes = new Map(kept.map((one) => [one, guess(one)]));
  const shaped = (...wanted: string[]) => kept.filter((one) => wanted.includes(shapes.get(one) ?? ""));

  // Notes and summaries often lie beside the data, and any three columns could be triples.
  const hasWide = shaped("wide").length > 0;
  for (const one of shaped("unclear")) {
    const hasOtherSheets = sheets.some(({ sheet }) => sheet.file === one.sheet.file && sheet.name !== one.sheet.name);
    if (hasWide || (hasOtherSheets && !couldHoldEdges(one, reading))) {
      shapes.delete(one);
      reading.warn(
        `Not read: ${one.table.path} has neither triples nor a plain header. To read it, give --entity TABLE.COLUMN.`,
      );
    }
  }

  // A table with ids and names serves the edges, if there are any, and otherwise stands for itself.
  const edges = shaped("edges", "triples", "unclear");
  const isExported = ({ header }: Headed) => header !== undefined && nodePresetOf(header) !== undefined;
  if (isAlone && edges.length === 0 && !shaped("nodes").some(isExported))
    for (const one of shaped("nodes")) shapes.set(one, "wide");

  const planned = edges.map((one) => ({ ...one, plan: planEdges(one.table, reading, one.header) }));
  return {
    nodes: [...shaped("nodes"), ...planned.filter(({ plan }) => plan.nodeColumn !== undefined)],
    edges: planned,
    wide: shaped("wide").map(({ sheet, table, header }) => {
      if (!header) throw new InputError(`${table.path}: a wide table needs a header and at least two columns.`);
      const given = settings.get(sheet);
      return { sheet, table, header, settings: typeof given === "object" ? given : {} };
    }),
  };
}
