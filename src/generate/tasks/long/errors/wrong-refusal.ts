import { refusalOf } from "../assertions.js";
import { stated } from "../derive/rounding.js";
import { canWithhold, isAskable, mayBeAbsent } from "../gaps.js";
import { longError } from "../long-error.js";

/** Declines, though the source has the answer. It is drawn just as `missed_refusal` is, so that a refusal tells nothing. */
export const wrongRefusal = longError({
  name: "wrong_refusal",
  needs: "several like entities, and a question with one answer",
  weight: 1,
  canEdit: mayBeAbsent,
  mistake({ source, site, listing, random }) {
    if (!isAskable(source, listing) || !canWithhold(source, listing)) return undefined;
    const [right] = stated(source.split.domain, [site], random);
    return { right, wrong: refusalOf(listing), isContradicted: true };
  },
});
