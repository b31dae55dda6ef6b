import { cpuSeconds } from "./sets.ts";

/** Goes through a whole set as often as fills the time, and gives the CPU seconds of one puzzle. */
export function secondsEach(counts: (() => number)[], atLeast: number): number {
  let [seconds, passes] = [0, 0];
  for (let batch = 1; seconds < atLeast; batch = Math.ceil(passes / 2)) {
    seconds += cpuSeconds(() => {
      for (let pass = 0; pass < batch; pass++) {
        if (counts.some((count) => count() !== 1)) throw new Error("A puzzle did not count as 1");
      }
    });
    passes += batch;
  }
  return seconds / passes / counts.length;
}
