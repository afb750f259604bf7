import { InputError, unknownName } from "../base/errors.js";
import { someOf } from "../base/text.js";
import { type Strata, strataOf } from "../stats/strata.js";

const MOST_STRATA = 200;

interface TestColumns {
  path: string;
  header: readonly string[];
  /** A value for each unit that the figures count. */
  columns: ReadonlyMap<string, readonly string[]>;
}

/** The strata of the usual columns that a test file has, and of those that the user asked for, which it must have. */
export function breakdownsOf(
  test: TestColumns,
  usual: readonly string[],
  asked: readonly string[],
): Map<string, Strata> {
  const breakdowns = new Map<string, Strata>();
  for (const name of [...usual, ...asked]) {
    const cells = test.columns.get(name);
    const strata = cells && strataOf(cells);
    if (strata && strata.values.length <= MOST_STRATA) breakdowns.set(name, strata);
    else if (!asked.includes(name)) continue;
    else if (!strata) throw new InputError(`${test.path}: --by: ${unknownName("column", name, test.header)}`);
    else
      throw new InputError(
        `${test.path}: --by ${name} would give ${strata.values.length} strata (${someOf(strata.values, 3)}). Name a column with at most ${MOST_STRATA} values.`,
      );
  }
  return breakdowns;
}
