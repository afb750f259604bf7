import { withOtherEntities } from "../../directed.js";
import { inAnswer } from "../answer-error.js";

export const falseItem = inAnswer(
  {
    name: "false_item",
    needs: "a head with two to five tails",
    *propose(fact, editing) {
      for (const added of withOtherEntities(fact, editing)) yield { removed: [], added: [added] };
    },
  },
  2,
);
