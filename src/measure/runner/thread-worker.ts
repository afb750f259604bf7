import { workerData } from "piscina";
import { methodNamed } from "../../methods/index.js";
import type { Scored, Texts } from "../../methods/method.js";
import { measurementOfKind } from "../index.js";

export interface ThreadData {
  kind: string;
  labels: unknown;
}

export interface ScoreRequest extends Texts {
  name: string;
}

export interface MeasureRequest {
  scored: Scored;
  seed: string;
  resamples: number;
}

const { kind, labels }: ThreadData = workerData;

export async function score({ name, ...texts }: ScoreRequest): Promise<Scored> {
  return (await methodNamed(name)).score(texts, { seed: "", corpus: () => [] });
}

export async function measure({ scored, ...resampling }: MeasureRequest) {
  return (await measurementOfKind(kind).load()).measure(scored, labels, resampling);
}
