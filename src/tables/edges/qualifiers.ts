import { withoutBiolink } from "../../graph/names.js";

export const UNSAYABLE = "a qualifier that no relation can say";

export const QUALIFIER_KEYS = [
  "qualified_predicate",
  "object_direction_qualifier",
  "object_aspect_qualifier",
  "subject_direction_qualifier",
  "subject_aspect_qualifier",
];

/**
 * Puts Biolink's qualifiers, in the order of their keys, into the relation: "affects", with a decreased activity, is
 * "decreases activity of". Nothing if the claim is about a change in the subject, which a relation cannot say.
 */
export function qualifiedRelation(predicate: string, qualifiers: readonly string[]): string | undefined {
  const words = (term: string) => withoutBiolink(term).replaceAll("_", " ");
  const [qualified, direction, aspect, ...ofSubject] = qualifiers.map(words);
  if (ofSubject.some(Boolean)) return undefined;
  if (!direction && !aspect) return predicate;
  const verb = qualified || words(predicate);
  const isChange = /^(causes|affects|regulates)$/.test(verb) && /^((in|de)creased|(up|down)regulated)$/.test(direction);
  if (!isChange && !aspect) return undefined;
  return [...(isChange ? [direction.replace(/d$/, "s")] : [verb, direction]), aspect && `${aspect} of`]
    .filter(Boolean)
    .join(" ");
}
