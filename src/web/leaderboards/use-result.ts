import { computed } from "vue";
import { mine } from "../offline/identity.ts";
import { useLoaded } from "../shell/tasks.ts";
import { bestFirst } from "./standing.ts";

/** A game's result as it stands, and whether it beats the player's others on its board. */
export function useResult(id: string) {
  const { data: results } = useLoaded(() => mine("results"));
  const result = computed(() => results.value?.find((result) => result.id === id));
  const isBest = computed(() => {
    const ranked =
      results.value?.filter(({ board, reason }) => board === result.value?.board && !reason) ?? [];
    return ranked.length > 1 && ranked.sort(bestFirst)[0] === result.value;
  });
  return { result, isBest };
}
