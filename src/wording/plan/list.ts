import type { Fact } from "../../graph/fact.js";

/** Like facts about one topic, which can share a clause. */
export interface List {
  topic: number;
  facts: Fact[];
  /** The list that brings up its topic. */
  leader?: List;
  /** It is all that is said of its leader's one name, so it fits into a relative clause. */
  isAside?: boolean;
  /** Lists of one bond stay together, so that they can share a verb: the place and the date of a birth, for one. */
  bond?: string;
}
