import { ref, watch, type Ref } from "vue";
import * as z from "zod/mini";
import { signOuts } from "../offline/identity.ts";
import { localItem } from "../shell/local-item.ts";

const grid = z.string().check(z.regex(/^([.1-4]{16}|[.1-6]{36}|[.1-9]{81})$/));
const schema = z.object({
  puzzle: grid,
  own: grid,
  doubtful: z.array(z.number()),
  unread: z._default(z.array(z.enum(["cages", "regions"])), []),
  /** The straightened picture, as a data URL. */
  straight: z.string(),
});

/** What was read from a picture, with the player's corrections so far. */
export type Review = z.infer<typeof schema>;

const item = localItem<Review & { turn: number }>("scan", { session: true });

const stored = () =>
  item.read()?.turn === signOuts.value ? schema.safeParse(item.read()).data : undefined;

const store = (review?: Review) =>
  review ? item.write({ ...review, turn: signOuts.value }) : item.remove();

/** It outlasts a reload, but not the tab or a sign-out, so no picture stays behind on a shared device. */
export function useReview(): Ref<Review | undefined> {
  const review = ref(stored());
  watch(review, store);
  return review;
}

/** For the next visit. The page that is being left goes on showing it. */
export const forgetReview = (): void => store();
