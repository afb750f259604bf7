import { getOrCreate } from "../../../base/collections.js";
import { compareText, fold } from "../../../base/text.js";
import type { GraphBuilder } from "../../../graph/graph-builder.js";
import { asKey } from "../../profile.js";
import type { Qualifier, WidePlan } from "../plan.js";
import { cellOf } from "./cells.js";

/** A row's name before any number: its main part, and the parts that stand in brackets. */
export interface RowName {
  main: string;
  parts: string[];
}

export const fullName = ({ main, parts }: RowName): string =>
  parts.length > 0 ? `${main} (${parts.join(", ")})` : main;

/** `isTied` says that another row has the same key. Nothing, if the row's name is missing. */
export function nameOf({ row, columns }: WidePlan, cells: readonly string[], isTied: boolean): RowName | undefined {
  const textAt = (at: number) => cellOf(columns[at], asKey(cells[at]));
  const main = row.name.map(textAt).filter(Boolean);
  if (main.length === 0 && row.name.length > 0) return undefined;
  const qualifiers: Qualifier[] = isTied && row.tieBreaker ? [...row.qualifiers, row.tieBreaker] : row.qualifiers;
  return {
    main: row.prefix + main.join(row.joiner),
    parts: qualifiers.flatMap(({ at, prefix }) => (textAt(at) ? prefix + textAt(at) : [])),
  };
}

/** Numbers the rows that nothing else tells apart. Their ids come from their content, so any order of rows gives the same. */
export class Numbering {
  readonly #namesakes = new Map<string, { id: string; name: RowName }[]>();

  constructor(private readonly isNameless: boolean) {}

  add(id: string, name: RowName): void {
    getOrCreate(this.#namesakes, fold(fullName(name)), () => []).push({ id, name });
  }

  finish(builder: GraphBuilder): void {
    for (const rows of this.#namesakes.values()) {
      if (rows.length === 1 && !this.isNameless) continue;
      rows.sort((first, second) => compareText(first.id, second.id));
      for (const [at, { id, name }] of rows.entries()) {
        const { main, parts } = name;
        builder.rename(
          id,
          this.isNameless ? main + (at + 1) : fullName({ main, parts: [...parts, `record ${at + 1}`] }),
        );
      }
    }
  }
}
