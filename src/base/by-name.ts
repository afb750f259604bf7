import { InputError } from "./errors.js";

/** The items of a list such as "a=1,b=2", as a map. Refuses a name that comes twice, since one value would be lost. */
export function byName<Value>(items: readonly (readonly [string, Value])[]): Record<string, Value> {
  const twice = items.find(([name], at) => items.findIndex(([other]) => other === name) !== at);
  if (twice) throw new InputError(`"${twice[0]}" is given a value twice. Give it one.`);
  return Object.fromEntries(items);
}
