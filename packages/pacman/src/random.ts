/** The state of an SFC32 generator: three mixed words and a counter. */
export type RandomState = [number, number, number, number];

/** Both halves of the seed enter the state, so all of its 53 bits count. */
export function seedRandom(seed: number): RandomState {
  const state: RandomState = [0, seed | 0, Math.floor(seed / 2 ** 32) | 0, 1];
  for (let round = 0; round < 16; round++) randomBelow(state, 1);
  return state;
}

/** Advances the state, and returns an integer from 0 to `bound - 1`. */
export function randomBelow(state: RandomState, bound: number): number {
  const b = state[1];
  const c = state[2];
  const word = (state[0] + b + state[3]) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = (c + (c << 3)) | 0;
  state[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  state[3] = (state[3] + 1) | 0;
  return (word >>> 1) % bound;
}
