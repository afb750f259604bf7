import type { Random } from "../../../base/random.js";
import type { Edit, Fact } from "../../../graph/fact.js";
import { isEnglish } from "../../../wording/forms/language.js";
import type { Assertion } from "../../../wording/responses/structure.js";
import { isSensitive } from "../../perturb/perturb.js";
import type { Perturbation } from "../../perturb/perturbation.js";
import type { Settings } from "../../settings.js";
import type { Listing, Source } from "./source.js";

/** A long group in the making: its source, and the fact that it was retrieved for, with that fact's listing. */
export interface Drafting {
  source: Source;
  site: Fact;
  listing: Listing;
  /** Whether the responses answer a question. */
  isAsked: boolean;
  settings: Settings;
  random: Random;
}

/** What a right response says, and what its wrong twin says in that place. */
export interface Mistake {
  right: Assertion;
  wrong: Assertion;
  /** The facts that only the wrong twin states, and those that they displace. Absent if it states no such fact. */
  edit?: Edit;
  /** Whether the source rules the wrong one out, and does not merely lack it. */
  isContradicted: boolean;
  /** It lies in what an answer adds, so the question asks for something else. */
  isAside?: boolean;
  /** A name for what each twin says, to keep that right as often as wrong. */
  balanced?: [right: string, wrong: string];
}

/** A kind of error in a long response. */
export interface LongError extends Perturbation {
  /** May withhold facts from the source. Undefined unless the source proves both labels. */
  mistake(drafting: Drafting): Mistake | undefined;
}

type Outline = Pick<LongError, "name" | "needs" | "needsValues" | "weight" | "canEdit" | "mistake">;

/** Such an error is made in a response, so it proposes no edits of a subgraph. */
export function longError(error: Outline): LongError {
  return {
    ...error,
    length: "long",
    fewestFacts: 1,
    canEdit: (fact, split) => isEnglish(split.domain.vocabulary.language) && error.canEdit(fact, split),
    propose: () => [],
  };
}

/** Whether a wrong response may be wrong about this fact. */
export function mayBeWrong(fact: Fact, { source, settings }: Drafting): boolean {
  const { domain } = source.split;
  return domain.mayEdit(fact.relation) && (settings.inventSensitive || !isSensitive(domain, fact));
}
