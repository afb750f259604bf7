import type { Holdout } from "../dataset/manifest.js";
import type { Split } from "../dataset/rows.js";
import type { Surface } from "../wording/surface/surface.js";

export interface Range {
  min: number;
  max: number;
}

/** The share of the groups that is long, under each `--length`. */
export const LONG_SHARES = { short: 0, both: 0.75, long: 1 };

/** Everything besides the graph and its packs that decides a benchmark's content. */
export interface Settings {
  /** The name of a kind of benchmark. */
  task: string;
  pairs: number;
  allowFewer: boolean;
  seed: string;
  holdout: Holdout;
  splits: Partial<Record<Split, number>>;
  surface: Surface | "both";
  /** Present in the tasks that have long rows. */
  length?: keyof typeof LONG_SHARES;
  perturbations: Record<string, number>;
  /** Present if edits are aimed at some relations only. */
  editRelations?: string[];
  profile: "default" | "paper";
  size: Range;
  /** "paper" draws a share of the subgraph's nodes. */
  edits: Range | "paper";
  reuseEdits: boolean;
  inventSensitive: boolean;
  aliases: boolean;
  /** Present if a model writes the statements, or checks those of the templates. */
  writing?: {
    writer?: string;
    checker: string;
    attempts: number;
    promptSha256?: string;
    answeredBy?: { writer?: string; checker?: string };
  };
}
