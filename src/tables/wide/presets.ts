import type { ColumnSettings } from "./options.js";

/** The export of a known program, told by some of its headers. A "*" in a header stands for a number. */
interface Preset {
  name: string;
  headers: string[];
  /** Columns that only steer that program. */
  skip: string[];
  gaps?: string[];
}

const PRESETS: Preset[] = [
  {
    name: "Shopify",
    headers: ["Handle", "Title", "Option* Name"],
    skip: ["Image Position", "Image Alt Text", "SEO Title", "SEO Description", "Variant Weight Unit"],
    gaps: ["Default Title"],
  },
  {
    name: "WooCommerce",
    headers: ["Regular price", "Visibility in catalog"],
    skip: ["Position", "Parent", "Attribute * visible", "Attribute * global", "Upsells", "Cross-sells"],
  },
];

const patternOf = (header: string) => header.replace(/\d+/, "*");

/** The settings that a column has by belonging to a known export. A config overrules them. */
export function presetFor(headers: readonly string[], at: number): ColumnSettings & { reason?: string } {
  const patterns = headers.map(patternOf);
  const preset = PRESETS.find((known) => known.headers.every((header) => patterns.includes(header)));
  return preset?.skip.includes(patterns[at])
    ? { as: "skip", reason: `it only steers ${preset.name}` }
    : { gaps: preset?.gaps };
}
