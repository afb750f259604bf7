import { InputError, place } from "../../base/errors.js";
import { counted, someOf } from "../../base/text.js";
import type { Reading } from "../reading.js";
import { FactWriter } from "./facts.js";
import { withColumnsApart } from "./joined-columns.js";
import { agreeOnEntities, type Plan, planTable, reportOf } from "./plan.js";
import { type Column, type Survey, survey, type WideSheet } from "./survey.js";
import { describedUnits, listedColumns } from "./units.js";

function unnamed({ path, header, columns }: Survey): string {
  const headers = someOf(columns.map((column) => column.header).filter(Boolean), 40);
  return `${place(path, header.line || undefined)}: cannot tell which column names each row. Columns: ${headers}.
Name it with --entity COLUMN or, if each row is one fact, give --columns head=…,relation=…,tail=….`;
}

/** With fewer names than this for each row, the rows are more likely records about those things than the things. */
const FEWEST_NAMES = 0.2;

function warnOfRecords({ table, naming }: Plan, reading: Reading): void {
  const [column, second] = naming?.columns ?? [];
  if (!column || second || !column.profile.isComplete || column.profile.variety >= FEWEST_NAMES) return;
  reading.warn(
    `${table.name}: its ${counted(table.rowCount, "row")} share ${counted(column.profile.values.length, "name")} in "${column.header}", so statements about one name will contradict each other. If each row is a record of its own, add a column such as "record id" and name it with --entity.`,
  );
}

const isRead = ({ naming, subject }: Plan) => naming !== undefined || subject !== undefined;

/** Reads tables in which a row is an entity and a column a relation. One pass decides, and a second states the facts. */
export async function readWideTables(sheets: readonly WideSheet[], reading: Reading): Promise<void> {
  const surveys: Survey[] = [];
  for (const sheet of sheets) surveys.push(await survey(withColumnsApart(sheet), reading));

  const tables: Survey[] = [];
  const units = new Map<Column, string>();
  for (const table of surveys) {
    const listing = table.settings.entity === undefined ? listedColumns(table, surveys) : undefined;
    if (listing) {
      const found = await describedUnits(table, listing, surveys, reading);
      for (const [column, unit] of found) units.set(column, unit);
      const taken = found.size > 0 ? "only its units are read" : "it is left out";
      reading.warn(`${table.path} describes the columns of other tables, so ${taken}.`);
    } else tables.push(table);
  }

  const drafts = tables.map((table) => planTable(table, tables, units));
  const usable = drafts.filter(isRead).map(({ table }) => table);
  if (usable.length === 0) throw new InputError(unnamed(tables[0] ?? surveys[0]));
  for (const plan of drafts) if (!isRead(plan)) reading.warn(`Not read: ${unnamed(plan.table).replace("\n", " ")}`);
  // A table that is left out must not change how the others are read.
  const plans = usable.length === tables.length ? drafts : usable.map((table) => planTable(table, usable, units));

  agreeOnEntities(plans);
  for (const plan of plans) warnOfRecords(plan, reading);

  const reports = plans.flatMap(reportOf);
  reading.columnReports.push(...reports);
  for (const { table, column, as, reason } of reports)
    if (as === "unclear") reading.warn(`${table}: the column "${column}" is left out: ${reason}.`);
  if (!reports.some(({ relation }) => relation)) {
    const why = reports.flatMap(({ column, as, reason }) => (as === "name" ? [] : `${column} (${reason})`));
    throw new InputError(
      `${someOf(plans.map(({ table }) => table.path))}: no column gives facts. Left out: ${someOf(why, 10)}. Say how to read them under \`tables\` in a config.`,
    );
  }
  await new FactWriter(plans, reading).write();
}
