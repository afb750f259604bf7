import { getOrCreate, increment, maxBy } from "../base/collections.js";
import { hashText, sha256 } from "../base/hash.js";
import { Buckets } from "../base/structures/buckets.js";
import { packTexts, shared, sharedFrom } from "../base/structures/shared-memory.js";
import { compareText, foldName } from "../base/text.js";
import { valueKey, withAmountsAlike } from "../values/compare.js";
import type { FactList } from "./fact-list.js";
import { type GraphIndex, NO_TYPE, TERM_KINDS } from "./graph-index.js";
import type { Entity } from "./knowledge-graph.js";

/** Numbers the entities by their names, so that namesakes are neighbours. */
function orderEntities(unordered: readonly Entity[]) {
  const folded = unordered.map(({ name, value }) =>
    value?.kind === "quantity" || value?.kind === "date" ? valueKey(value) : foldName(withAmountsAlike(name)),
  );
  const order = [...unordered.keys()].sort(
    (a, b) =>
      compareText(folded[a], folded[b]) ||
      compareText(unordered[a].name, unordered[b].name) ||
      compareText(unordered[a].id, unordered[b].id),
  );
  const numberOf = new Uint32Array(order.length);
  const nameOf = shared(Uint32Array, order.length);
  const names: string[] = [];
  order.forEach((given, entity) => {
    if (names.at(-1) !== folded[given]) names.push(folded[given]);
    numberOf[given] = entity;
    nameOf[entity] = names.length - 1;
  });
  const nameHashes = [1, 2].map((seed) =>
    sharedFrom(
      Int32Array,
      names.map((name) => hashText(name, seed)),
    ),
  );
  return { entities: order.map((given) => unordered[given]), numberOf, nameOf, nameHashes };
}

function mainTypes(entities: readonly Entity[]) {
  const counts = new Map<string, number>();
  for (const { types } of entities) for (const type of types) increment(counts, type);
  const types = [...counts.keys()].sort(compareText);
  const numbers = new Map(types.map((type, number) => [type, number]));
  const typeOf = shared(Int32Array, entities.length);
  entities.forEach((entity, at) => {
    typeOf[at] = numbers.get(maxBy(entity.types, (type) => counts.get(type) ?? 0)) ?? NO_TYPE;
  });
  return { types, typeCounts: types.map((type) => counts.get(type) ?? 0), typeOf };
}

function familiesOf(entities: readonly Entity[]): GraphIndex["familyOf"] {
  if (!entities.some(({ family }) => family)) return undefined;
  const firsts = new Map<string, number>();
  return sharedFrom(
    Uint32Array,
    entities.map(({ family }, entity) => (family ? getOrCreate(firsts, family, () => entity) : entity)),
  );
}

/** Sorts the facts by their head's name and then by their tail, and drops repeats. `values` is renumbered already. */
function orderFacts({ values, size }: FactList, nameOf: Uint32Array, names: number) {
  const byHead = new Buckets(names, (add) => {
    for (let fact = 0; fact < size; fact++) add(nameOf[values[3 * fact]], 3 * fact);
  });
  const compare = (a: number, b: number) =>
    values[a + 2] - values[b + 2] || values[a] - values[b] || values[a + 1] - values[b + 1];
  const starts = shared(Uint32Array, names + 1);
  let distinct = 0;
  for (let name = 0; name < names; name++) {
    const facts = byHead.get(name).sort(compare);
    for (const at of facts) {
      if (distinct === starts[name] || compare(at, byHead.values[distinct - 1]) !== 0) byHead.values[distinct++] = at;
    }
    starts[name + 1] = distinct;
  }
  const [heads, labelOf, tails] = [0, 1, 2].map((column) => {
    const numbers = shared(Uint32Array, distinct);
    for (let fact = 0; fact < distinct; fact++) numbers[fact] = values[byHead.values[fact] + column];
    return numbers;
  });
  return { starts, heads, labelOf, tails };
}

/** Indexes a list of facts, which is used up by that. */
export function indexGraph(list: FactList): GraphIndex {
  const { entities, numberOf, nameOf, nameHashes } = orderEntities(list.entities);
  const labels = [...list.labels.keys()].sort(compareText);
  const labelNumbers = new Uint32Array(labels.length);
  for (const [number, label] of labels.entries()) labelNumbers[list.labels.get(label) ?? 0] = number;
  const { values, declarations } = list;
  for (let at = 0; at < 3 * list.size; at++)
    values[at] = at % 3 === 1 ? labelNumbers[values[at]] : numberOf[values[at]];
  const facts = orderFacts(list, nameOf, nameHashes[0].length);
  const kinds = shared(Uint8Array, entities.length);
  for (const [at, { value }] of entities.entries())
    if (value) kinds[at] = TERM_KINDS.indexOf(value.kind === "flag" && !value.isTrue ? "denial" : value.kind);
  const content = function* () {
    for (const { name, types, article, plural, aliases, gender, value, family } of entities)
      yield JSON.stringify([
        name,
        types,
        article,
        plural,
        aliases,
        ...[gender, value, family && { family }].filter(Boolean),
      ]);
    yield JSON.stringify([labels, declarations]);
    for (const column of [facts.heads, facts.labelOf, facts.tails]) yield new Uint8Array(column.buffer);
  };
  return {
    size: facts.heads.length,
    entityCount: entities.length,
    nameCount: nameHashes[0].length,
    ...facts,
    ...mainTypes(entities),
    entities: packTexts(entities.length, (entity) => JSON.stringify(entities[entity])),
    kinds,
    valueCount: kinds.filter((kind) => kind > 0).length,
    nameOf,
    nameHashes,
    familyOf: familiesOf(entities),
    labels,
    declarations,
    sha256: sha256(content()),
  };
}
