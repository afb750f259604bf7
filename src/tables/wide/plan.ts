import type { ColumnOrigin } from "../../graph/knowledge-graph.js";
import type { ValueFormat } from "../../values/format.js";

/** How a wide table becomes facts. It is plain data, in which columns go by their positions. */
export interface WidePlan {
  table: string;
  row: RowPlan;
  columns: ColumnPlan[];
  /** Its rows are people, or tell of people who are not public. */
  isPersonal: boolean;
}

/** What a row is. One name denotes one entity. */
export interface RowPlan {
  /** The columns of the name. Without any, and without a subject, the rows are numbered records. */
  name: number[];
  /** What stands before the name's cells, as "Store " does before 12, and what stands between them. */
  prefix: string;
  joiner: string;
  /** Further parts of the name, in brackets: "Cappuccino (tall, soy milk)". */
  qualifiers: Qualifier[];
  /** One more, for the few rows that would still share a name: "Athens (Georgia)". After that they get numbers. */
  tieBreaker?: Qualifier;
  hasNamesakes?: boolean;
  /** The columns that say when a row's facts hold. Rows that differ only in these are one entity. */
  period: number[];
  /** The column that says what a row's value is a value of. Rows that differ only in it are one entity too. */
  attribute?: number;
  /** The link to the entity that the rows speak of, if they are no entities themselves. */
  subject?: number;
  /** The column whose rows are the variants of one product. */
  variants?: number;
  type?: string;
  isPerson: boolean;
  gender?: number;
}

export interface Qualifier {
  at: number;
  /** Says what a bare number is: "week " before 12. */
  prefix: string;
}

export type Link = { table: string; column: number };

/** What the cells of a column that gives facts are. */
type Content =
  | { as: "quantity" | "date"; format: ValueFormat; unit?: string; unitColumn?: number }
  | { as: "flag" }
  /** `list` has the marks that part a cell's items. `spellings` gives the usual one for each that varies. */
  | { as: "category" | "entity"; list: string[]; spellings: [written: string, usual: string][] }
  | { as: "link"; link: Link };

/** A column that gives facts. */
export type Stated = Content & {
  relation: ColumnOrigin;
  /** The column whose cell gives each fact's relation instead. */
  namedBy?: number;
  /** Its facts hold for the row's period alone. */
  isByPeriod?: boolean;
};

/** A column that gives no facts of its own. "unclear" is left out until the config settles it. */
type Silent =
  { as: "name" | "qualifier" | "attribute" | "variants" | "skip" | "unclear" } | { as: "period"; format?: ValueFormat };

export type Use = (Stated | Silent) & { reason: string };

export type ColumnPlan = Use & {
  header: string;
  /** The cells that mark a gap. */
  gaps: string[];
  /** What its codes stand for. */
  codes?: Record<string, string>;
  /** It holds people's names or ids, which get stand-ins. `rest` are the columns with the rest of each name. */
  people?: { isId: boolean; rest: number[] };
};

export const isStated = <Some extends Use>(use: Some): use is Some & Stated => "relation" in use;

export const labelOf = ({ words, period }: ColumnOrigin): string => (period ? `${words} ${period}` : words);

/** The columns that tell a table's rows apart. */
export const keyOf = ({ name, qualifiers, period, attribute, subject }: RowPlan): number[] =>
  [name, qualifiers.map(({ at }) => at), period, attribute ?? [], subject ?? []].flat();
