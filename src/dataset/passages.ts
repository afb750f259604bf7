import { z } from "zod";
import { rememberingRecent } from "../base/structures/recent.js";

const passagesSchema = z.array(z.string());
const spanSchema = z.tuple([z.int().nonnegative(), z.int()]);

function parsed<Value>(schema: z.ZodType<Value>, cell: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(cell));
  } catch {
    return undefined;
  }
}

const passagesIn = (cell: string) => (/^\[\s*["\]]/.test(cell) ? parsed(passagesSchema, cell) : undefined);

/** A JSON list of passages as one text, with an empty line between two. */
export const joinedPassages = (cell: string) => passagesIn(cell)?.join("\n\n") ?? cell;

/**
 * The passages that a cell lists, as slices of the source, which share its memory. A list with anything that the source
 * lacks is passed over: it might give the label away.
 */
function chunksWithin(source: string, cell: string): string[] | undefined {
  const chunks: string[] = [];
  for (const passage of passagesIn(cell) ?? []) {
    const start = source.indexOf(passage);
    if (start < 0) return undefined;
    chunks.push(source.slice(start, start + passage.length));
  }
  return chunks.length > 0 ? chunks : undefined;
}

/** Finds a row's chunks. The rows of a group get one list between them. */
export function chunkFinder(): (source: string, cell: string) => string[] | undefined {
  const finderFor = rememberingRecent((source) => {
    let last: { cell: string; chunks?: string[] } | undefined;
    return (cell: string) => {
      if (last?.cell !== cell) last = { cell, chunks: chunksWithin(source, cell) };
      return last.chunks;
    };
  });
  return (source, cell) => finderFor(source)(cell);
}

/** A cell such as "[12, 20]", if that is a stretch of the text. */
export function spanIn(text: string, cell?: string): [number, number] | undefined {
  const span = cell ? parsed(spanSchema, cell) : undefined;
  return span && span[0] < span[1] && span[1] <= text.length ? span : undefined;
}
