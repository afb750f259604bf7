import { shuffled } from "../../../../base/random.js";
import { type Edit, withEnds } from "../../../../graph/fact.js";
import { isMeasure, measureOf } from "../../../../graph/graph-index.js";
import type { Measure } from "../../../../values/value.js";
import type { Assertion } from "../../../../wording/responses/structure.js";
import { areNested } from "../../../perturb/implied.js";
import { canStandFor } from "../../../perturb/nodes.js";
import { tryEdit } from "../../../perturb/perturb.js";
import type { Editing, Perturbation } from "../../../perturb/perturbation.js";
import { unitChange } from "../../../perturb/unit-change.js";
import { isExclusive, wrongTails } from "../../directed.js";
import { areFarApart, quantityOf, stated } from "../derive/rounding.js";
import { isAskable } from "../gaps.js";
import { type Drafting, type LongError, longError } from "../long-error.js";

const scaleOf = (value?: Measure) => (value?.kind === "date" ? value.date.length : value?.unit);

/** The drawn fact with another subject's tail, as if read from the wrong place. Failing that, with a like one from the split. */
function* mixUps({ source, site, random }: Drafting, editing: Editing): Generator<Edit> {
  const { domain } = source.split;
  const others = source.column(site.relation).flatMap(({ head, facts }) => (head === site.head ? [] : facts));
  for (const other of shuffled(random, others)) {
    const isAlike = isMeasure(domain.index, site.tail)
      ? scaleOf(measureOf(domain.index, other)) === scaleOf(measureOf(domain.index, site))
      : canStandFor(domain, other.tail, site.tail, [site]) && !areNested(domain, other.tail, site.head);
    const isNew = () => source.factsOf(site.head).every(({ tail }) => !areNested(domain, tail, other.tail));
    if (isAlike && isNew()) yield { removed: [site], added: [withEnds(site, site.head, other.tail)] };
  }
  yield* wrongTails(site, editing);
}

/** Amounts are rounded only if they are so far apart that no rounding could explain it. */
function twinsOf({ source, site, random }: Drafting, { added: [wrong] }: Edit): Assertion[] {
  const { domain } = source.split;
  const [old, other] = [site, wrong].map((fact) => quantityOf(domain, fact));
  if (old && other && areFarApart(old, other)) return stated(domain, [site, wrong], random);
  return [site, wrong].map((fact) => ({ kind: "fact", fact }));
}

/** The long form of a kind of error that replaces one fact's tail. */
export function replacing(kind: Pick<Perturbation, "name" | "needs" | "needsValues" | "canEdit">): LongError {
  return longError({
    name: kind.name,
    needs: kind.needs,
    needsValues: kind.needsValues,
    canEdit: kind.canEdit,
    mistake(drafting) {
      const { source, site, listing, isAsked, settings, random } = drafting;
      const { split, facts } = source;
      if (isAsked ? !isAskable(source, listing) : source.hasRival(listing)) return undefined;
      const editing = { split, original: facts, facts, random };
      const edits = kind.name === unitChange.name ? unitChange.propose(site, editing) : mixUps(drafting, editing);
      for (const edit of edits) {
        if (!tryEdit(edit, editing, settings)) continue;
        const [right, wrong] = twinsOf(drafting, edit);
        return { right, wrong, edit, isContradicted: listing.facts.length === 1 && isExclusive(split.domain, site) };
      }
      return undefined;
    },
  });
}
