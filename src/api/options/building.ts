import type { AbstractGraph } from "graphology-types";
import type { Watch } from "../../base/progress.js";
import type { Holdout } from "../../dataset/manifest.js";
import type { Split } from "../../dataset/rows.js";
import type { TaskName } from "../../generate/tasks/index.js";
import type { ModelOptions } from "../../llm/model-options.js";
import type { QueueOptions } from "../../queue/options.js";
import type { TableOptions } from "../../tables/wide/options.js";

/** Which column plays which role, by its label or its position from 1: `{ head: "from" }` or "head=from". */
export type Columns = Record<string, string | number> | string;

/** Names with weights: `{ val: 1, test: 3 }`, "val=1,test=3" or `["val=1", "test=3"]`. */
export type Weights<Name extends string = string> = Partial<Record<Name, number>> | string | readonly string[];

type Name = string | number;

interface Selection {
  relations?: Name[];
  types?: Name[];
}

interface Exclusion extends Selection {
  entities?: Name[];
  facts?: [head: Name, relation: Name, tail: Name][];
}

/** How to read a graph's files. */
interface Reading {
  /** A table of the entities' names and types. */
  nodes?: string;
  /** Which columns of a node table hold `id`, `name` and `type`. */
  nodeColumns?: Columns;
  /** Which columns hold `head`, `relation` and `tail`. */
  columns?: Columns;
  /** The files' encoding, such as "shift_jis". */
  encoding?: string;
  /** The language of the names to use. Default: "en". */
  language?: string;
  /** Lets short literals, such as dates and amounts, be the tails of facts. */
  literals?: boolean;
  /** The relation of edges that have no label. */
  relation?: string;
  /** Local copies of remote JSON-LD contexts, by their address. */
  contexts?: Record<string, string>;
  /** Lets a JSON-LD file's remote contexts be downloaded. */
  remoteContexts?: boolean;
  /** Keeps the names and ids of the people in tables, which are otherwise replaced by invented ones. */
  realNames?: boolean;
  /** The column that names each row of a wide table, as COLUMN or TABLE.COLUMN. */
  entity?: string | string[];
  /** How to read wide tables, by their names. */
  tables?: Record<string, "skip" | TableOptions>;
  /** Uses only these. */
  include?: Selection;
  /** Leaves these out. */
  exclude?: Exclusion;
}

interface Wording extends Reading {
  /** Template packs: YAML files, or the names of shipped packs. */
  templates?: string | string[];
}

export interface ReadOptions extends Reading, Watch {
  /** Draws the names that stand in for people. */
  seed?: string | number;
}

export interface InspectOptions extends ReadOptions, Wording {}

/** One of several graphs in a benchmark. */
interface DomainOptions extends Wording {
  name: string;
  graph: string | string[] | AbstractGraph;
}

export interface BuildOptions extends Wording, Watch {
  /** Files, a folder, a sample's name or a graphology graph. Give this or `domains`. */
  graph?: string | string[] | AbstractGraph;
  /** The rows' domain. Default: the template pack's name. */
  domain?: string;
  /** Several graphs, in place of `graph`. */
  domains?: DomainOptions[];
  /** The folder to write. */
  out: string;
  /** Replaces a benchmark that is in the folder. */
  force?: boolean;
  /** The kind of benchmark. Default: "pairs". */
  task?: TaskName;
  /** How many pairs to make. Default: up to 4,000. */
  pairs?: number;
  /** Accepts fewer pairs if the graph gives no more. */
  allowFewer?: boolean;
  /** One seed gives one benchmark. Default: 1. */
  seed?: string | number;
  /** What the splits may not share. Default: "entity". */
  holdout?: Holdout;
  /** The splits' shares. Default: half val, half test. */
  splits?: Weights<Split>;
  /** How the two statements of a pair are worded. Default: "both". */
  surface?: "both" | "natural" | "matched";
  /** Of answers and claims. Default: "both", which makes a quarter of the groups short. */
  length?: "short" | "long" | "both";
  /** The kinds of error to make. */
  perturbations?: Weights;
  /** Edits only these relations or columns. */
  editRelations?: string | string[];
  /** "paper" takes the settings of the Semantic-KG paper. */
  profile?: "default" | "paper";
  /** Facts per subgraph, as a number or a range. Default: "4-10", or fewer if the graph has no room. */
  size?: number | string;
  /** Edits per group, as a number or a range. Default: 1. */
  edits?: number | string;
  /** Lets one edit serve several groups. */
  reuseEdits?: boolean;
  /** Lets edits invent people's partners, religion, ethnicity, illness or crimes. */
  inventSensitive?: boolean;
  /** Varies each entity's name among its exact synonyms. */
  aliases?: boolean;
  /** A model that writes the statements, each checked by rebuilding its graph. */
  writer?: string;
  /** A Handlebars file to use as the writer's prompt. */
  writerPrompt?: string;
  /** The model that checks. Default: the writer. Alone, it checks the templates' text. */
  checker?: string;
  /** Tries for each model-written statement. Default: 3. */
  attempts?: number;
  /** A model server's address, key and limits. */
  models?: ModelOptions;
  /** Hands a model's work to workers, through Redis or Valkey. */
  queue?: string | QueueOptions;
  /** Threads to use. Default: by the cores and the job's size. */
  workers?: number;
  /** False leaves the result unaudited. */
  audit?: boolean;
  /** As a config file has it. */
  formatVersion?: 1;
}

/** A build's options. Its `out` is not written. */
export interface PreviewOptions extends Partial<BuildOptions> {
  /** How many groups to sample. Default: 3, 50 with `sheet`, or none with `only`. */
  groups?: number;
  /** A CSV file to write the groups to, for an expert to review. */
  sheet?: string;
  /** Gives these relations' sentences alone. */
  only?: string[];
}

export interface InitOptions extends Wording, Watch {
  /** Files, a folder or a sample's name. */
  graph: string | string[];
  /** Where to write the config and the pack. Default: the working folder. */
  out?: string;
  /** Renames earlier ones to .bak. */
  force?: boolean;
  /** A model that drafts the forms of the relations that no pack describes. */
  model?: string;
  /** A model server's address, key and limits. */
  models?: ModelOptions;
}

interface FactSet {
  id: Name;
  facts: { head: Name; relation: Name; tail: Name; negated?: boolean }[];
}

export interface VerbalizeOptions extends Wording, Watch {
  /** The graph whose relations and names the facts use. */
  graph: string | string[] | AbstractGraph;
  /** Each set of facts becomes a statement. */
  sets: FactSet[];
  /** Statements for each set. The first is the plainest. Default: 1. */
  wordings?: number;
  /** Default: 1. */
  seed?: string | number;
}
