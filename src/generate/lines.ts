import { JsonBytes } from "../base/json-bytes.js";
import type { GroupRow, PairRow, RankingRow, Split } from "../dataset/rows.js";

/** A group's id until it has its number. Names, labels and statements hold no control character, so nothing else is like it. */
export const PENDING_ID = "\u0007";
const ID_LENGTH = 8;

/** A finished group as the bytes of its lines: that of groups.jsonl, and from `pairsStart` those of its split. */
export interface Lines {
  split: Split;
  bytes: Uint8Array;
  pairsStart: number;
  /** Where room is left for its id. */
  idPlaces: number[];
}

const json = new JsonBytes(PENDING_ID, ID_LENGTH);

export function linesOf({ group, pairs }: { group: GroupRow; pairs: readonly (PairRow | RankingRow)[] }): Lines {
  json.line(group);
  const pairsStart = json.length;
  for (const pair of pairs) json.line(pair);
  return { split: group.split, pairsStart, idPlaces: json.marks, bytes: json.take() };
}

/** The ledger holds fewer groups than there are ids of this length. */
export function groupId(number: number): string {
  return `g${String(number).padStart(ID_LENGTH - 1, "0")}`;
}

/** Fills in a group's id, and returns its bytes for each of the two files. */
export function withId({ bytes, pairsStart, idPlaces }: Lines, id: string): Record<"group" | "pairs", Uint8Array> {
  for (const place of idPlaces) for (let at = 0; at < ID_LENGTH; at++) bytes[place + at] = id.charCodeAt(at);
  return { group: bytes.subarray(0, pairsStart), pairs: bytes.subarray(pairsStart) };
}
