import { measureOf } from "../../graph/graph-index.js";
import { changedUnits, hasOtherUnits } from "../../values/changes.js";
import type { Perturbation } from "./perturbation.js";
import { withValues } from "./values.js";

/** Keeps the number and changes the unit, so that comparing digits does not help. */
export const unitChange: Perturbation = {
  name: "unit_change",
  needs: "amounts in a unit that has larger or smaller ones",
  needsValues: true,
  fewestFacts: 1,
  canEdit(fact, { domain }) {
    const value = measureOf(domain.index, fact);
    return value?.kind === "quantity" && hasOtherUnits(value);
  },
  propose(fact, editing) {
    const old = measureOf(editing.split.domain.index, fact);
    return old?.kind === "quantity" ? withValues(fact, changedUnits(old, editing.random), editing) : [];
  },
};
