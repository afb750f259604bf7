import { inAnswer } from "../answer-error.js";

export const missingItem = inAnswer(
  {
    name: "missing_item",
    needs: "a head with two to five tails",
    // To name one thing that something is a kind or a part of is an answer.
    canEdit: ({ relation }, { domain }) => domain.vocabulary.relations[relation].nests === undefined,
    propose: (fact) => [{ removed: [fact], added: [] }],
  },
  2,
);
