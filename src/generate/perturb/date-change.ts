import { kindOf, measureOf } from "../../graph/graph-index.js";
import { changedDates } from "../../values/changes.js";
import type { Perturbation } from "./perturbation.js";
import { otherValues, withValues } from "./values.js";

/** Moves a day, a month or a year. */
export const dateChange: Perturbation = {
  name: "date_change",
  needs: "dates or years",
  needsValues: true,
  fewestFacts: 1,
  canEdit: ({ tail }, { domain }) => kindOf(domain.index, tail) === "date",
  propose(fact, editing) {
    const { split, random } = editing;
    const old = measureOf(split.domain.index, fact);
    if (old?.kind !== "date") return [];
    const others = otherValues(split, fact, random).filter((value) => value.kind === "date");
    return withValues(fact, changedDates(old, others, random), editing);
  },
};
