import { nearMatches } from "../../stats/near-duplicates/index.js";
import { type Check, type Observation, splitPairs } from "../finding.js";
import { firstPlaces, matchObservation, statementMatches } from "../matches.js";
import { provenanceOf } from "../provenance.js";
import { holdoutOf, type Subject } from "../subject.js";
import { LEAKAGE } from "./shared-text.js";

/** Statements that are almost, but not exactly, in an earlier split. The exact ones are shared-statement's. */
export const nearDuplicate: Check<Subject> = {
  ...LEAKAGE,
  name: "near-duplicate",
  async run(subject) {
    const { splits, statements, options, hasQuestions } = subject;
    if (hasQuestions) return [];
    // Subgraphs that may share all facts but one may read almost alike.
    // So may short claims of one form about two entities, and where their facts are known, those are checked exactly.
    const informsOnly =
      holdoutOf(subject) === "subgraph" || (subject.isDirected && (await provenanceOf(subject)) !== undefined);
    const observations: Observation[] = [];
    for (const [earlier, later] of splitPairs(splits)) {
      const [before, after] = [earlier, later].map((split) => firstPlaces(split, statements.length));
      const inEarlier = [...before.keys()].filter((statement) => before[statement] >= 0);
      const inLater = [...after.keys()].filter((statement) => after[statement] >= 0 && before[statement] < 0);
      const texts = (numbers: number[]) => numbers.map((statement) => statements[statement]);
      const found = new Map(
        (await nearMatches(texts(inEarlier), texts(inLater), options)).map((match) => [inLater[match.later], match]),
      );
      const matches = statementMatches(
        later,
        (statement) => before[inEarlier[found.get(statement)?.earlier ?? -1]] ?? -1,
        (statement) => `similarity ${found.get(statement)?.similarity.toFixed(2)}`,
      );
      observations.push({
        ...matchObservation(earlier, later, matches, `have a statement that is nearly one in ${earlier.name}`),
        informsOnly,
      });
    }
    return observations;
  },
};
