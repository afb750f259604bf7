import { expect, test } from "vitest";
import { tally } from "../../src/base/collections.js";
import { Profile } from "../../src/tables/profile.js";
import { gapsIn } from "../../src/values/gaps.js";

test.each([
  ["oak|ash|#REF!|NULL|n/a|Unknown|-", "#REF!|-|NULL|Unknown|n/a"],
  ["FR|DE|NA|NULL", "NULL"],
  ["France|Germany|NA", "NA"],
  ["Na|Iron|Nan", ""],
  ["+|-|+", ""],
  ["0|15|220|115|90|35|-1", "-1"],
  ["0|15|220|115|90|35|-1|-4", ""],
  ["-1|0|1", ""],
  ["4.5|-999|-9999.0", "-999|-9999.0"],
  ["$1.68 hourly|$2 hourly|$3 hourly|unavailable|unavailable", "unavailable"],
  ["1,5|2,5|7|k. A.|k. A.", "k. A."],
  ["2|4|more|more", ""],
  ["1984|300|2012|Dune", ""],
])("the gaps of %s", (cells, gaps) => {
  expect(gapsIn(tally(cells.split("|"))).join("|")).toBe(gaps);
});

test("among a graph's names, a rare NA, null or nan is a name", () => {
  const names = tally("NA|null|nan|007|7|owl|None|None|None|#REF!".split("|"));
  expect(gapsIn(names, { areNames: true })).toEqual(["#REF!", "None"]);
});

test("a profile finds the gaps that its sample may miss", () => {
  const profile = new Profile();
  for (const cell of ["offen", "-999", "n/a", "offen"]) profile.add(cell);
  for (let number = 0; number < 50_000; number++) profile.add(String(number));
  profile.finish();
  expect(profile).toMatchObject({ gaps: ["-999", "n/a", "offen"], filled: 50_000 });
  expect(["offen", "", "7"].map((cell) => profile.isEmpty(cell))).toEqual([true, true, false]);
});
