import { InputError } from "../../base/errors.js";
import { someOf } from "../../base/text.js";
import type { Reading } from "../reading.js";
import { FactWriter } from "./execute/facts.js";
import { guessPlans } from "./guess/index.js";
import { describedUnits, listedColumns } from "./guess/units.js";
import { withColumnsApart } from "./joined-columns.js";
import { isStated } from "./plan.js";
import { columnReports, rowNote } from "./report.js";
import { type Column, type Survey, survey, type WideSheet } from "./survey.js";
import { withVariantsFilled } from "./variants.js";

/** Reads tables in which a row is an entity and a column a relation. One pass surveys, and a second states the facts. */
export async function readWideTables(sheets: readonly WideSheet[], reading: Reading): Promise<void> {
  const surveys: Survey[] = [];
  for (const sheet of sheets)
    surveys.push(await withVariantsFilled(await survey(withColumnsApart(sheet), reading), reading));

  const tables: Survey[] = [];
  const units = new Map<Column, string>();
  for (const table of surveys) {
    const listing = table.settings.entity === undefined ? listedColumns(table, surveys) : undefined;
    if (listing) {
      const found = await describedUnits(table, listing, surveys);
      for (const [column, unit] of found) units.set(column, unit);
      const taken = found.size > 0 ? "only its units are read" : "it is left out";
      reading.warn(`${table.path} describes the columns of other tables, so ${taken}.`);
    } else tables.push(table);
  }

  const plans = guessPlans(tables, units);
  reading.plans.push(...plans);
  reading.rowNotes.push(...plans.map((plan) => ({ table: plan.table, text: rowNote(plan) })));
  const reports = plans.flatMap(columnReports);
  for (const { table, column, as, reason } of reports)
    if (as === "unclear") reading.warn(`${table}: the column "${column}" is left out: ${reason}.`);
  if (!plans.some(({ columns }) => columns.some(isStated))) {
    const why = reports.flatMap(({ column, as, reason }) => (as === "name" ? [] : `${column} (${reason})`));
    throw new InputError(
      `${someOf(surveys.map(({ path }) => path))}: no column gives facts. Left out: ${someOf(why, 10)}. Say how to read them under \`tables\` in a config.`,
    );
  }
  const planned = plans.map((plan, at) => ({ plan, table: tables[at] }));
  await new FactWriter(planned, reading.builder).write();
}
