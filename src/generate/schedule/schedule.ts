import { increment, maxBy, sum } from "../../base/collections.js";
import { isRejection, type Rejection } from "../../dataset/rejection.js";
import { LONG_SHARES, type Settings } from "../settings.js";
import { drawSubgraph, type EditedSubgraph, type Stratum } from "../stratum.js";
import type { Group, GroupDigest, TextPair, UnwordedGroup } from "../tasks/group.js";
import { taskOf } from "../tasks/index.js";
import { drawLongGroup } from "../tasks/long/index.js";
import type { SplitProgress, StratumProgress } from "./progress.js";
import { RepeatCheck } from "./repeats.js";
import { TextChecks } from "./text-checks.js";
import { ValueBalance } from "./value-balance.js";

/** A stratum has run out when this many draws in a row give nothing. */
const PATIENCE = 300;

/** Gives a stratum's group of a given number. It may come from another thread. */
export type DrawGroup<Worded> = (stratum: Stratum, number: number) => Promise<UnwordedGroup<Worded> | Rejection>;

export function drawingHere<Worded>(
  settings: Settings,
  makeGroup: (subgraph: EditedSubgraph, settings: Settings) => UnwordedGroup<Worded> | Rejection,
): DrawGroup<Worded> {
  return async (stratum, number) => {
    const subgraph = drawSubgraph(stratum, number, settings);
    return isRejection(subgraph) ? subgraph : makeGroup(subgraph, settings);
  };
}

/** Draws the task's own groups, short or long as the stratum says. */
export function drawingGroups(settings: Settings): DrawGroup<Group> {
  const { makeGroup, long } = taskOf(settings);
  const drawShort = drawingHere(settings, makeGroup);
  return async (stratum, number) =>
    long && stratum.perturbation.length ? drawLongGroup(long, stratum, number, settings) : drawShort(stratum, number);
}

/** The strata of the length that is due, or of the other if those have run out. */
function strataInTurn({ strata, made }: SplitProgress, { length = "short" }: Settings): StratumProgress[] {
  const isLong = ({ stratum }: StratumProgress) => stratum.perturbation.length === "long";
  const isLongDue = sum(strata.filter(isLong), (ofStratum) => ofStratum.made) + 0.5 < LONG_SHARES[length] * (made + 1);
  const open = strata.filter(({ ranOut }) => !ranOut);
  const due = open.filter((ofStratum) => isLong(ofStratum) === isLongDue);
  return due.length > 0 ? due : open;
}

/** A group that has its place in the benchmark. */
export interface ScheduledGroup<Worded> {
  group: Worded;
  digest: GroupDigest;
  ofSplit: SplitProgress;
  ofStratum: StratumProgress;
}

/** Decides which stratum gives the next group, takes its draws in order, and keeps `progress` up to date. */
export class Schedule<Worded extends object> {
  readonly #repeats: RepeatCheck;
  readonly #balance = new ValueBalance();
  readonly #texts: TextChecks;

  /** `pairsIn` gives a group's pairs of statements, if they are to be checked against the other groups'. */
  constructor(
    private readonly progress: readonly SplitProgress[],
    private readonly settings: Settings,
    private readonly draw: DrawGroup<Worded>,
    private readonly pairsIn: (group: Worded) => readonly TextPair[] = () => [],
  ) {
    this.#texts = new TextChecks(settings);
    this.#repeats = new RepeatCheck(settings.reuseEdits);
  }

  /** The next group, from the split and the stratum furthest behind their shares. */
  async next(): Promise<ScheduledGroup<Worded> | undefined> {
    for (;;) {
      const open = this.progress.filter(
        ({ asked, made, strata }) => made < asked && strata.some(({ ranOut }) => !ranOut),
      );
      if (open.length === 0) return undefined;
      const ofSplit = maxBy(open, ({ asked, made }) => -made / asked);
      const ofStratum = maxBy(
        strataInTurn(ofSplit, this.settings),
        ({ made, stratum }) => -(made + 0.5) / this.settings.perturbations[stratum.perturbation.name],
      );
      for (let failures = 0; failures < PATIENCE; failures++) {
        const drawn = await this.#drawNew(ofStratum.stratum, ofStratum.draws++);
        if (isRejection(drawn)) {
          increment(ofStratum.rejections, drawn.rejected);
          continue;
        }
        ofStratum.made++;
        ofSplit.made++;
        return { group: drawn.group, digest: drawn.digest, ofSplit, ofStratum };
      }
      ofStratum.ranOut = true;
    }
  }

  /** Counts a group's edits, once it is sure to stay. */
  keep({ ofStratum, digest }: ScheduledGroup<Worded>): void {
    for (const relation of digest.editedRelations) ofStratum.editedRelations.add(relation);
  }

  /** Frees a group's place for another. */
  giveBack({ ofSplit, ofStratum }: ScheduledGroup<Worded>, { rejected }: Rejection): void {
    increment(ofStratum.rejections, rejected);
    ofStratum.made--;
    ofSplit.made--;
  }

  /** All groups, where none has to be given back. */
  async *all(): AsyncGenerator<Worded> {
    for (let scheduled = await this.next(); scheduled; scheduled = await this.next()) {
      this.keep(scheduled);
      yield scheduled.group;
    }
  }

  async #drawNew(stratum: Stratum, number: number): Promise<{ group: Worded; digest: GroupDigest } | Rejection> {
    const unworded = await this.draw(stratum, number);
    if (isRejection(unworded)) return unworded;
    const { digest } = unworded;
    const { name: split } = stratum.split;
    const group = this.#repeats.objection(digest, split) ?? this.#balance.objection(digest, split) ?? unworded.word();
    if (isRejection(group)) return group;
    const objection = this.#texts.admit(this.pairsIn(group), stratum);
    if (objection) return objection;
    this.#balance.record(digest, split);
    this.#repeats.record(digest, split);
    return { group, digest };
  }
}
