import type { Draw } from "../draw.js";
import type { Lines } from "../lines.js";
import type { Stratum } from "../stratum.js";

export interface DrawTask {
  /** Its position among the strata. */
  stratum: number;
  first: number;
  count: number;
  /** Memory for the result's bytes, from a result that is used up. */
  spare: ArrayBuffer;
}

/** A task's draws in a few flat arrays. Kept as objects until they are needed, they would burden the garbage collector. */
export interface DrawResult {
  /** For each draw, why it gave nothing, or where it starts in `numbers`. */
  draws: (string | number)[];
  /** For each draw with a footprint, why it could not be finished, or "". */
  failures: string[];
  numbers: number[];
  bytes: ArrayBuffer;
}

/** Finishes every draw, since only the schedule knows which of them repeat earlier ones. */
export function drawAll(
  { stratum, first, count, spare }: DrawTask,
  strata: readonly Stratum[],
  draw: (stratum: Stratum, number: number) => Draw<Lines>,
): DrawResult {
  const { draws, failures, numbers }: Omit<DrawResult, "bytes"> = { draws: [], failures: [], numbers: [] };
  const addList = (list: readonly number[]) => {
    numbers.push(list.length);
    for (const number of list) numbers.push(number);
  };
  let bytes = new Uint8Array(spare);
  let end = 0;
  for (let at = 0; at < count; at++) {
    const drawn = draw(strata[stratum], first + at);
    draws.push(typeof drawn === "string" ? drawn : numbers.length);
    const finished = typeof drawn === "string" ? drawn : drawn.finish();
    failures.push(typeof finished === "string" ? finished : "");
    if (typeof drawn === "string") continue;
    const { change, unverified, subgraphs, pairs, editedRelations } = drawn.footprint;
    numbers.push(change, Number(unverified));
    for (const list of [subgraphs, pairs, editedRelations]) addList(list);
    if (typeof finished === "string") continue;
    numbers.push(end, finished.bytes.length, finished.pairsStart);
    addList(finished.idPlaces);
    if (end + finished.bytes.length > bytes.length) {
      const larger = new Uint8Array(2 * (end + finished.bytes.length));
      larger.set(bytes);
      bytes = larger;
    }
    bytes.set(finished.bytes, end);
    end += finished.bytes.length;
  }
  return { draws, failures, numbers, bytes: bytes.buffer };
}

/** One of a result's draws. It reads `numbers` in the order in which `drawAll` wrote them. */
export function drawAt({ draws, failures, numbers, bytes }: DrawResult, at: number, stratum: Stratum): Draw<Lines> {
  const start = draws[at];
  if (typeof start === "string") return start;
  let next = start;
  const number = () => numbers[next++];
  const list = () => {
    const length = number();
    next += length;
    return numbers.slice(next - length, next);
  };
  const footprint = {
    change: number(),
    unverified: number() === 1,
    subgraphs: list(),
    pairs: list(),
    editedRelations: list(),
  };
  const finished = failures[at] || {
    split: stratum.sites.part.split,
    bytes: new Uint8Array(bytes, number(), number()),
    pairsStart: number(),
    idPlaces: list(),
  };
  return { footprint, finish: () => finished };
}
