import { dateChange } from "./date-change.js";
import { edgeAddition } from "./edge-addition.js";
import { edgeDeletion } from "./edge-deletion.js";
import { edgeNegation } from "./edge-negation.js";
import { edgeReplacement } from "./edge-replacement.js";
import { edgeReversal } from "./edge-reversal.js";
import { nodeRemoval } from "./node-removal.js";
import { nodeReplacement } from "./node-replacement.js";
import { nodeSwap } from "./node-swap.js";
import { numberChange } from "./number-change.js";
import type { Perturbation } from "./perturbation.js";
import { unitChange } from "./unit-change.js";
import { valueSwap } from "./value-swap.js";

const FROM_THE_PAPER = [nodeRemoval, nodeReplacement, edgeDeletion, edgeReplacement];

export const PERTURBATIONS: readonly Perturbation[] = [
  ...FROM_THE_PAPER,
  edgeAddition,
  edgeReversal,
  edgeNegation,
  nodeSwap,
  numberChange,
  unitChange,
  dateChange,
  valueSwap,
];

export const PAPER_KINDS = FROM_THE_PAPER.map(({ name }) => name);
