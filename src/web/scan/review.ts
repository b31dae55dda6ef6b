import { ref, watch, type Ref } from "vue";
import * as z from "zod/mini";
import { signOuts } from "../offline/identity.ts";

const KEY = "ninedots.scan";

const grid = z.string().check(z.regex(/^[.1-9]{81}$/));
const schema = z.object({
  puzzle: grid,
  own: grid,
  doubtful: z.array(z.number()),
  /** The straightened picture, as a data URL. */
  straight: z.string(),
});

/** What was read from a picture, with the player's corrections so far. */
export type Review = z.infer<typeof schema>;

function stored(): Review | undefined {
  try {
    const { turn, ...review } = JSON.parse(sessionStorage.getItem(KEY) ?? "") as { turn?: number };
    return turn === signOuts.value ? schema.parse(review) : undefined;
  } catch {
    return undefined;
  }
}

function store(review: Review | undefined): void {
  try {
    if (review) sessionStorage.setItem(KEY, JSON.stringify({ ...review, turn: signOuts.value }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked, it still holds until the page closes.
  }
}

/** It outlasts a reload, but not the tab or a sign-out, so no picture stays behind on a shared device. */
export function useReview(): Ref<Review | undefined> {
  const review = ref(stored());
  watch(review, store);
  return review;
}

/** For the next visit. The page that is being left goes on showing it. */
export const forgetReview = (): void => store(undefined);
