import { InputError } from "../../base/errors.js";
import { someOf } from "../../base/text.js";
import type { Reading } from "../reading.js";
import { FactWriter, type Planned } from "./execute/facts.js";
import { guessPlans } from "./guess/index.js";
import { describedUnits, listedColumns } from "./guess/units.js";
import { withColumnsApart } from "./joined-columns.js";
import { StandIns } from "./people/stand-ins.js";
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
  const planned = plans.map((plan, at): Planned => ({ plan, table: tables[at] }));
  if (!reading.realNames) await disguisePeople(planned, reading);
  await new FactWriter(planned, reading.builder).write();
}

async function disguisePeople(planned: readonly Planned[], { builder, seed = "1" }: Reading): Promise<void> {
  const peopled = planned.filter(({ plan }) => plan.columns.some(({ people }) => people));
  if (peopled.length === 0) return;
  const rows = peopled.map(({ plan, table }) => ({ plan, rows: table.rows }));
  const standIns = await StandIns.of(rows, seed, builder);
  for (const one of planned) one.disguise = standIns.for(one.plan);
  const names = someOf(peopled.map(({ plan }) => plan.table));
  builder.warn(`The people in ${names} have invented names and ids. --real-names keeps their own.`);
}
