import { dateChange } from "../../../perturb/date-change.js";
import { nodeReplacement } from "../../../perturb/node-replacement.js";
import { hasNamedTail } from "../../../perturb/nodes.js";
import { numberChange } from "../../../perturb/number-change.js";
import { unitChange } from "../../../perturb/unit-change.js";
import type { LongError } from "../long-error.js";
import { missedRefusal } from "./missed-refusal.js";
import { noAnswer } from "./no-answer.js";
import { replacing } from "./replaced.js";
import { unsupported } from "./unsupported.js";
import { wrongAll } from "./wrong-all.js";
import { wrongCount } from "./wrong-count.js";
import { wrongExtreme } from "./wrong-extreme.js";
import { wrongRefusal } from "./wrong-refusal.js";
import { wrongTotal } from "./wrong-total.js";

/** The weights of answers' errors are on a larger scale, on which `wrong_entity` has 6. */
const ANSWER_SCALE = 4;

const ONLY_LONG = [unsupported, wrongCount, wrongTotal, wrongExtreme, wrongAll];
const ONLY_LONG_ANSWERS = [wrongRefusal, missedRefusal, noAnswer];
const WRONG_VALUES = [numberChange, unitChange, dateChange].map(replacing);

const wrongName = replacing({ ...nodeReplacement, canEdit: (fact, { domain }) => hasNamedTail(domain, fact) });

export const LONG_CLAIM_ERRORS: readonly LongError[] = [...ONLY_LONG, wrongName, ...WRONG_VALUES];

export const LONG_ANSWER_ERRORS: readonly LongError[] = [
  ...[...ONLY_LONG, ...ONLY_LONG_ANSWERS].map((error) => ({ ...error, weight: ANSWER_SCALE * (error.weight ?? 1) })),
  { ...wrongName, name: "wrong_entity" },
  ...WRONG_VALUES,
];
