import fc from "fast-check";
import { expect, test } from "vitest";
import { labelStems } from "../../src/wording/labels/fallback-forms.js";
import { kindredLabels } from "../../src/wording/labels/kindred-labels.js";

const word = fc.constantFrom("regulates", "upregulates", "regulation", "of", "part", "counterpart", "gene", "has");
const label = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));

test("finds the same kin as comparing every two labels", () => {
  const isWithin = (few: string[], many: string[]) =>
    few.length > 0 &&
    few.every((stem) => many.some((other) => other === stem || (stem.length > 4 && other.endsWith(stem))));
  fc.assert(
    fc.property(fc.array(label), (labels) => {
      const stems = labels.map(labelStems);
      const expected = stems.flatMap((few, first) =>
        stems.flatMap((many, second) => (first !== second && isWithin(few, many) ? [[first, second]] : [])),
      );
      expect([...kindredLabels(labels)]).toEqual(expected);
    }),
  );
});
