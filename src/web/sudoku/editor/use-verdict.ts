// What the engine makes of a draft. It thinks in a worker, which the next change stops.
import {
  bitOf,
  conflictsIn,
  digitsOf,
  type Level,
  shapeOf,
  withoutWords,
} from "ninedots-sudoku/game";
import { computed, type Ref, ref, shallowRef, watch } from "vue";
import { describe } from "../../shell/errors.ts";
import type { Fault } from "../engine-setting.ts";
import { stopThinking, teacher } from "../engine.ts";
import { recordPuzzleAid } from "../games.ts";
import { mayBeSolved } from "../teacher/may-be-solved.ts";
import { finished, isBlank } from "./draft-rules.ts";

/** A stroke changes the draft at every cell. */
const PAUSE_MS = 120;

export interface Verdict {
  solutions?: "blank" | "drawn" | "none" | "one" | "several" | "unknown";
  fault?: Fault | null;
  level?: Level;
  rating?: { rating: number; lowerBound?: true };
  /** For each cell, as a mask. Null if the search was given up. */
  possible?: number[] | null;
  problem?: string;
}

const COUNTS = ["none", "one", "several"] as const;

/** The findings, the quickest first. */
async function* findings(draft: string, wantsPossible: Ref<boolean>): AsyncGenerator<Verdict> {
  const puzzle = finished(draft);
  const shape = shapeOf(puzzle);
  if (shape.drawnOnly) return yield { solutions: "drawn" };
  const clashes = conflictsIn(digitsOf(puzzle), shape).length > 0;
  const found = clashes ? [] : await teacher.findSolutions(puzzle);
  const solutions = found ? COUNTS[found.length] : "unknown";
  yield { solutions };
  if (solutions === "none") return yield { fault: await teacher.faultIn(puzzle) };
  if (wantsPossible.value && solutions === "several")
    yield { possible: await teacher.possibleIn(puzzle) };
  if (solutions !== "one") return;
  // These digits are the solution, so they count as the solver's help.
  if (wantsPossible.value) {
    if (await mayBeSolved(puzzle)) {
      await recordPuzzleAid(puzzle, "solver");
      yield { possible: digitsOf(found![0]!).map(bitOf) };
    } else wantsPossible.value = false;
  }
  yield { level: await teacher.nearestLevel(puzzle) };
  yield { rating: await teacher.rate(puzzle) };
}

export function useVerdict(draft: Ref<string>) {
  const verdict = shallowRef<Verdict>({});
  const wantsPossible = ref(false);

  watch(
    [computed(() => withoutWords(draft.value)), wantsPossible],
    ([text], _, onCleanup) => {
      verdict.value = isBlank(text) ? { solutions: "blank" } : {};
      if (verdict.value.solutions) return;
      let isCurrent = true;
      async function think(): Promise<void> {
        try {
          for await (const finding of findings(text, wantsPossible)) {
            if (!isCurrent) return;
            verdict.value = { ...verdict.value, ...finding };
          }
        } catch (error) {
          if (isCurrent) verdict.value = { ...verdict.value, problem: describe(error) };
        }
      }
      const timer = setTimeout(think, PAUSE_MS);
      onCleanup(() => {
        isCurrent = false;
        clearTimeout(timer);
        stopThinking();
      });
    },
    { immediate: true },
  );
  return { verdict, wantsPossible };
}
