import { cumsum } from "d3-array";
import { stringify } from "yaml";
import { groupBy, range } from "../../base/collections.js";
import { fold } from "../../base/text.js";
import type { Extract, MethodScores } from "../../measure/measurement.js";
import type { LabelledSplit, PairData } from "../../measure/pairs/data.js";
import type { Evaluation } from "../../measure/pairs/results.js";
import { fileNameOf } from "../../methods/choice.js";
import { TEXT_METHODS } from "../../methods/index.js";
import { isMistaken, placedSplits } from "./wrong-rows.js";

const MOST_EXAMPLES = 8;
/** Examples are sent with every call, so those after the first must fit in this many characters. */
const ROOM = 12_000;
const HEADING = "# Mistakes on the validation split. Add this to a judge file, and put {{examples}} in its prompt.";

const WORDS = {
  pairs: { sides: ["Statement 1", "Statement 2"], truths: ["The facts differ.", "They state the same facts."] },
  answers: { sides: ["Reference", "Answer"], truths: ["The answer is wrong.", "The answer is right."] },
  claims: { sides: ["Passage", "Claim"], truths: ["The claim is not supported.", "The claim is supported."] },
};

/** Each text is quoted on one line, so that none can pass for a further example. */
function exampleText(row: number, { val, task }: PairData): string {
  const { sides, truths } = WORDS[task];
  const texts = [
    ["Context", val.contexts?.[row]],
    ["Question", val.questions?.[row]],
    [sides[0], val.sentence1[row]],
    [sides[1], val.sentence2[row]],
  ];
  const lines = texts.flatMap(([title, text]) => (text ? `${title}: ${JSON.stringify(text)}\n` : []));
  return `${lines.join("")}${truths[val.truth[row]]}\n`;
}

/** The shortest example of each kind of mistake, the commonest kind first, and then the second shortest of each. */
function variedExamples(rows: readonly number[], data: PairData): string[] {
  const { truth, columns } = data.val;
  const kindOf = (row: number) => `${truth[row]} ${columns.get(truth[row] ? "variation" : "perturbation")?.[row]}`;
  const kinds = [...groupBy(rows, kindOf).values()]
    .sort((a, b) => b.length - a.length)
    .map((alike) => [...new Set(alike.map((row) => exampleText(row, data)))].sort((a, b) => a.length - b.length));
  const examples = range(MOST_EXAMPLES)
    .flatMap((turn) => kinds.flatMap((texts) => texts[turn] ?? []))
    .slice(0, MOST_EXAMPLES);
  const ends = cumsum(examples, ({ length }) => length);
  return examples.filter((_, at) => at === 0 || ends[at] <= ROOM);
}

function keyOf({ questions, sentence1, sentence2 }: LabelledSplit, row: number): string {
  return [fold(questions?.[row] ?? ""), ...[sentence1[row], sentence2[row]].map(fold).sort()].join("\0");
}

/** For each method that could have a prompt, a judge file's `examples`. No pair that it is measured on is among them. */
export function promptExamples(methods: readonly MethodScores<Evaluation>[], data: PairData): Extract[] {
  const prompted = methods.filter(({ result }) => !TEXT_METHODS.some(({ name }) => name === result.name));
  if (prompted.length === 0) return [];
  const [val, ...measured] = placedSplits(data);
  const taken = new Set(measured.flatMap(({ split }) => split.ids.map((_, row) => keyOf(split, row))));
  const free = range(data.val.truth.length).filter((row) => !taken.has(keyOf(data.val, row)));
  return prompted.flatMap((method) => {
    const rows = free.filter((row) => !Number.isNaN(method.scored.scores[row]) && isMistaken(method, val, row));
    if (rows.length === 0) return [];
    const examples = variedExamples(rows, data).join("\n");
    return {
      name: `prompt-examples/${fileNameOf(method.result.name)}.yaml`,
      // The first line end lets it follow a judge file that lacks its last.
      parts: [`\n${HEADING}\n`, stringify({ examples }, { blockQuote: "literal", lineWidth: 0 })],
    };
  });
}
