// The solver's place among a puzzle's steps. A chain is walked a link at a time, as in the lessons.
import type { Shape } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import { computed, type Ref } from "vue";
import { useVisitText } from "../../shell/use-visit-text.ts";
import { wordsOn } from "./board-words.ts";
import { framesOf } from "./frames.ts";
import type { Reveal } from "./steps.ts";

/** A drawing with more links than this cannot be taken in at a glance. */
const MOST_AT_ONCE = 3;

const isLong = ({ links, chains }: Step) => links.length > MOST_AT_ONCE || chains.length > 0;

export function useWalk(steps: Ref<(Step | Reveal)[] | undefined>, shape: Shape) {
  // It is kept with the page's place in the history, for whoever comes back from a lesson.
  const place = useVisitText("step", "0 0");
  const numberAt = (at: number) => Number(place.value.split(" ")[at]);

  const index = computed({
    get: () => numberAt(0),
    set: (step) => (place.value = `${step} 0`),
  });
  const frames = computed(() => {
    const step = steps.value?.[index.value];
    return step && "technique" in step && isLong(step)
      ? framesOf(step, wordsOn(shape)).slice(1)
      : [];
  });
  const frameIndex = computed(() => numberAt(1));

  function go(by: number): void {
    const frame = frameIndex.value + by;
    if (frames.value[frame]) place.value = `${index.value} ${frame}`;
    else index.value = Math.min(Math.max(0, index.value + by), steps.value?.length ?? 0);
  }
  return { index, frames, frameIndex, go };
}
