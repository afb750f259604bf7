import { mapped } from "../base/collections.js";
import type { Fact } from "../graph/fact.js";
import type { Edit } from "./perturbations/perturbation.js";
import type { Settings } from "./settings.js";
import { type Draft, drawDraft, type Stratum } from "./stratum.js";

/** What the schedule needs to know of a draft, as numbers. */
export interface Footprint {
  change: number;
  subgraphs: number[];
  /** Its pairs of names, under the triple hold-out only. */
  pairs: number[];
  editedRelations: number[];
  /** It exchanges relations that no pack vouches for. */
  unverified: boolean;
}

/** A draw: why it gave nothing, or its footprint and a way to finish it. Finishing waits until it is known to be new. */
export type Draw<Finished> = string | { footprint: Footprint; finish(): string | Finished };

/** The draw of a given number from a stratum. It may come from another thread. */
export type Drawer<Finished> = (stratum: Stratum, number: number) => Draw<Finished> | Promise<Draw<Finished>>;

/** `changes` begins with the one that the stratum asked for. */
export function footprintOf(
  { sites }: Stratum,
  graphs: readonly (readonly Fact[])[],
  changes: readonly { kind: string; change: Edit }[],
  settings: Settings,
): Footprint {
  const { domain } = sites.part;
  const { removed, added } = changes[0].change;
  const isVouchedFor = ({ relation }: Fact) => domain.vocabulary.relations[relation].isVouchedFor;
  return {
    change: domain.fingerprint(added, removed),
    subgraphs: mapped(graphs, (facts) => domain.fingerprint(facts)),
    pairs: settings.holdout === "triple" ? graphs.flat().map((fact) => domain.pairFingerprint(fact)) : [],
    editedRelations: mapped(removed.length > 0 ? removed : added, ({ relation }) => relation),
    unverified: changes.some(
      ({ kind, change }) => kind === "edge_replacement" && ![...change.removed, ...change.added].every(isVouchedFor),
    ),
  };
}

/** Draws on this thread. */
export function drawing<Finished>(settings: Settings, finish: (stratum: Stratum, draft: Draft) => string | Finished) {
  return (stratum: Stratum, number: number): Draw<Finished> => {
    const draft = drawDraft(stratum, number, settings);
    if (typeof draft === "string") return draft;
    const changes = [{ kind: stratum.sites.kind.name, change: draft.change }];
    return {
      footprint: footprintOf(stratum, [draft.original, draft.perturbed], changes, settings),
      finish: () => finish(stratum, draft),
    };
  };
}
