import { pick } from "../../../../base/random.js";
import { isMeasure } from "../../../../graph/graph-index.js";
import { extremeAt } from "../derive/amounts.js";
import { longError } from "../long-error.js";

/** Names another of the compared entities as the highest or the lowest. */
export const wrongExtreme = longError({
  name: "wrong_extreme",
  needs: "several like entities with amounts in one unit, or with dates",
  needsValues: true,
  canEdit: ({ tail }, { domain }) => isMeasure(domain.index, tail),
  mistake({ source, listing, random }) {
    const right = extremeAt(source, listing, random);
    if (!right) return undefined;
    const others = right.among.filter((entity) => entity !== right.entity);
    return { right, wrong: { ...right, entity: pick(random, others) }, isContradicted: true };
  },
});
