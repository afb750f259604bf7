import { InputError, unknownName } from "../base/errors.js";
import type { Row } from "../base/formats/table.js";
import { foldLabel } from "../base/text.js";
import type { Sheet } from "./containers/sheet.js";
import type { Reading } from "./reading.js";
import type { TableSettings } from "./wide/options.js";

type Headed = { sheet: Sheet; header?: Row };

const isSame = (first: string, second: string) => foldLabel(first) === foldLabel(second);
const headersOf = ({ header }: Headed) => header?.cells.map((cell) => cell.trim()).filter(Boolean) ?? [];

/** What `tables` and `entity` say about each sheet that they name. */
export function settingsBySheet(sheets: readonly Headed[], reading: Reading): Map<Sheet, TableSettings | "skip"> {
  const settings = new Map<Sheet, TableSettings | "skip">();
  for (const [name, given] of Object.entries(reading.tables ?? {})) {
    const named = sheets.filter(({ sheet }) => isSame(sheet.name, name));
    const names = sheets.map(({ sheet }) => sheet.name);
    if (named.length === 0) throw new InputError(`tables: ${unknownName("table", name, names)}`);
    for (const { sheet } of named) settings.set(sheet, given);
  }
  for (const choice of [reading.entity ?? []].flat()) {
    const matches = sheets.flatMap((headed) =>
      headersOf(headed)
        .filter((column) => isSame(column, choice) || isSame(`${headed.sheet.name}.${column}`, choice))
        .map((column) => ({ sheet: headed.sheet, column })),
    );
    if (matches.length === 0) {
      const known = sheets.flatMap((headed) =>
        headersOf(headed).map((column) => (choice.includes(".") ? `${headed.sheet.name}.${column}` : column)),
      );
      throw new InputError(`--entity: ${unknownName("column", choice, [...new Set(known)])}`);
    }
    for (const { sheet, column } of matches) {
      const earlier = settings.get(sheet);
      if (earlier !== "skip") settings.set(sheet, { ...earlier, entity: column });
    }
  }
  return settings;
}
