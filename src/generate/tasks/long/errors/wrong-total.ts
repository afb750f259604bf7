import { shuffled } from "../../../../base/random.js";
import { kindOf } from "../../../../graph/graph-index.js";
import { mayBeSame } from "../../../../values/compare.js";
import { totalsAt } from "../derive/amounts.js";
import { areFarApart } from "../derive/rounding.js";
import { longError } from "../long-error.js";

/** Gives the sum or difference that comes of reading one amount from the wrong entity, so it looks like a right one. */
export const wrongTotal = longError({
  name: "wrong_total",
  needs: "three or more like entities with amounts in one unit",
  needsValues: true,
  weight: 1.5,
  canEdit: ({ tail }, { domain }) => kindOf(domain.index, tail) === "quantity",
  mistake({ source, listing, random }) {
    const [first, ...others] = totalsAt(source, listing, random);
    const second = others.find(({ value }) => areFarApart(value, first.value) && !mayBeSame(value, first.value));
    if (!second) return undefined;
    const [right, { value }] = shuffled(random, [first, second]);
    return { right, wrong: { ...right, value }, isContradicted: true };
  },
});
