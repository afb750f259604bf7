import { expect, it } from "vitest";
import { UNSEEN_RELATION } from "../../src/graph/meaning/relation-profile.js";
import { buildVocabulary } from "../../src/wording/vocabulary.js";

it("lets none of three relations that are worded alike replace another", () => {
  const profiles = ["created by", "made by", "maker"].map((name) => ({ ...UNSEEN_RELATION, name, count: 5 }));
  const { relations } = buildVocabulary(profiles, [], new Map());
  const othersOf = ({ id, overlaps }) => [...overlaps].filter((other) => other !== id).sort();
  expect(relations.map(othersOf)).toEqual([
    [1, 2],
    [0, 2],
    [0, 1],
  ]);
});
