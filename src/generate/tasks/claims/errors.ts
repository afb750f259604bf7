import { edgeDeletion } from "../../perturb/edge-deletion.js";
import { edgeNegation } from "../../perturb/edge-negation.js";
import { PERTURBATIONS } from "../../perturb/index.js";
import { nodeRemoval } from "../../perturb/node-removal.js";
import type { Perturbation } from "../../perturb/perturbation.js";
import { unitChange } from "../../perturb/unit-change.js";
import { BORROWING } from "../directed.js";
import { denial } from "./denial.js";

/** The right claim has the converted amount, which often looks converted: 0.018 kg. So this kind is kept the rarest. */
const wrongUnit: Perturbation = { ...unitChange, weight: 0.5 };

const FOR_CLAIMS = new Map([...BORROWING, [edgeNegation, denial], [unitChange, wrongUnit]]);

/** Leaving a fact out is no error in a claim. */
export const CLAIM_ERRORS: readonly Perturbation[] = PERTURBATIONS.filter(
  (kind) => kind !== nodeRemoval && kind !== edgeDeletion,
).map((kind) => FOR_CLAIMS.get(kind) ?? kind);
