import { kindOf, measureOf } from "../../graph/graph-index.js";
import { changedNumbers } from "../../values/changes.js";
import type { Perturbation } from "./perturbation.js";
import { otherValues, withValues } from "./values.js";

/** A near miss, transposed digits or a factor of ten. */
export const numberChange: Perturbation = {
  name: "number_change",
  needs: "numbers or amounts",
  needsValues: true,
  fewestFacts: 1,
  canEdit: ({ tail }, { domain }) => kindOf(domain.index, tail) === "quantity",
  propose(fact, editing) {
    const { split, random } = editing;
    const old = measureOf(split.domain.index, fact);
    if (old?.kind !== "quantity") return [];
    const others = otherValues(split, fact, random).filter((value) => value.kind === "quantity");
    return withValues(fact, changedNumbers(old, others, random), editing);
  },
};
