import { groupBy, tally } from "../../../base/collections.js";
import { foldLabel } from "../../../base/text.js";
import { PREPOSITIONS } from "../../../base/words/stop-words.js";
import type { ColumnOrigin } from "../../../graph/knowledge-graph.js";
import { valueReader } from "../../../values/format.js";
import { guessValues } from "../../../values/guess-values.js";
import { dayPhrase, periodIn, writtenPhrase } from "../periods.js";
import { isStated, labelOf, type Stated, type Use } from "../plan.js";
import type { Column, Survey } from "../survey.js";
import { originOf, valueUse } from "./uses.js";

type StatedColumn = { column: Column; use: Use & Stated };

/** The columns whose headers agree but for the part that `find` picks out, in groups of at least two. */
function series(stated: readonly StatedColumn[], find: (header: string) => string | undefined) {
  const members = stated.flatMap(({ use }) => {
    const { header } = use.relation;
    const part = find(header);
    const rest = part && header.replace(part, " ").replace(/\( \)|^[\s,:-]+|[\s,:-]+$/g, "");
    return part ? [{ use, part, rest: rest?.replace(/ (in|for)$/i, "") ?? "" }] : [];
  });
  const groups = [...groupBy(members, ({ rest }) => foldLabel(rest)).values()];
  return groups.filter((group) => new Set(group.map(({ part }) => part)).size > 1);
}

/** "Population 2010" and "Population 2020" are one column, by period. */
function findPeriods(stated: readonly StatedColumn[]): void {
  for (const group of series(stated, periodIn)) {
    const dates = guessValues(
      "",
      group.map(({ part }) => part),
    );
    for (const { use, part, rest } of group) {
      const day = dates.kind === "date" ? valueReader(dates.format)(part) : undefined;
      const period = day?.kind === "date" ? dayPhrase(day) : writtenPhrase(part);
      use.relation = { ...use.relation, ...originOf(rest || "value"), period };
    }
  }
}

/** "Star 1" and "Star 2" are one list. Amounts stay apart, since their numbers may say what they measure. */
function findLists(stated: readonly StatedColumn[]): void {
  const texts = stated.filter(({ use }) => (use.as === "entity" || use.as === "category") && use.namedBy === undefined);
  for (const group of series(texts, (header) => /(?<=\p{L} ?)\d$/u.exec(header)?.[0])) {
    const as = group.some(({ use }) => use.as === "entity") ? "entity" : "category";
    for (const { use, rest } of group) Object.assign(use, { as, relation: { ...originOf(rest), isList: true } });
  }
}

/** "date" for an order's "order date", unless the rest says too little. */
function withoutType(relation: ColumnOrigin, type: string | undefined): ColumnOrigin {
  if (!type || !relation.words.startsWith(`${type} `)) return relation;
  const words = relation.words.slice(type.length + 1);
  const [first] = words.split(" ");
  const saysTooLittle = /^(count|number|no|\P{L}.*)$/u.test(first) || PREPOSITIONS.has(first);
  return saysTooLittle ? relation : { ...relation, words };
}

/** Gives each column its final relation. Two columns share one only as a list, or if the config says so. */
export function settleRelations(table: Survey, uses: Use[], type: string | undefined): void {
  const stated = table.columns.flatMap((column) => {
    const use = uses[column.at];
    return isStated(use) ? [{ column, use }] : [];
  });
  findPeriods(stated.filter(({ use }) => !use.isByPeriod));
  const headed = tally(stated.map(({ use }) => foldLabel(labelOf(use.relation))));
  const isClashing = new Map(stated.map(({ use }) => [use, headed.get(foldLabel(labelOf(use.relation))) !== 1]));
  const headers = tally(table.columns.map(({ label }) => foldLabel(label)));
  findLists(stated.filter(({ use }) => !use.relation.period && !isClashing.get(use)));
  for (const { column, use } of stated) {
    const short = withoutType(use.relation, type);
    if (!headed.has(foldLabel(labelOf(short)))) use.relation = short;
    const given = column.settings.relation;
    if (given !== undefined) {
      if (given !== labelOf(use.relation))
        use.relation = { words: given, header: given, isGiven: true, isList: use.relation.isList };
    } else if (headers.get(foldLabel(column.label)) !== 1)
      uses[column.at] = { as: "unclear", reason: "two columns have this header. Rename one" };
    // The whole header tells them apart. It says the unit and the scale, so the numbers must not.
    else if (isClashing.get(use) && use.as === "quantity") {
      const bare = valueUse(table, { ...column, settings: { ...column.settings, unit: undefined } }, {}, "");
      if (bare) uses[column.at] = Object.assign(bare, { isByPeriod: use.isByPeriod });
    } else if (isClashing.get(use)) use.relation = { ...use.relation, ...originOf(column.label) };
  }
}
