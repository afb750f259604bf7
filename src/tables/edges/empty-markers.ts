import { getOrCreate } from "../../base/collections.js";
import { counted } from "../../base/text.js";
import type { GraphBuilder } from "../../graph/graph-builder.js";
import type { Source } from "../../graph/knowledge-graph.js";

/** What databases and spreadsheets write for an empty cell. */
const CERTAIN = new Set(["NULL", "\\N", "#N/A", "<NA>", "N/A", "NaN"]);
/** These can be names too: NA is also North America. */
const DOUBTFUL = new Set(["NA", "null", "nan", "None", "n/a", "undefined", "-", "?"]);

interface Held {
  relation: string;
  source: Source;
  add: () => void;
}

/** Keeps a table's markers of empty cells out of its facts. A doubtful one is judged once all its rows are known. */
export class EmptyMarkers {
  readonly #held = new Map<string, Held[]>();

  constructor(private readonly builder: GraphBuilder) {}

  /** Calls `add` now, at the end or never. */
  screen(head: string, relation: string, tail: string, source: Source, add: () => void): void {
    const marker = this.#isMarker(tail) ? tail : this.#isMarker(head) ? head : undefined;
    if (CERTAIN.has(relation)) this.#skip(relation, source);
    else if (marker === undefined) add();
    else if (CERTAIN.has(marker)) this.#skip(marker, source);
    else getOrCreate(this.#held, marker, (): Held[] => []).push({ relation, source, add });
  }

  /** A name belongs to one kind of thing, whereas a gap turns up under any relation. */
  finish(): void {
    for (const [marker, rows] of this.#held) {
      const isRepeated = rows.length >= 3;
      const isGap = isRepeated && new Set(rows.map(({ relation }) => relation)).size > 1;
      for (const { source, add } of rows) {
        if (isGap) this.#skip(marker, source);
        else add();
      }
      if (!isRepeated) continue;
      const found = `${rows[0].source.file}: "${marker}" in ${counted(rows.length, "row")} was read as`;
      this.builder.warn(
        isGap
          ? `${found} an empty cell. If it is a name, list it in a node table.`
          : `${found} a name. If it marks an empty cell, remove those rows.`,
      );
    }
  }

  #isMarker(cell: string): boolean {
    return (CERTAIN.has(cell) || DOUBTFUL.has(cell)) && !this.builder.isDescribed(cell);
  }

  #skip(marker: string, source: Source): void {
    this.builder.skip(`${marker} marks an empty cell`, source);
  }
}
