import { counted, formatCount, listed, someOf } from "../../base/text.js";
import type { Decision, Rates } from "../../measure/pairs/decision.js";
import { rowsToConfirm } from "../../measure/pairs/real.js";
import type { Coverage, Evaluation } from "../../measure/pairs/results.js";
import { errorName, shareText } from "./plain-names.js";

type Data = Evaluation["data"];

const MOST_ERRORS_NAMED = 4;
/** Real texts are much longer if the usual or the longest one has this many times the words, and is not short itself. */
const MUCH_LONGER = { times: 2, words: 30 };

const TASKS = { pairs: "pairs of statements", answers: "answers to questions", claims: "claims about a source" };

/** Both the benchmark and the team's own rows show that the method meets the target. */
export const isConfirmed = ({ verdict, real }: Decision, { testIsReal }: Pick<Data, "testIsReal"> = {}) =>
  verdict === "meets" && real?.verdict === "meets" && !testIsReal;

const partOf = (share: number, rows: number) => `${formatCount(Math.round(share * rows))} of ${formatCount(rows)}`;

function caughtText({ caught, wrong }: Rates): string | false {
  return caught !== null && `catches ${partOf(caught, wrong)} wrong responses (${shareText(caught)})`;
}

function alarmsText({ falseAlarms, right }: Rates): string | false {
  return falseAlarms !== null && `rejects ${partOf(falseAlarms, right)} right responses (${shareText(falseAlarms)})`;
}

const both = (parts: (string | false)[]) => parts.filter(Boolean).join(" and ");

function shortfall(rates: Rates, { limits }: Decision): string {
  return both([
    (rates.caughtInterval?.[1] ?? 1) < limits.minCaught && caughtText(rates),
    (rates.falseAlarmsInterval?.[0] ?? 0) > limits.falseAlarms && alarmsText(rates),
  ]);
}

const onValidation = (rates: Rates, decision: Decision, { val }: Data) =>
  `${shortfall(rates, decision)} in the validation pairs${val.name ? ` (${val.name})` : ""}`;

/** Where a method falls short outside the test split, to follow its name. Empty if it does not. */
export function otherFault(decision: Decision, data: Data): string {
  const { real, validation } = decision;
  if (real?.verdict === "fails") return `${shortfall(real, decision)} in your labelled rows`;
  return validation ? onValidation(validation, decision, data) : "";
}

/** A validation file of its own may hold the team's rows, so a shortfall there is told even if the test has one too. */
export function validationNote(name: string, decision: Decision, data: Data): string[] {
  if (!decision.validation || !data.val.name) return [];
  const advice = data.real ? "" : " If those are your own labelled rows, give them with --real.";
  return [`${name} also ${onValidation(decision.validation, decision, data)}.${advice}`];
}

export function realFigures(name: string, { real }: Decision, data: Data): string[] {
  const figures = real && both([caughtText(real), alarmsText(real)]);
  if (!figures || !data.real) return [];
  const fitting = real.fittedOn > 0 ? ` Its threshold was fitted on the other ${formatCount(real.fittedOn)}.` : "";
  return [`In your labelled rows (${data.real.name}), ${name} ${figures}.${fitting}`];
}

const wordsText = ({ usual, most }: Coverage["sourceWords"]) =>
  `about ${counted(usual, "word")}${most > usual ? ` (at most ${formatCount(most)})` : ""}`;

export function coverageNote({ covers, test }: Data): string[] {
  if (!covers) return [];
  const { task, sourceWords, responseWords, errors } = covers;
  const lengths =
    task === "pairs"
      ? `of ${wordsText(responseWords)}`
      : `of ${wordsText(responseWords)}, with sources of ${wordsText(sourceWords)}`;
  const names = errors.map((error) => errorName(error));
  const kinds =
    names.length > 0 ? `, and ${counted(names.length, "kind")} of error: ${someOf(names, MOST_ERRORS_NAMED)}` : "";
  return [`The test covered ${formatCount(test.pairs)} ${TASKS[task]}, ${lengths}${kinds}.`];
}

/** How the real rows are unlike the benchmark, whose kinds of error may then slip through unseen. */
export function mismatchNotes({ covers, real }: Data): string[] {
  if (!covers || !real) return [];
  const own = real.covers;
  const longerBy = (figure: "usual" | "most") =>
    (["sourceWords", "responseWords"] as const).flatMap((side) => {
      const [theirs, tested] = [own[side][figure], covers[side][figure]];
      const amount = `${figure === "usual" ? "about" : "up to"} ${formatCount(theirs)} words against ${formatCount(tested)}`;
      return theirs >= MUCH_LONGER.words && theirs >= MUCH_LONGER.times * tested
        ? `${side === "sourceWords" ? "sources" : "responses"} of ${amount}`
        : [];
    });
  const usually = longerBy("usual");
  const [which, longer] = usually.length > 0 ? ["Your", usually] : ["Some of your", longerBy("most")];
  return [
    ...(longer.length > 0
      ? [`${which} rows are much longer than the benchmark's: ${listed(longer)}. Errors may be harder to notice there.`]
      : []),
    ...(own.task === covers.task
      ? []
      : [
          `Your rows are of another task: by their columns they are ${TASKS[own.task]}, but they were scored like the benchmark's ${TASKS[covers.task]}. For a fair test, build the benchmark with --task ${own.task}.`,
        ]),
  ];
}

/** What stands between a method that passes and its use. */
export function confirmationStep(decision: Decision, data: Data): string {
  if (data.testIsReal)
    return "Your rows do not show which kinds of error slip through. Before you use it, build a benchmark and evaluate it with --real.";
  const rows = rowsToConfirm(decision);
  const amount =
    rows &&
    `about ${formatCount(rows.right + rows.wrong)} of your own responses (${formatCount(rows.right)} right and ${formatCount(rows.wrong)} wrong)`;
  if (!decision.real)
    return `It is not yet shown to work on your own text. To confirm it, label ${amount ?? "some hundreds of your own responses"} and give them with --real.`;
  return amount
    ? `Your labelled rows are too few to confirm it. That would take ${amount} in all.`
    : "Your labelled rows do not confirm it: they put it at or past a limit, though not significantly. Read where it disagrees with your labels, and label more.";
}
