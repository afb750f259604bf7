import { workerData } from "piscina";
import { range } from "../../base/collections.js";
import { isRejection, type Rejection } from "../../dataset/rejection.js";
import type { Settings } from "../settings.js";
import type { Group, GroupDigest } from "../tasks/group.js";
import { type PostedStratum, reviveStrata } from "./posted-strata.js";
import { drawingGroups } from "./schedule.js";

export interface WorkerData {
  strata: PostedStratum[];
  settings: Settings;
}

/** Consecutive draws from the stratum at one position. */
export interface Batch {
  stratum: number;
  first: number;
  size: number;
}

export type BatchResult = ({ digest: GroupDigest; worded: Group | Rejection } | Rejection)[];

const { strata: posted, settings }: WorkerData = workerData;
const strata = reviveStrata(posted, settings);
const draw = drawingGroups(settings);

/** Words every group, since only the schedule knows which of them repeat earlier ones. */
export default async function drawBatch({ stratum, first, size }: Batch): Promise<BatchResult> {
  const groups = await Promise.all(range(size).map((step) => draw(strata[stratum], first + step)));
  return groups.map((group) => (isRejection(group) ? group : { digest: group.digest, worded: group.word() }));
}
