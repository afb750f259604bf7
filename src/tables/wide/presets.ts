import type { ColumnSettings } from "./options.js";

/** The export of a known program. A "*" in a header stands for a number. */
interface Preset {
  name: string;
  /** Any one of these headers tells it. */
  signs: string[];
  /** Columns that only steer that program. */
  skip: string[];
  gaps?: string[];
  columns?: Map<string, ColumnSettings>;
}

const PRESETS: Preset[] = [
  {
    name: "Shopify",
    signs: ["Option* Name", "Variant Grams"],
    skip: ["Image Position", "Image Alt Text", "SEO Title", "SEO Description", "Variant Weight Unit"],
    gaps: ["Default Title"],
    columns: new Map([["Variant Grams", { relation: "weight", unit: "g" }]]),
  },
  {
    name: "WooCommerce",
    signs: ["Visibility in catalog"],
    skip: ["Position", "Parent", "Attribute * visible", "Attribute * global", "Upsells", "Cross-sells"],
  },
];

/** The settings that each column has by belonging to a known export. A config overrules them. */
export function presetSettings(headers: readonly string[]): (ColumnSettings & { reason?: string })[] {
  const patterns = headers.map((header) => header.replace(/\d+/, "*"));
  const preset = PRESETS.find(({ signs }) => signs.some((sign) => patterns.includes(sign)));
  return patterns.map((pattern) =>
    preset?.skip.includes(pattern)
      ? { as: "skip", reason: `it only steers ${preset.name}` }
      : { gaps: preset?.gaps, ...preset?.columns?.get(pattern) },
  );
}
