import { groupBy } from "../../base/collections.js";
import { isRandomId } from "../../graph/names.js";

/** A property is no name if, on average, this many entities share each of its values. */
const SHARERS = 3;
const ROOTED_PATH = /^(?:[a-z]:\\|\.{0,2}\/|~\/)\S.*[/\\]/i;
const FILE_IN_FOLDER = /\S[/\\][^\s/\\][^/\\]*\.[a-z][a-z\d]{1,4}$/;
const DOCUMENT = /\.(?:txt|md|pdf|docx?|pptx?|xlsx?|csv|json|html?)$/i;
const JSON_TEXT = /^(?:\{\s*["'].*\}|\[\s*["'{[].*\])$/;

const FAULTS: [reason: string, test: (text: string) => boolean][] = [
  ["it holds paths", (text) => ROOTED_PATH.test(text) || FILE_IN_FOLDER.test(text) || DOCUMENT.test(text)],
  ["it holds JSON", (text) => JSON_TEXT.test(text)],
  ["it holds random ids", isRandomId],
];

/** Why a property gives no names, judged by its value for each entity that has it. */
export function whyNoName(values: readonly string[]): string | undefined {
  const fault = FAULTS.find(([, test]) => 2 * values.filter(test).length > values.length);
  if (fault) return fault[0];
  return values.length > 0 && SHARERS * new Set(values).size <= values.length ? "many entities share it" : undefined;
}

/**
 * The entities that a property does not name, each with the reason. Each type is judged apart, so that chunks called by
 * their file do not cost people their names. The rest are then judged together.
 */
export function falseNames<Item extends { text: string; type: string }>(items: readonly Item[]): Map<Item, string> {
  const reasons = new Map<Item, string>();
  const judge = (group: readonly Item[]) => {
    const reason = whyNoName(group.map(({ text }) => text));
    if (reason) for (const item of group) reasons.set(item, reason);
  };
  for (const group of groupBy(items, ({ type }) => type).values()) judge(group);
  judge(items.filter((item) => !reasons.has(item)));
  return reasons;
}

export const noNameWarning = (property: string, reason: string): string =>
  `The property "${property}" was not used for names where ${reason}.`;
