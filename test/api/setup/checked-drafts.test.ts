import { expect, it } from "vitest";
import { CheckedDrafts } from "../../../src/api/setup/checked-drafts.js";
import { HEAD, TAIL } from "../../../src/wording/forms/form.js";

const worded = (verb) => ({ forms: [`${HEAD} ${verb} ${TAIL}`], negated: [] });
const relationsOf = (verbs) => verbs.map((name, id) => ({ id, name, label: id, overlaps: new Set(), ...worded(name) }));

it("refuses a form that another relation has now, but not one that it gave up", () => {
  const checked = new CheckedDrafts(relationsOf(["eats", "fears", "hunts"]));
  expect(() => checked.add(1, worded("eats"))).toThrow("share this form");
  checked.add(0, worded("devours"));
  expect(() => checked.add(1, worded("devours"))).toThrow("share this form");
  checked.add(2, worded("eats"));
  expect([...checked.drafts.keys()]).toEqual([0, 2]);
});

it("reads no relation that a draft has no form in common with", () => {
  const relations = relationsOf(["eats", "fears"]);
  const checked = new CheckedDrafts(relations);
  Object.defineProperty(relations[1], "forms", { get: () => expect.unreachable() });
  checked.add(0, worded("devours"));
});
