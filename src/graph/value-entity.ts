import { getOrCreate } from "../base/collections.js";
import type { Value } from "../values/value.js";
import type { Entity } from "./knowledge-graph.js";

/** A large table has millions of values, which share these. */
const typeLists = new Map<string, string[]>();

export function valueId(relation: string, name: string, value?: Value): string {
  return `${relation}=${value?.kind === "flag" && !value.isTrue ? "not " : ""}"${name}"`;
}

/** A value has its relation as its type, so that a height is replaced only by another height. */
export function valueEntity(relation: string, name: string, value: Value): Entity {
  const types = getOrCreate(typeLists, relation, () => [`${relation} value`]);
  return { id: valueId(relation, name, value), name, types, value };
}
