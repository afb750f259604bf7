import { tables } from "../tables/read-tables.js";
import type { GraphReader } from "../tables/reading.js";
import { apoc } from "./apoc.js";
import { codex } from "./codex.js";
import { findkg } from "./findkg.js";
import { gexf } from "./gexf.js";
import { graphml } from "./graphml.js";
import { hetionet } from "./hetionet.js";
import { jsonGraph } from "./json-graph.js";
import { openke } from "./openke.js";

import { ontologies } from "./rdf/index.js";
import { unreadFormats } from "./unread.js";

/** The first reader that recognises a path reads it, so the general ones come last. */
export const READERS: readonly GraphReader[] = [
  codex,
  openke,
  findkg,
  hetionet,
  ontologies,
  graphml,
  gexf,
  apoc,
  jsonGraph,
  ...unreadFormats,

  tables,
];
