import { between, pick, type Random, shuffled } from "../../../../base/random.js";
import { mayTally, quantified, someOf, type Tally, tallyOf } from "../derive/tallies.js";
import { longError, type Mistake } from "../long-error.js";

const MOST_NAMED = 4;

/** "All three", where the wrong twin names one that lacks the tail. No one question has both as answers. */
function withException(tally: Tally, random: Random): Mistake | undefined {
  const size = between(random, 3, MOST_NAMED);
  const among = someOf(tally, size, size, random);
  if (!among || tally.lacking.length === 0) return undefined;
  const withOther = among.with(between(random, 0, size - 1), tally.lacking[0]);
  const [right, wrong] = [among, withOther].map((named) => quantified(tally, named, size, random));
  return { right, wrong, isContradicted: true };
}

/** "Only one" against "none", or against "both". Either may be the right one. */
function offByOne(tally: Tally, random: Random): Mistake | undefined {
  const other = pick(random, [0, 2]);
  const size = other === 2 ? 2 : between(random, 2, MOST_NAMED);
  const counts = shuffled(random, [1, other]);
  const among = someOf(tally, size, counts[0], random);
  if (!among) return undefined;
  const [right, wrong] = counts.map((count) => quantified(tally, among, count, random));
  const nameOf = (count: number) => `${count} against ${1 + other - count}`;
  return { right, wrong, isContradicted: true, balanced: [nameOf(counts[0]), nameOf(counts[1])] };
}

/** Says "all", "none" or "only", though the source has one exception. */
export const wrongAll = longError({
  name: "wrong_all",
  needs: "several like entities, of which some share a value",
  canEdit: mayTally,
  mistake({ source, site, isAsked, random }) {
    const tally = tallyOf(source, site, random);
    return (isAsked ? undefined : withException(tally, random)) ?? offByOne(tally, random);
  },
});
