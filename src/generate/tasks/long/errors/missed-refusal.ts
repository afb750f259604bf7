import { longError } from "../long-error.js";
import { wrongRefusal } from "./wrong-refusal.js";

/** Answers, though the source does not. The answer is true, and was withheld. */
export const missedRefusal = longError({
  ...wrongRefusal,
  name: "missed_refusal",
  mistake(drafting) {
    const mirrored = wrongRefusal.mistake(drafting);
    if (!mirrored) return undefined;
    drafting.source.withhold(drafting.listing);
    const edit = { removed: [], added: [drafting.site] };
    return { right: mirrored.wrong, wrong: mirrored.right, edit, isContradicted: false };
  },
});
