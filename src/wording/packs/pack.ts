import { foldLabel } from "../../base/text.js";
import { relationOfAddress } from "../../graph/local-name.js";
import type { Wordings } from "../forms/form.js";
import type { Language } from "../forms/language.js";
import type { Phrases } from "./phrases.js";

/** One relation of a pack. */
export interface PackEntry {
  name: string;
  where: string;
  draft?: boolean;
  symmetric?: boolean;
  transitive?: boolean;
  single?: boolean;
  sensitive?: boolean;
  inverse?: string;
  implies: string[];
  contrasts: string[];
  overlaps: string[];
  aliases: string[];
  wordings: Wordings;
}

export interface Pack {
  name: string;
  shipped: boolean;
  sha256: string;
  entries: PackEntry[];
  /** Absent for English. */
  language?: Language;
  /** Its own phrases for long responses. */
  responses?: Partial<Phrases>;
}

export function keysOf(entry: PackEntry): string[] {
  return [
    ...new Set([entry.name, ...entry.aliases].flatMap((label) => [label, relationOfAddress(label)]).map(foldLabel)),
  ];
}
