import { stated } from "../derive/rounding.js";
import { isAskable, mayBeAbsent, twoListings } from "../gaps.js";
import { longError } from "../long-error.js";

/** Tells another true fact of the subject in place of the one that was asked for. */
export const noAnswer = longError({
  name: "no_answer",
  needs: "several like entities, each with two relations that have one value",
  weight: 0.5,
  canEdit: mayBeAbsent,
  mistake(drafting) {
    const { source, random } = drafting;
    const facts = twoListings(drafting, (listing) => isAskable(source, listing))?.map((listing) => listing.facts[0]);
    if (!facts) return undefined;
    const [right, wrong] = stated(source.split.domain, facts, random);
    return { right, wrong, isContradicted: false };
  },
});
