import { expect, test } from "vitest";
import { isKnownWord, sensesOf } from "../../src/base/words/dictionary.js";
import { AMBIGUOUS_TAGS, PLAIN_TAGS, pastOfBase, pluralOfNoun } from "../../src/english/compromise.js";

test("a word is inflected whether or not the saved tables have it", () => {
  expect(["speak", "carry", "upregulate"].map(pastOfBase)).toEqual(["spoke", "carried", "upregulated"]);
  expect(["child", "city", "subcategory"].map(pluralOfNoun)).toEqual(["children", "cities", "subcategories"]);
});

test("the saved tables give a word's tags and senses", () => {
  expect(PLAIN_TAGS.get("france")).toContain("Country");
  expect(AMBIGUOUS_TAGS.get("august")).toContain("Person");
  expect(sensesOf("zebra")).toEqual(["noun.animal"]);
});

test.each(["", "__proto__", "zebr", "zzzz", "\uffff"])("no table has %j", (word) => {
  expect([PLAIN_TAGS.get(word), sensesOf(word), isKnownWord(word)]).toEqual([undefined, [], false]);
});
