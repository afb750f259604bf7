import { pick } from "../../../../base/random.js";
import { without } from "../../../../graph/fact.js";
import type { Questions } from "../../../../wording/questions.js";
import { areNested } from "../../../perturb/implied.js";
import { areAlike } from "../../../perturb/likeness.js";
import type { EditedSubgraph } from "../../../stratum.js";
import { inAnswer, isOnlyTail } from "../answer-error.js";
import { type Asked, askForTail, naming } from "../ask.js";

function askBesideNeighbour(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const { site, stratum, random } = subgraph;
  const { domain } = stratum.split;
  const asked = askForTail(subgraph, site, questions, false);
  // The other fact is one that could have been asked for, or its relation would tell the label.
  const others = without(asked?.context ?? [], [site]).filter(
    (fact) =>
      fact.head === site.head &&
      fact.tail !== site.tail &&
      isOnlyTail(fact, stratum.split) &&
      !areNested(domain, fact.tail, site.tail),
  );
  if (!asked || others.length === 0) return undefined;
  const alike = others.find(({ tail }) => areAlike(domain, tail, site.tail));
  if (alike) return { ...asked, right: naming([site]), wrong: naming([alike]) };
  const [right, wrong] = [site, pick(random, others)].map((fact) => ({ facts: [fact], items: [fact] }));
  return { ...asked, reference: naming([site]), right, wrong };
}

export const neighbouringAnswer = inAnswer({
  name: "neighbouring_answer",
  needs: "a head with two relations that have one value each",
  fewestFacts: 2,
  canEdit: isOnlyTail,
  propose: (fact) => [{ removed: [fact], added: [] }],
  ask: askBesideNeighbour,
});
