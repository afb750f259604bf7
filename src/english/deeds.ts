import { WORDS } from "../base/words/word-lists.js";
import { baseOfPast, isPast } from "./inflect.js";

export interface Deed {
  verb: string;
  kind: "once" | "ongoing" | "undergone";
}

export function deedOf(verb: string): Deed | undefined {
  if (WORDS.deedsDoneOnce.has(verb)) return { verb, kind: "once" };
  if (WORDS.deedsOngoing.has(verb)) return { verb, kind: "ongoing" };
  return WORDS.deedsUndergone.has(verb) ? { verb, kind: "undergone" } : undefined;
}

/** Each pair is a noun's ending and what the verb has in its place. */
type Endings = readonly (readonly [RegExp, string])[];

const ACT_ENDINGS: Endings = [
  [/(ment|ation|ion|al|ance|ure|ing|y)$/, ""],
  [/(ation|ion|al|ing|y)$/, "e"],
  [/ion$/, ""],
  [/ion$/, "e"],
  [/(?<=(.))\1(ation|ing)$/, ""],
  [/ication$/, "y"],
  [/ission$/, "it"],
  [/ition$/, "ish"],
  [/ution$/, "ve"],
];

const AGENT_ENDINGS: Endings = [
  [/[eo]r$/, ""],
  [/[eo]r$/, "e"],
  [/ier$/, "y"],
];

// Only listed verbs count, since endings mislead: nothing "was populated" in its population year.
function deedBehind(noun: string, endings: Endings): Deed | undefined {
  const verbs = endings.filter(([ending]) => ending.test(noun)).map(([ending, verbal]) => noun.replace(ending, verbal));
  return verbs.map(deedOf).find(Boolean);
}

/** "renovate" for "renovation", "renovated" and "renovate". */
export function deedOfAct(word: string): Deed | undefined {
  return isPast(word) ? deedOf(baseOfPast(word)) : (deedOf(word) ?? deedBehind(word, ACT_ENDINGS));
}

/** "inspect" for "inspector". */
export function deedOfAgent(noun: string): Deed | undefined {
  const deed = deedBehind(noun, AGENT_ENDINGS);
  return deed?.kind === "undergone" ? undefined : deed;
}
