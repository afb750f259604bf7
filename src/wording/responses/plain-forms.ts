import { analyseForm } from "../forms/form.js";
import { type Choice, Phrase } from "../phrasebook.js";

/** The frames that are only there to give a column several wordings. */
const STIFF = / (given as|listed (as|with|for)) | under "| a (yes|no) for /;

/** Equal needs get the same array, so that facts can still share a clause. */
function remembered(derive: (phrases: Phrase[], period: string) => Phrase[]) {
  const known = new WeakMap<Phrase[], Phrase[]>();
  return (choice: Choice, period = ""): Choice => {
    const phrases = known.get(choice.phrases) ?? derive(choice.phrases, period);
    known.set(choice.phrases, phrases);
    return { ...choice, phrases };
  };
}

const plain = remembered((phrases) => {
  const others = phrases.filter(({ form }) => !STIFF.test(form.marked));
  return others.length > 0 ? others : phrases;
});

export const withoutStiffForms = (choice: Choice): Choice => plain(choice);

/** For a sentence that says its period once. A relation has one period, so its forms decide which is meant. */
export const withoutPeriod = remembered((phrases, period) =>
  phrases.map(({ form }) => new Phrase(analyseForm(form.marked.replace(period, "")))),
);

/** The forms that end on the tail, after which more can follow. It may leave none. */
export const endingOnTail = remembered((phrases) => phrases.filter(({ form }) => form.headFirst && !form.trail[0]));
