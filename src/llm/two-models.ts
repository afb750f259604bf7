/** Why a run has no result when the model behind a name changed in the middle of it. */
export function twoModels(names: readonly string[]): string {
  const both = names.map((name) => name || "an unnamed model").join(" and ");
  return `${both} answered under one name, and a result cannot mix them. Run again once the name stands for one model.`;
}
