import { checkIn } from "../../base/progress.js";
import { SPLITS, type Split } from "../../dataset/rows.js";
import type { SplitFiles } from "../../dataset/split-files.js";
import { FactList } from "../../graph/fact-list.js";
import { indexGraph } from "../../graph/index-graph.js";
import { profileRelations, type RelationProfile } from "../../graph/meaning/relation-profile.js";
import type { Audit } from "../finding.js";
import { Names, readTripleFile, type TripleFile, type TripleOptions, type Vocabulary } from "./triple-file.js";
import { TripleSplit } from "./triple-split.js";

export interface TripleSubject {
  described: Audit["splits"];
  splits: TripleSplit[];
  names: Vocabulary;
  /** What the triples of all splits together suggest about each relation. */
  profiles: RelationProfile[];
}

/** The triples, without self-loops, which are their own reverse and so say nothing about symmetry. */
function wholeGraph(splits: readonly TripleSplit[], names: Vocabulary): FactList {
  const facts = new FactList();
  // Named by number, since ids that differ only in case are different entities.
  for (const entity of names.entities.texts.keys())
    facts.entities.push({ id: `${entity}`, name: `${entity}`, types: [] });
  for (const { file } of splits) {
    for (const [row, head] of file.heads.entries()) {
      if (head !== file.tails[row]) facts.add(head, names.relations.texts[file.relations[row]], file.tails[row]);
    }
  }
  return facts;
}

export async function loadTriples(paths: SplitFiles["paths"], options: TripleOptions): Promise<TripleSubject> {
  const names = { entities: new Names(), relations: new Names(), rests: new Names() };
  const files: [Split, TripleFile][] = [];
  for (const split of SPLITS) {
    const path = paths[split];
    if (path !== undefined) files.push([split, await readTripleFile(path, names, options)]);
  }
  await checkIn(options, { stage: "Comparing relations", done: 0 });
  const splits = files.map(([split, file]) => new TripleSplit(split, file, names.entities.texts.length));
  return {
    described: splits.map(({ split, file }) => ({ split, file: file.path, rows: file.lines.length })),
    splits,
    names,
    profiles: profileRelations(indexGraph(wholeGraph(splits, names))),
  };
}
