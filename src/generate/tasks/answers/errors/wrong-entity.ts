import { hasNamedTail } from "../../../perturb/nodes.js";
import { withOtherEntities } from "../../directed.js";
import { inAnswer } from "../answer-error.js";

export const wrongEntity = inAnswer({
  name: "wrong_entity",
  needs: "a question whose whole answer is known to be in one split, and other entities that can take its role",
  // Most wrong answers of real systems simply name something else.
  weight: 6,
  canEdit: (fact, { domain }) => hasNamedTail(domain, fact),
  *propose(fact, editing) {
    for (const added of withOtherEntities(fact, editing)) yield { removed: [fact], added: [added] };
  },
});
