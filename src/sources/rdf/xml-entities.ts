import { formatCount } from "../../base/text.js";

const MAX_ENTITY_LENGTH = 10_000;
const MAX_ENTITY_DEPTH = 10;
const DEFINITION = /<!--[\s\S]*?(?:-->|$)|<!ENTITY\s+([^\s%"'<]+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
const PREDEFINED = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

/** The XML may be sound, but it is more than semkg reads. */
export class PastLimit extends Error {}

/** The text of each entity that a DOCTYPE defines. One that points to a file or an address stays undefined. */
export function expandEntities(doctype: string, spend: (length: number) => void): Map<string, string> {
  const definitions = new Map<string, string>();
  for (const [, name, double, single] of doctype.matchAll(DEFINITION)) {
    if (name && !definitions.has(name)) definitions.set(name, double ?? single);
  }
  const expanded = new Map(PREDEFINED);
  const expand = (name: string, depth: number): string => {
    if (/^#(\d+|x[\da-f]+)$/i.test(name)) return String.fromCodePoint(Number(`0${name.slice(1)}`));
    const [known, definition] = [expanded.get(name), definitions.get(name)];
    if (known !== undefined) return known;
    if (definition === undefined) throw new Error(`the entity &${name}; is not defined`);
    if (depth > MAX_ENTITY_DEPTH) throw new PastLimit(`entities are nested more than ${MAX_ENTITY_DEPTH} deep`);
    let text = "";
    for (const [position, piece] of definition.split(/&([^\s&;]+);/).entries()) {
      text += position % 2 === 0 ? piece : expand(piece, depth + 1);
      if (text.length > MAX_ENTITY_LENGTH) {
        throw new PastLimit(`the entity &${name}; expands to more than ${formatCount(MAX_ENTITY_LENGTH)} characters`);
      }
    }
    spend(text.length);
    expanded.set(name, text);
    return text;
  };
  return new Map([...definitions.keys()].map((name) => [name, expand(name, 1)]));
}
