import { indefiniteArticle, pluralOf, singularOf, withoutS } from "../../english/inflect.js";
import { type Forms, HEAD as H, TAIL as T, type Wordings } from "../forms/form.js";

/** When a column's facts hold. `period` is empty or opens with a blank: " in 1992". */
export interface Time {
  period: string;
  isPast: boolean;
}

/** Each verb of the frames, as it is affirmed and denied, in the present and then in the past. */
const VERBS = {
  is: ["is", "is not", "was", "was not"],
  are: ["are", "are not", "were", "were not"],
  has: ["has", "does not have", "had", "did not have"],
  include: ["include", "do not include", "included", "did not include"],
};

/** A clause, cut at its verb. */
type Frame = [subject: string, verb: keyof typeof VERBS, rest: string];

const quoted = (header: string) => `"${header.replaceAll('"', "'")}"`;

/** Every frame has its own denial, so that no choice of words comes with a denial alone. */
function formsOf(frames: readonly Frame[], { isPast }: Time): Forms {
  const using = (at: number) => frames.map(([subject, verb, rest]) => `${subject} ${VERBS[verb][at]} ${rest}`);
  return isPast ? { forms: using(2), negated: using(3) } : { forms: using(0), negated: using(1) };
}

/** The frames, and a question for the subject of the first one that does not open with the row. */
function worded(frames: readonly Frame[], time: Time): Wordings {
  const [subject, verb] = frames.find(([subject]) => subject !== H) ?? frames[0];
  const be = VERBS[verb === "is" ? "is" : "are"][time.isPast ? 2 : 0];
  return { ...formsOf(frames, time), questions: [`What ${be} ${subject}?`] };
}

/** A person has nothing as "its" own, and gets the frames `ofPerson` in place of `owning`. */
function withOwning(frames: readonly Frame[], owning: Frame, ofPerson: Frame[], time: Time): Wordings {
  return {
    ...worded(frames.toSpliced(1, 0, owning), time),
    byType: [{ head: ["person"], ...formsOf(frames.toSpliced(1, 0, ...ofPerson), time) }],
  };
}

/** "has an enrollment of 274", "its sales are $3 million". */
export function amountFrames(noun: string, isPlural: boolean, time: Time): Wordings {
  const amount = `${isPlural ? "" : `${indefiniteArticle(noun)} `}${noun} of ${T}${time.period}`;
  const [owned, be] = [`the ${noun} of ${H}${time.period}`, isPlural ? "are" : "is"] as const;
  return worded(
    [
      [H, "has", amount],
      [owned, be, T],
      [owned, be, `given as ${T}`],
    ],
    time,
  );
}

/** "has 12 beds", for a header that says "number of beds". */
export function countFrames(things: string, time: Time): Wordings {
  const count = `${T} ${things}${time.period}`;
  return worded(
    [
      [H, "has", count],
      [`the number of ${things} of ${H}${time.period}`, "is", T],
      [H, "is", `listed with ${count}`],
    ],
    time,
  );
}

/** "has 5 g of fat", or "has 8 vCPUs" where the unit already says what there is. */
export function contentFrames(stuff: string, time: Time, isInUnit = false): Wordings {
  const noun = isInUnit ? `${quoted(stuff)} figure for` : `${stuff.replace(/\S+$/, singularOf)} content of`;
  const content = `${T}${isInUnit ? "" : ` of ${stuff}`}${time.period}`;
  return worded(
    [
      [H, "has", content],
      [`the ${noun} ${H}${time.period}`, "is", T],
      [H, "is", `listed with ${content}`],
    ],
    time,
  );
}

/** "its colour is amber". */
export function nameFrames(noun: string, time: Time): Wordings {
  const owned = `the ${noun} of ${H}${time.period}`;
  const frames: Frame[] = [
    [owned, "is", T],
    [owned, "is", `given as ${T}`],
  ];
  const ofPerson: Frame = [H, "is", `listed with the ${noun} ${T}${time.period}`];
  return withOwning(frames, [H, "has", `${T} as its ${noun}${time.period}`], [ofPerson], time);
}

/** "its special features include Outtakes". None says that there are no more. */
export function listFrames(noun: string, isPlural: boolean, time: Time): Wordings {
  const nouns = isPlural ? noun : pluralOf(noun);
  const frames: Frame[] = [
    [`the ${nouns} of ${H}${time.period}`, "include", T],
    [`the ${nouns} listed for ${H}${time.period}`, "include", T],
  ];
  return withOwning(frames, [H, "has", `${T} among its ${nouns}${time.period}`], [], time);
}

/** 'its "unemployed" figure is 2,769'. These are grammatical whatever the header is. */
export function quotingFrames(header: string, noun: "figure" | "date" | "entry" | "entries", time: Time): Wordings {
  const under = `under ${quoted(header)}${time.period}`;
  const verb = noun === "entries" ? "include" : "is";
  const having = { figure: `a figure of ${T}`, date: `the date ${T}`, entry: `the entry ${T}` };
  const frames: Frame[] = [
    [`the ${quoted(header)} ${noun} for ${H}${time.period}`, verb, T],
    [H, "has", noun === "entries" ? `${T} as one entry ${under}` : `${having[noun]} ${under}`],
    [`the ${noun} for ${H} ${under}`, verb, T],
  ];
  return worded(noun === "entries" ? frames : [...frames, [H, "is", `listed with ${T} ${under}`]], time);
}

/** 'is marked no for "washrooms"'. `header` holds TAIL, since a flag's tail is the thing that it affirms. */
export function markingFrames(header: string, { period, isPast }: Time): Wordings {
  const [be, has] = isPast ? ["was", "had"] : ["is", "has"];
  const saying = (answer: string) =>
    [`${be} marked ${answer} for`, `${be} listed as ${answer} under`, `${has} a ${answer} for`].map(
      (words) => `${H} ${words} ${quoted(header)}${period}`,
    );
  return { forms: saying("yes"), negated: saying("no") };
}

/** "is generic", "requires shipping", "has a garage". */
export function assertingFrames(verb: string, needsArticle: boolean): Wordings {
  if (verb === "is" || verb === "was") {
    const saying = (what: string) => [`${H} ${verb} ${what}`, `${H} ${verb} listed as ${what}`];
    return { forms: saying(T), negated: saying(`not ${T}`) };
  }
  const [base, object] = [verb === "has" ? "have" : withoutS(verb), needsArticle ? `a ${T}` : T];
  return { forms: [`${H} ${verb} ${object}`], negated: [`${H} does not ${base} ${object}`] };
}
