import { pick } from "../../../../base/random.js";
import { stated } from "../derive/rounding.js";
import { mayBeAbsent, twoListings } from "../gaps.js";
import { longError } from "../long-error.js";

/** States a true fact that the source leaves out, where the right twin states one that it shows. */
export const unsupported = longError({
  name: "unsupported",
  needs: "several like entities, each with a few relations that do not give each other away",
  weight: 4.5,
  canEdit: mayBeAbsent,
  mistake(drafting) {
    const { source, random } = drafting;
    const listings = twoListings(drafting, () => true);
    if (!listings) return undefined;
    source.withhold(listings[1]);
    const facts = listings.map((listing) => pick(random, listing.facts));
    const [right, wrong] = stated(source.split.domain, facts, random);
    return { right, wrong, edit: { removed: [], added: [facts[1]] }, isContradicted: false, isAside: true };
  },
});
