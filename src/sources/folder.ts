import { lstatSync, statSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../base/errors.js";
import type { Warn } from "../base/files/text-file.js";
import { someOf } from "../base/text.js";
import { endsOf } from "../tables/containers/container.js";
import { isNodeTable } from "../tables/nodes/node-plan.js";
import { filesIn } from "../tables/reading.js";

const GRAPH_FILE =
  /\.(tsv|csv|tab|txt|jsonl|ndjson|parquet|ttl|nt|nq|trig|n3|rdf|owl|jsonld|obo|graphml|gexf|xlsx|xlsm|sqlite3?|db)(\.gz)?$/i;
const NOT_DATA = /^(readme|licen[cs]e|notice|citation|changelog|~\$)/i;
const GLOBI_TABLE = /^interactions\.(tsv|csv)(\.gz)?$/;
const PRIMEKG_TABLE = /^kg\.csv(\.gz)?$/;
const PRIMEKG_EXTRAS = /^(kg_(raw|giant|grouped)|(disease|drug)_features)\./;

const GRAPHRAG_TABLE = /^(create_final_)?(entities|relationships)\.parquet$/;
/** Beside the splits of a link-prediction set lie lists of its entities and relations, which hold no facts. */
const SPLIT = /^(train|dev|valid|test)\.(tsv|txt|csv)(\.gz)?$/;
const LIST = /^((entities|relations)\.(txt|dict)|(entity|relation)2(id|textlong)\.\w+|relation2text\.\w+)$/;

/** The files that hold all of a graph, where a known tool writes others beside them. */
function mainFiles(folder: string): string[] {
  if (filesIn(folder, PRIMEKG_EXTRAS).length > 0) return filesIn(folder, PRIMEKG_TABLE);
  const graphrag = filesIn(folder, GRAPHRAG_TABLE);
  return graphrag.length === 2 && filesIn(folder, /text_units\.parquet$/).length > 0 ? graphrag : [];
}

/** The node tables in a folder, or in an unpacked archive: those named as such, or its only file. */
export function nodeTablesIn(folder: string): string[] {
  const entries = filesIn(folder, /./).filter((file) => !NOT_DATA.test(basename(file)));
  if (entries.length === 1 && lstatSync(entries[0]).isDirectory()) return nodeTablesIn(entries[0]);
  const files = entries.filter((file) => statSync(file).isFile());
  const tables = files.length === 1 ? files : files.filter(isNodeTable);
  if (tables.length > 0) return tables;
  throw new InputError(`${folder}: cannot tell which of its files is the node table. Give that file to --nodes.`);
}

/** The graph's files in a folder of no known layout, or the only folder in it. Of GloBI's tables, one holds all the facts. */
export function graphFilesIn(folder: string, warn: Warn): string[] {
  const entries = filesIn(folder, /./).filter((file) => !NOT_DATA.test(basename(file)));
  const folders = entries.filter((entry) => statSync(entry).isDirectory());
  if (entries.length === 1 && folders.length === 1 && !lstatSync(folders[0]).isSymbolicLink()) return folders;
  const hasSplits = filesIn(folder, SPLIT).length > 0;
  const isList = (file: string) =>
    hasSplits &&
    LIST.test(basename(file)) &&
    (basename(file) !== "entities.txt" || !/[\t,]/.test(endsOf(file).split("\n", 1)[0]));
  const files = entries.filter((file) => statSync(file).isFile() && !isList(file));
  const globi = filesIn(folder, GLOBI_TABLE);
  const main = mainFiles(folder);
  const known = files.filter(
    (file) => isNodeTable(file) || (globi.length > 0 ? globi.includes(file) : GRAPH_FILE.test(file)),
  );
  // Beside other data, a JSON or XML file is more often a description of it.
  const general = known.length > 0 ? known : files.filter((file) => /\.(json|xml)(\.gz)?$/i.test(file));
  const chosen = main.length > 0 ? main : general;
  if (chosen.every(isNodeTable))
    throw new InputError(
      `${folder}: this folder holds no file of facts that semkg knows by its ending. Name the files${folders.length > 0 ? `, or one of its folders: ${someOf(folders.map((inner) => basename(inner)))}` : ""}.`,
    );
  const unread = entries.filter((file) => !chosen.includes(file));
  if (unread.length > 0) warn(`Not read: ${someOf(unread)}. Name a file to have it read.`);
  return chosen;
}
