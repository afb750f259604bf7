import { foldName } from "../base/text.js";
import { isAmountLabel } from "../english/dates-and-amounts.js";
import { GENE_TYPE } from "../english/entity-types.js";
import { everydayNames } from "../english/everyday-names.js";
import { spelledName } from "../english/noun-phrase.js";
import { usualNames } from "../english/usual-name.js";
import { entityAt, type GraphIndex, isMeasure } from "../graph/graph-index.js";
import type { Entity } from "../graph/knowledge-graph.js";
import type { OtherNames } from "../wording/entities/portraits.js";

interface Claims {
  /** Folded. */
  name: string;
  /** The best first. */
  usual: readonly string[];
  everyday: readonly string[];
  aliases: readonly string[];
}

function* entitiesIn(index: GraphIndex): Generator<[number, Entity]> {
  for (let entity = 0; entity < index.entityCount; entity++)
    if (!isMeasure(index, entity)) yield [entity, entityAt(index, entity)];
}

/** Marks each entity that is only ever the value of relations such as "population", and so is no year or code. */
function amountsIn({ entityCount, size, labels, labelOf, tails }: GraphIndex): Uint8Array {
  const isAmount = labels.map(isAmountLabel);
  const amounts = new Uint8Array(entityCount);
  for (let fact = 0; fact < size; fact++) if (isAmount[labelOf[fact]]) amounts[tails[fact]] = 1;
  for (let fact = 0; fact < size; fact++) if (!isAmount[labelOf[fact]]) amounts[tails[fact]] = 0;
  return amounts;
}

function claimsIn(index: GraphIndex, withAliases: boolean): Map<number, Claims> {
  const claims = new Map<number, Claims>();
  const amounts = amountsIn(index);
  for (const [number, entity] of entitiesIn(index)) {
    const isSymbol = /^\p{Lu}+$/u.test(entity.name) && entity.types.some((type) => GENE_TYPE.test(type));
    const usual = isSymbol ? [] : usualNames(entity.name, amounts[number] === 1);
    const aliases = (withAliases && entity.aliases) || [];
    const everyday = everydayNames(spelledName(entity.name));
    if (usual.length + everyday.length + aliases.length > 0)
      claims.set(number, { name: foldName(entity.name), usual, everyday, aliases });
  }
  return claims;
}

/** For each claimed text, the one name that it stands for, or undefined if it could mean several. */
function ownersOf(indexes: readonly GraphIndex[], graphs: readonly Map<number, Claims>[]) {
  const owners = new Map<string, string | undefined>();
  const claim = (text: string, owner: string) =>
    owners.set(text, owners.has(text) && owners.get(text) !== owner ? undefined : owner);
  for (const claims of graphs) {
    const users = new Map<string, number>();
    for (const [entity, { name, usual, everyday, aliases }] of claims) {
      for (const text of aliases.concat(usual, everyday).map(foldName)) {
        // Namesakes in one graph are two entities, so an alias that both have is shared.
        claim(text, (users.get(text) ?? entity) === entity ? name : "");
        users.set(text, entity);
      }
    }
  }
  for (const index of owners.size > 0 ? indexes : []) {
    for (const [, entity] of entitiesIn(index)) {
      const name = foldName(entity.name);
      if (owners.has(name)) claim(name, name);
      // A reader takes "U.S." for "US".
      const undotted = /^(\p{L}\.)+$/u.test(name) ? name.replaceAll(".", "") : "";
      if (undotted && owners.has(undotted)) claim(undotted, name);
    }
  }
  return owners;
}

/**
 * For each graph, the usual names and the aliases of its entities that nothing else goes by, in any of the graphs. Such
 * a name can occur only where its entity does, so the hold-out covers it.
 */
export function unsharedNames(indexes: readonly GraphIndex[], withAliases = false): OtherNames[] {
  const graphs = indexes.map((index) => claimsIn(index, withAliases));
  const owners = ownersOf(indexes, graphs);
  return graphs.map((claims) => {
    const [allUsual, allAliases] = [new Map<number, string>(), new Map<number, string[]>()];
    const allEveryday = new Map<number, readonly string[]>();
    for (const [entity, { name, usual, everyday, aliases }] of claims) {
      const isOwn = (text: string) => foldName(text) !== name && owners.get(foldName(text)) === name;
      // A change of case alone leaves the name as distinct as it was.
      const best = usual.find((text) => foldName(text) === name || isOwn(text));
      if (best) allUsual.set(entity, best);
      // If "USA" is another entity, "US" could mean either.
      if (everyday.length > 0 && everyday.every(isOwn)) allEveryday.set(entity, everyday);
      if (aliases.some(isOwn)) allAliases.set(entity, aliases.filter(isOwn));
    }
    return { usual: allUsual, everyday: allEveryday, aliases: withAliases ? allAliases : undefined };
  });
}
