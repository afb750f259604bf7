import { setImmediate } from "node:timers/promises";

export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

/** How a caller watches and stops long work. */
export interface Watch {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** Lets the event loop turn, so that an abort is seen. */
async function pause(watch: Watch): Promise<void> {
  await setImmediate();
  watch.signal?.throwIfAborted();
}

export async function checkIn(watch: Watch, progress: Progress): Promise<void> {
  watch.onProgress?.(progress);
  await pause(watch);
}
