import type { GroupRow, Split } from "../dataset/rows.js";
import type { Fact } from "../graph/fact.js";
import { LineWriter, pieceOf } from "./line-writer.js";
import type { Part } from "./part.js";

const ID_LENGTH = 8;
const ROOM_FOR_ID = " ".repeat(ID_LENGTH);

/** A finished group as the bytes of its lines: that of groups.jsonl, and from `pairsStart` those of its split. */
export interface Lines {
  split: Split;
  bytes: Uint8Array;
  pairsStart: number;
  /** Where room is left for its id, which it gets once it is sure of its place. */
  idPlaces: number[];
}

/** What becomes a `GroupRow`. */
export interface Provenance {
  original: readonly Fact[];
  perturbed: readonly Fact[];
  edits: readonly { kind: string; removed: readonly Fact[]; added: readonly Fact[] }[];
  aliases: GroupRow["aliases"];
  candidates?: readonly (readonly Fact[])[];
}

const writer = new LineWriter();

/** A group's lines. `addPairs` adds its split's, and calls `addId` after the quote that opens an id. */
export function linesOf(
  { split, domain }: Part,
  { original, perturbed, edits, aliases, candidates }: Provenance,
  addPairs: (writer: LineWriter, addId: () => void) => void,
): Lines {
  const idPlaces: number[] = [];
  const addId = () => {
    idPlaces.push(writer.length);
    writer.add(ROOM_FOR_ID);
  };
  const addGraph = (before: string, facts: readonly Fact[]) => {
    writer.add(before);
    domain.json.addGraph(writer, facts);
  };
  writer.add('{"group":"');
  addId();
  writer.add('","split":"');
  writer.add(split);
  addGraph('","original":', original);
  addGraph(',"perturbed":', perturbed);
  writer.add(',"edits":[');
  for (let at = 0; at < edits.length; at++) {
    writer.add(at === 0 ? '{"kind":"' : ',{"kind":"');
    writer.add(edits[at].kind);
    addGraph('","removed":', edits[at].removed);
    addGraph(',"added":', edits[at].added);
    writer.add("}");
  }
  writer.add("]");
  if (aliases) writer.addPiece(pieceOf(`,"aliases":${JSON.stringify(aliases)}`));
  if (candidates) {
    writer.add(',"candidates":[');
    for (const [at, facts] of candidates.entries()) addGraph(at === 0 ? "" : ",", facts);
    writer.add("]");
  }
  writer.add("}\n");
  const pairsStart = writer.length;
  addPairs(writer, addId);
  return { split, bytes: writer.take(), pairsStart, idPlaces };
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
