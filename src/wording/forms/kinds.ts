/** What can stand at an end of a relation. It decides pronouns, short names and tense. */
export const KINDS = [
  ...["person", "organisation", "place", "work", "event", "product", "vehicle", "building", "organism", "gene"],
  ...["substance", "disease", "anatomy", "process", "concept", "language", "date", "number", "text", "any"],
];
