import { dateChange } from "../../../perturb/date-change.js";
import { numberChange } from "../../../perturb/number-change.js";
import { unitChange } from "../../../perturb/unit-change.js";
import { BORROWING } from "../../directed.js";
import { type AnswerError, inAnswer } from "../answer-error.js";
import { falseExtra } from "./false-extra.js";
import { falseItem } from "./false-item.js";
import { missingItem } from "./missing-item.js";
import { neighbouringAnswer } from "./neighbouring-answer.js";
import { wrongComparison } from "./wrong-comparison.js";
import { wrongEntity } from "./wrong-entity.js";
import { wrongYesNo } from "./wrong-yes-no.js";

export const ANSWER_ERRORS: readonly AnswerError[] = [
  wrongEntity,
  missingItem,
  falseItem,
  neighbouringAnswer,
  wrongYesNo,
  falseExtra,
  ...[numberChange, unitChange, dateChange].map((change) => inAnswer(BORROWING.get(change) ?? change)),
  wrongComparison,
];
