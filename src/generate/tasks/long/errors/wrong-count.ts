import { between, pick } from "../../../../base/random.js";
import type { Assertion } from "../../../../wording/responses/structure.js";
import { listedCount, MOST_TALLIED, mayTally, someOf, tallyOf } from "../derive/tallies.js";
import { type Drafting, longError } from "../long-error.js";

type Count = Extract<Assertion, { kind: "count" }>;

/** How many of a few subjects have the drawn fact's tail: some, but not all. */
function sharedCount({ source, site, random }: Drafting): Count | undefined {
  const size = between(random, 3, MOST_TALLIED);
  const count = between(random, 1, size - 1);
  const among = someOf(tallyOf(source, site, random), size, count, random);
  return among && { kind: "count", relation: site.relation, among, tail: site.tail, count };
}

/** Is off by one, within the range that right counts have. */
export const wrongCount = longError({
  name: "wrong_count",
  needs: "several like entities that share a value, or an entity with a list",
  weight: 3,
  canEdit: mayTally,
  mistake(drafting) {
    const { source, listing, random } = drafting;
    const right = sharedCount(drafting) ?? listedCount(source, listing);
    if (!right) return undefined;
    const [fewest, most] = right.tail === undefined ? [2, MOST_TALLIED] : [1, right.among.length - 1];
    const near = [right.count - 1, right.count + 1].filter((count) => fewest <= count && count <= most);
    const count = pick(random, near);
    const nameOf = (said: number) => `${said} of ${right.among.length}`;
    return { right, wrong: { ...right, count }, isContradicted: true, balanced: [nameOf(right.count), nameOf(count)] };
  },
});
