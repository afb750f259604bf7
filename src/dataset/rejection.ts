/** Why a draw gave no group, and the words under which a manifest counts it. */
export const REJECTION_WORDS = {
  tooSmall: "subgraph too small",
  sourceTooSmall: "too little for a long source",
  sourceTooLarge: "too much for a long source",
  noValidEdit: "no valid edit",
  noSecondEdit: "no second edit",
  noNeighbour: "no neighbouring subgraph",
  editUsed: "edit already used",
  subgraphUsed: "subgraph already used",
  factInOtherSplit: "fact used in another split",
  nearDuplicate: "reads like a statement of another split",
  valueTellsLabel: "a value would tell the label",
  wordsTellLabel: "the words would tell the label",
  noQuestion: "no question with one whole answer",
  ambiguousNames: "ambiguous names",
  tooFewWordings: "too few wordings",
  noMatchingWordings: "no matching wordings",
  failedRoundTrip: "failed the round trip",
  failedRequest: "a request to the model failed",
};

export type RejectionKind = keyof typeof REJECTION_WORDS;

export interface Rejection {
  rejected: RejectionKind;
}

export function isRejection(outcome: object): outcome is Rejection {
  return "rejected" in outcome;
}
