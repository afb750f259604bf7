import { getOrCreate } from "../../base/collections.js";
import { counted, formatCount, someOf } from "../../base/text.js";
import { MOST_RELATIONS_PER_PAIR } from "../../graph/entity-pairs.js";
import type { RelationProfile } from "../../graph/meaning/relation-profile.js";
import { type Check, type Observation, splitPairs } from "../finding.js";
import type { TripleSubject } from "./load.js";
import type { TripleSplit } from "./triple-split.js";

/** Gives the row that a row of the later split clashes with, if any. */
type Matcher = (row: number) => number | undefined;

function observe(
  { names }: TripleSubject,
  [earlier, later]: [TripleSplit, TripleSplit],
  match: Matcher,
  describe: (amount: string) => string,
): Observation {
  const placeOf = ({ file }: TripleSplit, row: number) => ({
    file: file.path,
    line: file.lines[row],
    text: [
      names.entities.texts[file.heads[row]],
      names.relations.texts[file.relations[row]],
      names.entities.texts[file.tails[row]],
      names.rests.texts[file.rests[row]],
    ]
      .filter(Boolean)
      .join(" | "),
  });
  const total = later.file.lines.length;
  const rows = [...later.file.lines.keys()].filter((row) => match(row) !== undefined);
  return {
    splits: earlier === later ? [later.split] : [earlier.split, later.split],
    count: rows.length,
    total,
    summary: describe(`${formatCount(rows.length)} of ${counted(total, `${later.split} triple`)}`),
    rows,
    *evidence() {
      for (const row of rows) yield { ...placeOf(later, row), other: placeOf(earlier, match(row) ?? 0) };
    },
  };
}

/** Stands for every relation. */
const ANY = -1;
/** Up to this many rows between two entities, going through them again costs less than remembering the result. */
const FEW_ROWS = 16;

interface Leak {
  isReversed: boolean;
  /** The relations that a triple of the relation `seen` gives away between the same entities. */
  reveals(seen: number): number[];
  describe(amount: string, earlier: string): string;
}

function leaks(subject: TripleSubject, { isReversed, reveals, describe }: Leak): Observation[] {
  return splitPairs(subject.splits).map(([earlier, later]) => {
    const { heads, relations, tails } = later.file;
    const [from, to] = isReversed ? [tails, heads] : [heads, tails];
    const firstRevealing = (rows: Uint32Array) => {
      const firsts = new Map<number, number>();
      for (const row of rows)
        for (const asked of reveals(earlier.file.relations[row])) getOrCreate(firsts, asked, () => row);
      return firsts;
    };
    const remembered = new Map<number, Map<number, number>>();
    const match: Matcher = (row) => {
      const rows = earlier.between(from[row], to[row]);
      const firsts =
        rows.length > FEW_ROWS ? getOrCreate(remembered, rows[0], () => firstRevealing(rows)) : firstRevealing(rows);
      return firsts.get(relations[row]) ?? firsts.get(ANY);
    };
    return observe(subject, [earlier, later], match, (amount) => describe(amount, earlier.split));
  });
}

/** Leaks through relations that go together. `implied` gives those that hold where a relation holds. The `crowded` may imply any. */
function leaksByRelation(
  subject: TripleSubject,
  kind: string,
  isReversed: boolean,
  implied: (profile: RelationProfile) => string[],
  crowded: readonly RelationProfile[] = [],
): Observation[] {
  const { relations } = subject.names;
  const profiles = subject.profiles.filter((profile) => implied(profile).length > 0).sort((a, b) => b.count - a.count);
  const rules = new Map(
    profiles.map((profile) => [relations.number(profile.name), implied(profile).map((name) => relations.number(name))]),
  );
  const named = profiles.flatMap((profile) =>
    implied(profile).map((other) => (other === profile.name ? other : `${profile.name} → ${other}`)),
  );
  for (const { name } of crowded) rules.set(relations.number(name), [ANY]);
  return leaks(subject, {
    isReversed,
    reveals: (seen) => rules.get(seen) ?? [],
    describe(amount, earlier) {
      if (crowded.length > 0)
        return `Up to ${amount} follow from ${earlier} through ${kind} relations. The count takes in all that ${someOf(crowded.map(({ name }) => name))} could imply, since over ${MOST_RELATIONS_PER_PAIR} relations join the same entities.`;
      return named.length === 0
        ? `No ${kind} relations were detected.`
        : `${amount} follow from ${earlier} through ${kind} relations: ${someOf(named)}.`;
    },
  });
}

const crowdedOf = ({ profiles }: TripleSubject) => profiles.filter(({ isCrowded }) => isCrowded);

export const TRIPLE_CHECKS: readonly Check<TripleSubject>[] = [
  {
    name: "repeated-triple",
    family: "leakage",
    limit: 0,
    severity: "fail",
    remedy:
      "Take these triples out of the earlier split. If facts recur in time, compare with a baseline that repeats the past.",
    run: (subject) =>
      leaks(subject, {
        isReversed: false,
        reveals: (seen) => [seen],
        describe: (amount, earlier) => `${amount} are also in ${earlier}.`,
      }),
  },
  {
    name: "reversed-triple",
    family: "leakage",
    limit: 0,
    severity: "fail",
    remedy: "Keep all triples between two entities in one split, or report results without these rows as well.",
    run: (subject) =>
      leaks(subject, {
        isReversed: true,
        reveals: () => [ANY],
        describe: (amount, earlier) => `${amount} have their entities the other way round in ${earlier}.`,
      }),
  },
  {
    name: "duplicate-relation",
    family: "leakage",
    limit: 0,
    severity: "fail",
    remedy: "Merge the relations, or keep all triples between two entities in one split.",
    run: (subject) => leaksByRelation(subject, "duplicate", false, ({ duplicates }) => duplicates, crowdedOf(subject)),
  },
  {
    name: "inverse-relation",
    family: "leakage",
    limit: 0,
    severity: "fail",
    remedy: "Keep one relation of each inverse pair, or keep a triple and its inverse in one split.",
    run: (subject) => leaksByRelation(subject, "inverse", true, ({ inverses }) => inverses, crowdedOf(subject)),
  },
  {
    name: "symmetric-relation",
    family: "leakage",
    limit: 0,
    severity: "fail",
    remedy: "Keep both directions of a symmetric fact in one split, or report these relations apart.",
    run: (subject) => leaksByRelation(subject, "symmetric", true, ({ name, symmetric }) => (symmetric ? [name] : [])),
  },
  {
    name: "repeated-row",
    family: "quality",
    limit: 0,
    severity: "warn",
    remedy: "Keep one copy of each row.",
    run: (subject) =>
      subject.splits.map((split) =>
        observe(
          subject,
          [split, split],
          (row) => (split.firstCopy[row] === row ? undefined : split.firstCopy[row]),
          (amount) => `${amount} repeat an earlier row in every cell.`,
        ),
      ),
  },
];
