import { STOP_WORDS } from "../../base/words/stop-words.js";
import { analyseForm } from "../forms/form.js";
import { type Choice, Phrase } from "../phrasebook.js";

/** The frames that are only there to give a column several wordings. */
const STIFF = / (given as|listed (as|with|for)) | as its |among its | under "| a (yes|no) for /;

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

/** "seats figure" for '"Seats" figure'. A header that is more than one or two plain words keeps its quotes. */
export function unquoted(noun: string): string {
  return noun.replace(/"(\p{L}{2,}(?: \p{L}{2,})?)"(?= figure)/u, (whole, header: string) => {
    const words = header.split(" ").map((word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word));
    return words.some((word) => STOP_WORDS.has(word)) ? whole : words.join(" ");
  });
}

export const withoutQuotes = remembered((phrases) =>
  phrases.map((phrase) => {
    const { lead, possessed } = phrase.form;
    return possessed ? new Phrase({ ...phrase.form, lead: unquoted(lead), possessed: unquoted(possessed) }) : phrase;
  }),
);
