import { methodNamed } from "./index.js";
import type { Scored } from "./method.js";

export interface ScoreTask {
  method: string;
  texts: string[];
  /** Positions in `texts`. */
  sentence1: number[];
  sentence2: number[];
}

export default async function score({ method, texts, ...sides }: ScoreTask): Promise<Scored> {
  const [sentence1, sentence2] = [sides.sentence1, sides.sentence2].map((side) => side.map((at) => texts[at]));
  return (await methodNamed(method)).score({ sentence1, sentence2 }, { seed: "", corpus: () => [] });
}
