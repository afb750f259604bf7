import { wordSet } from "../base/text.js";
import { baseOfPast, isPast } from "./inflect.js";

/** Done to something once: it "was approved" by its approver, on its approval date. */
const DONE_ONCE = wordSet(`
  abandon abolish accept acquire activate adapt admit adopt announce appoint approve arrest assemble assess assign audit award
  baptise baptize book build bury calibrate cancel canonise canonize capture certify choreograph christen collect
  commission compile complete compose confirm consecrate construct convert create deactivate decommission dedicate
  defeat delete deliver demolish deploy design destroy develop diagnose digitise digitize direct discharge discontinue discover dispatch
  dissolve donate edit educate elect enact engrave enrol enroll establish evaluate examine excavate found hire illustrate
  inaugurate incorporate inspect install interview introduce invent issue kill launch manufacture modify narrate
  nominate open ordain organise organize paint patent photograph produce propose publish purchase ratify rebuild receive
  reconstruct recruit refund register reject release remove renew renovate repair repeal request resolve restore review
  revise sculpt select sell send ship sign submit suspend terminate test translate unveil update upload validate verify write`);

/** Done to something for as long as the relation holds: it "is maintained" by its maintainer. */
const ONGOING = wordSet(`
  administer advise coordinate curate distribute employ govern inhibit insure maintain manage moderate operate own
  pollinate protect regulate supervise supply train`);

/** What something does itself: it "arrived" on its arrival date. */
const UNDERGONE = wordSet("arrive begin close depart end expire graduate join reopen resign retire start");

export interface Deed {
  verb: string;
  kind: "once" | "ongoing" | "undergone";
}

export function deedOf(verb: string): Deed | undefined {
  if (DONE_ONCE.has(verb)) return { verb, kind: "once" };
  if (ONGOING.has(verb)) return { verb, kind: "ongoing" };
  return UNDERGONE.has(verb) ? { verb, kind: "undergone" } : undefined;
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
