import { hashText } from "../base/hash.js";
import { between, type Random, randomStream, shuffled } from "../base/random.js";
import type { Rejection } from "../dataset/rejection.js";
import { type Edit, editBetween, type Fact } from "../graph/fact.js";
import type { Surface } from "../wording/surface/surface.js";
import type { SplitGraph } from "./holdout/split-graph.js";
import { perturb } from "./perturb/perturb.js";
import type { Perturbation } from "./perturb/perturbation.js";
import { type EditableFacts, pickEditableFact } from "./sample/editable-facts.js";
import { GrowingSubgraph } from "./sample/growing-subgraph.js";
import type { Settings } from "./settings.js";

/** The groups of one perturbation and one surface, in one split of one domain. */
export interface Stratum {
  split: SplitGraph;
  perturbation: Perturbation;
  surface: Surface;
  editable: EditableFacts;
  /** Names its random streams. */
  key: string;
}

/** A subgraph and its perturbed version, before they are put into words. */
export interface EditedSubgraph {
  stratum: Stratum;
  original: readonly Fact[];
  perturbed: readonly Fact[];
  edits: Edit[];
  /** The fact at which the first edit was made. */
  site: Fact;
  /** All edits taken together. */
  netEdit: Edit;
  /** Its own stream, for whatever is still to be drawn. */
  random: Random;
}

/** Picks a fact to edit, grows a subgraph around it and edits that. Only the stratum and the number decide the result. */
export function drawSubgraph(stratum: Stratum, number: number, settings: Settings): EditedSubgraph | Rejection {
  const { split, perturbation, editable, key } = stratum;
  const { seed, size, profile } = settings;
  const random = randomStream(seed, key, number);
  const fact = split.domain.fact(pickEditableFact(editable, number + (hashText(key, 0) >>> 0), random));
  const subgraph = new GrowingSubgraph(split, fact, between(random, size.min, size.max), profile, random);
  perturbation.prepare?.(fact, subgraph);
  const original = shuffled(random, subgraph.complete(size.min));
  if (original.length < size.min) return { rejected: "tooSmall" };
  const edited = perturb(perturbation, fact, { split, original, random }, settings);
  if (!edited) return { rejected: "noValidEdit" };
  const { perturbed, edits } = edited;
  return { stratum, original, perturbed, edits, site: fact, netEdit: editBetween(original, perturbed), random };
}
