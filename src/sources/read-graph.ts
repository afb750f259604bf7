import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { AbstractGraph } from "graphology-types";
import { groupBy } from "../base/collections.js";
import { explainFileError, InputError } from "../base/errors.js";
import { readStart } from "../base/files/text-file.js";
import { strictObject, validate } from "../base/validate.js";
import { asGraphology } from "../graph/as-graphology.js";
import { codesWarning } from "../graph/coded-names.js";
import { GraphBuilder, type IndexedGraph } from "../graph/graph-builder.js";
import type { LoadedGraph } from "../graph/knowledge-graph.js";
import { holdsSheets } from "../tables/containers/sheet.js";
import { readNodeTable } from "../tables/nodes/node-table.js";
import { type ReadOptions, type ReadSettings, seededReadShape } from "../tables/read-options.js";
import type { GraphReader, Reading } from "../tables/reading.js";
import type { WidePlan } from "../tables/wide/plan.js";
import { type ColumnReport, columnReports } from "../tables/wide/report.js";
import { adoptGraph } from "./adopt-graph.js";
import { graphFilesIn, nodeTablesIn } from "./folder.js";
import { READERS } from "./index.js";
import { sampleNames, samplePath } from "./samples.js";
import { STANDARD_INPUT, TemporaryInputs } from "./temporary-inputs.js";

/** Files, folders, archives, "-" for standard input or a bundled sample's name; or a graphology graph. */
export type GraphInput = string | readonly string[] | AbstractGraph;

/** How wide tables were read and what became of their columns, if there were any. */
type WithColumns<Graph> = Graph & { plans?: WidePlan[]; columns?: ColumnReport[] };

function isSample(input: string): boolean {
  return !existsSync(input) && sampleNames().includes(input);
}

function locate(input: string): string {
  if (isSample(input)) return samplePath(input);
  if (input === STANDARD_INPUT || existsSync(input)) return input;
  throw new InputError(
    `${input}: no such file or folder. Check the path, or name a sample: ${sampleNames().join(", ")}.`,
  );
}

function existing(input: string): string {
  if (input === STANDARD_INPUT || existsSync(input)) return input;
  throw new InputError(`${input}: no such file. Check the path.`);
}

function settingsOf({ onProgress, signal, ...options }: ReadOptions): ReadSettings {
  return { ...validate(strictObject("option", seededReadShape), options), onProgress, signal };
}

/** Finds each path's reader. A folder that none recognises stands for its files. */
async function assignReaders(
  paths: readonly string[],
  reading: Reading,
): Promise<{ path: string; reader: GraphReader }[]> {
  const assigned: { path: string; reader: GraphReader }[] = [];
  for (const path of paths) {
    if (reading.nodes && resolve(reading.nodes) === resolve(path)) continue;
    const isFolder = statSync(path).isDirectory();
    const candidate = { path, isFolder, start: isFolder || holdsSheets(path) ? "" : await readStart(path, reading) };
    const reader = READERS.find(({ recognises }) => recognises(candidate));
    assigned.push(
      ...(reader ? [{ path, reader }] : await assignReaders(graphFilesIn(path, reading.builder.warn), reading)),
    );
  }
  return assigned;
}

async function readPaths(paths: readonly string[], reading: Reading): Promise<void> {
  const { nodes } = reading;
  if (nodes)
    for (const table of statSync(nodes).isDirectory() ? nodeTablesIn(nodes) : [nodes])
      await readNodeTable(table, reading);
  for (const [reader, own] of groupBy(await assignReaders(paths, reading), (assigned) => assigned.reader)) {
    await reader.read(
      own.map(({ path }) => path),
      reading,
    );
  }
}

async function readFiles(inputs: string | readonly string[], options: ReadOptions): Promise<WithColumns<IndexedGraph>> {
  const located = [inputs].flat().map(locate);
  if (located.length === 0) throw new InputError("No graph given. Name its files or its folder.");
  const settings = settingsOf(options);
  const builder = new GraphBuilder(settings);
  const encoding = [inputs].flat().every(isSample) ? undefined : settings.encoding;
  const reading: Reading = {
    ...settings,
    encoding,
    builder,
    warn: builder.warn,
    rows: 0,
    plans: [],
    rowNotes: [],
  };
  const temporary = new TemporaryInputs();
  const paths: string[] = [];
  try {
    for (const input of located) paths.push(await temporary.pathOf(input, reading));
    if (reading.nodes) reading.nodes = await temporary.pathOf(existing(reading.nodes), reading);
    await readPaths(paths, reading).catch((error) => {
      throw explainFileError(error, paths.join(", "));
    });
    const graph = builder.finish(paths.join(", "));
    for (const row of graph.skipped) row.file = temporary.reword(row.file);
    const warnings = [codesWarning(graph.index) ?? [], graph.warnings.map(temporary.reword)].flat();
    const { plans } = reading;
    const rows = reading.rowNotes.map((note) => ({ ...note, table: temporary.reword(note.table) }));
    return {
      ...graph,
      warnings,
      ...(plans.length > 0 && { plans, columns: plans.flatMap(columnReports) }),
      ...(rows.length > 0 && { rows }),
    };
  } catch (error) {
    if (error instanceof InputError) error.message = temporary.reword(error.message);
    throw error;
  } finally {
    temporary.remove();
  }
}

export async function loadGraph(input: GraphInput, options: ReadOptions = {}): Promise<WithColumns<IndexedGraph>> {
  return typeof input === "object" && "forEachEdge" in input
    ? adoptGraph(input, settingsOf(options))
    : readFiles(input, options);
}

/** Reads one graph into graphology, from files, folders, or a bundled sample's name. */
export async function readGraph(
  inputs: string | readonly string[],
  options: ReadOptions = {},
): Promise<WithColumns<LoadedGraph>> {
  const { graph: asRead, index, plans: _, ...notes } = await readFiles(inputs, options);
  asRead?.clear();
  return { graph: asGraphology(index), ...notes };
}
