import { namesDimension } from "./header.js";

const SCALED = /^([-+]?[\d.,]+) ?([kKMBT])$/;
const WORDS = new Map(Object.entries({ K: "thousand", M: "million", B: "billion", T: "trillion" }));

/**
 * Gives the function that spells out the letters in a column such as "950K", "1.2M", "3B". Alone, they are kelvins, molar
 * strengths and bytes, so it takes two different ones, or a label that speaks of money.
 */
export function scaleSpeller(label: string, texts: readonly string[]): (text: string) => string {
  const letters = new Set(texts.flatMap((text) => SCALED.exec(text)?.[2].toUpperCase() ?? []));
  const areScales = letters.size >= (namesDimension(label, "money") ? 1 : 2) && !namesDimension(label, "data");
  if (!areScales) return (text) => text;
  return (text) => text.replace(SCALED, (_, digits, letter) => `${digits} ${WORDS.get(letter.toUpperCase())}`);
}
