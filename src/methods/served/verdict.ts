import { parseNumber } from "../../base/formats/columns.js";
import { isRecord } from "../../base/formats/json.js";
import { conclusionOf, objectsIn } from "../../llm/prompt.js";

/** How a judge answers: in words or with a grade, in its text or in a field of its JSON. */
export interface Answering {
  verdicts?: Record<string, number>;
  scale?: [number, number];
  field?: string;
}

/** A verdict's word or a number, and the text around it on its line. */
interface Mention {
  /** NaN for a grade that is off the scale. */
  score: number;
  /** Written as no passing word is: "CORRECT", or "4/5". */
  standsOut: boolean;
  before: string;
  after: string;
  opens: boolean;
  closes: boolean;
}

interface Vocabulary {
  pattern: RegExp;
  read(match: RegExpExecArray, after: string): Pick<Mention, "score" | "standsOut">;
}

/** How much of a line is looked at on either side of a mention, so that a long one takes linear time. */
const CONTEXT = 200;
const LABELS = "verdict|answer|grade|score|rating|result|judge?ment|decision|conclusion|label|similarity|correctness";
const SUBJECTS = `${LABELS}|statements?|response|it|this|they`;
const LABELLED = new RegExp(`\\b(?:${LABELS})(?: ?\\([^)]*\\))? ?[:=] ?$`, "i");
const ANNOUNCED = new RegExp(
  `(?:\\b(?:${SUBJECTS}) (?:is|are)(?: therefore| thus)?|\\b(?:score|grade|rating)(?: of)?|\\b(?:give|rate|grade|score) (?:it|this|them)(?: as)?|\\b(?:so|therefore|thus|hence),?):?(?: an?)? $`,
  "i",
);
const STARTS_SENTENCE = /(?:^|[.!?] |。)$/;
const ENDS_SENTENCE = /^ ?(?:$|[.!](?: |$)|。)/;
const ENDS_CLAUSE = /^ ?(?:$|[.!](?: |$)|。|(?:[,;:(—–]|- |because\b|since\b)(?! ?\d))/;
const CLAUSE_BREAK = /[.,;:!?—–]|\b(?:so|therefore|thus|hence|but|and)\b/i;
const DOUBT =
  /\b(?:not|non|never|neither|nor|cannot|partially|partly|mostly|almost|nearly|whether|if|unless)\b|n['’]t\b|\b(?:in|un|no) $/i;
const RESERVATION = /^ ?\?|^,? (?:but|except|although|though|however|if|unless)\b/i;

/** What makes a word the name of a field: "Correct: No", "Correct | false", or a colon and too little for a reason. */
const TAKES_VALUE =
  /^[\s:=|(—–-]+(?:yes|no|true|false|[01])\s*(?:$|[\n.,;|)])|^ ?[:=]\s*(?:(?:yes|no|not|true|false)\b|\S+(?: \S+)?\s*(?:$|[\n.,;]))/i;
/** "the CORRECT dose". */
const DETERMINER = /\b(?:the|an?|its|their|only) $/i;
/** A verdict in words of the model's own, such as "WRONG.". */
const OPENS_WITH_VERDICT = /^\p{Lu}{2,}(?: \p{Lu}+)?(?:[.!,]|$)/mu;

/** A text without Markdown, quotes and brackets. A tag, as in <verdict>, becomes a label. */
function plain(text: string): string {
  const isList = /^\W*1[.)] .*^\W*2[.)] /ms.test(text);
  // A lone "1." before a sentence starts a list too.
  return text
    .replace(isList ? /^[ *#]*\d+[.)]\** /gm : /^[ *#]*1[.)]\** (?=\S)/gm, "")
    .replace(/<\/\w+>|```\w*\n/g, "\n")
    .replace(/<(\w+)>/g, "\n$1: ")
    .replace(/[*`"“”#[\]{}\p{Extended_Pictographic}]|\uFE0F|(?<!\p{L})'|'(?!\p{L})/gu, "")
    .replace(/_|[^\S\n]|\p{Cf}/gu, " ")
    .replaceAll("：", ":")
    .replace(/ +/g, " ")
    .replace(/^ ?(?:[->] )*| $/gm, "")
    .trim();
}

/** A verdict's word as it is compared. */
export const plainWord = (word: string) => plain(word).toLowerCase().replaceAll("-", " ");

function wordsOf(verdicts: Record<string, number>): Vocabulary {
  const scores = new Map(Object.entries(verdicts).map(([word, score]) => [plainWord(word), score]));
  // The longest comes first, so that "NOT CORRECT" is found before its "CORRECT".
  const words = [...scores.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()+./?\\^|]/g, "\\$&").replaceAll(" ", "[ -]"));
  return {
    pattern: new RegExp(`(?<![\\p{L}\\p{N}]-?|\\d\\.)(?:${words.join("|")})(?!-?[\\p{L}\\p{N}]|\\.\\d)`, "giu"),
    read: ([word]) => ({
      score: scores.get(plainWord(word)) ?? Number.NaN,
      standsOut: /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word),
    }),
  };
}

function gradesOf([lowest, highest]: [number, number]): Vocabulary {
  return {
    pattern:
      /(?<![\p{L}\p{N}][-−–]?|\d[.,])([-−]?(?:\d+(?:[.,]\d+)?|\.\d+))(?: ?(?:\/|out of) ?(\d+(?:\.\d+)?)| ?(%))?/giu,
    read([, digits, outOf, percent], after) {
      const [grade, most] = [parseNumber(digits), percent ? 100 : Number(outOf ?? highest)];
      return {
        score: most === highest && grade >= lowest && grade <= highest ? grade : Number.NaN,
        standsOut: outOf !== undefined && most === highest && ENDS_CLAUSE.test(after),
      };
    },
  };
}

function mentionsIn(text: string, { pattern, read }: Vocabulary): Mention[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const [start, end] = [match.index, match.index + match[0].length];
    if (TAKES_VALUE.test(text.slice(end, end + CONTEXT))) return [];
    const before =
      text
        .slice(Math.max(0, start - CONTEXT), start)
        .split("\n")
        .at(-1) ?? "";
    const [after] = text.slice(end, end + CONTEXT).split("\n");
    const [opens, closes] = [before.length === start, end + after.length === text.length];
    return { ...read(match, after), before, after, opens, closes };
  });
}

/** On a line of its own, or after a label such as "Verdict:". */
function isDeclared({ before, after }: Mention): boolean {
  return (/^\(?$/.test(before) && /^[.!。)]?$/.test(after)) || (LABELLED.test(before) && ENDS_CLAUSE.test(after));
}

/** Meant as a verdict, unlike the word in "the name is correct" or the number in "5 mg". */
function isProminent({ before, after, standsOut, opens, closes }: Mention): boolean {
  if (standsOut) return ENDS_CLAUSE.test(after) || !DETERMINER.test(before);
  if (ENDS_SENTENCE.test(after) && STARTS_SENTENCE.test(before)) return true;
  if (opens && closes && /^[\p{L} ]+: $/u.test(before) && ENDS_SENTENCE.test(after)) return true;
  return ENDS_CLAUSE.test(after) && ((opens && before === "") || ANNOUNCED.test(before));
}

function isDoubted({ before, after }: Mention): boolean {
  return DOUBT.test(before.split(CLAUSE_BREAK).at(-1) ?? "") || RESERVATION.test(after);
}

function agreed(scores: readonly (number | undefined)[]): number | undefined {
  return scores.every((score) => score === scores[0]) ? scores[0] : undefined;
}

/** What comes before a declared verdict is reasoning. All that may be a verdict from there on must agree. */
function scoreIn(text: string, vocabulary: Vocabulary): number | undefined {
  const isVerdict = (words: string) => words.search(vocabulary.pattern) >= 0;
  const words = plain(text.replace(/["'][^"'\n]{1,40}["'] ?:/g, (key) => (isVerdict(plain(key)) ? "field:" : key)));
  const mentions = mentionsIn(words, vocabulary);
  const opening = OPENS_WITH_VERDICT.exec(words);
  if (opening?.index === 0 && !isVerdict(opening[0]) && !mentions.some(isDeclared)) return undefined;
  const verdicts = mentions
    .slice(Math.max(0, mentions.findIndex(isDeclared)))
    .filter((mention) => isDeclared(mention) || isProminent(mention));
  const score = agreed(verdicts.filter((mention) => !isDoubted(mention)).map((mention) => mention.score));
  return verdicts.some((mention) => isDoubted(mention) && mention.score === score) ? undefined : score;
}

function valueAt(object: unknown, field: string): unknown {
  const child = (parent: unknown, key: string) =>
    isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  return child(object, field) ?? field.split(".").reduce(child, object);
}

/** Reads a judge's answer as a score. An answer with no verdict, or with two that differ, gives none. */
export function scoreReader({ verdicts = {}, scale, field }: Answering): (answer: string) => number | undefined {
  const vocabulary = scale ? gradesOf(scale) : wordsOf(verdicts);
  return (answer) => {
    const conclusion = conclusionOf(answer);
    if (field === undefined) return scoreIn(conclusion, vocabulary);
    const values = objectsIn(conclusion)
      .map((object) => valueAt(object, field))
      .filter((value) => value !== undefined);
    return agreed(values.map((value) => (typeof value === "object" ? undefined : scoreIn(String(value), vocabulary))));
  };
}

/** What an answer has to hold, for the message about one that does not. */
export function expectedAnswer({ verdicts = {}, scale, field }: Answering): string {
  const what = scale ? `grade from ${scale[0]} to ${scale[1]}` : `verdict (${Object.keys(verdicts).join(", ")})`;
  return `single ${what}${field === undefined ? "" : ` in the JSON field "${field}"`}`;
}

export const READING_ADVICE = " Ask for it on a line of its own or, if the answer is JSON, name its `field`.";
