import { computed, type Ref, watch, type WritableComputedRef } from "vue";
import * as z from "zod/mini";
import { signOuts } from "../../offline/identity.ts";
import { settingsStore } from "../../shell/settings-store.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import { isDraft } from "./is-draft.ts";

const STEPS_KEPT = 200;

/** For all of a page's steps, as localStorage is small and a setter's words or drawing may be long. */
const CHARACTERS_KEPT = 400_000;

const grids = z.catch(z.array(z.string().check(z.refine(isDraft))), []);
/** For each page, the grids that it has shown, the latest last. */
const drafts = settingsStore(
  "drafts",
  z.object({ enter: grids, solver: grids, turn: z.catch(z.nullable(z.number()), null) }),
);

// They are not for whoever has the device next.
watch(
  signOuts,
  (turn) => {
    if ((drafts.turn ?? turn) !== turn) Object.assign(drafts, { enter: [], solver: [] });
    drafts.turn = turn;
  },
  { immediate: true, flush: "sync" },
);

export interface Draft {
  puzzle: WritableComputedRef<string>;
  canUndo: Readonly<Ref<boolean>>;
  undo(): void;
  /** Changes the latest step, so that one undo takes back both. */
  amend(next: string): void;
}

/** A puzzle that is being typed in. It outlasts the page, and every change can be undone. */
export function useDraft(page: "enter" | "solver"): Draft {
  const latestOf = (steps: string[]) => steps.at(-1) ?? EMPTY_PUZZLE;
  function follow(steps: string[], next: string): void {
    let room = CHARACTERS_KEPT;
    const earlier = steps.slice(-STEPS_KEPT).reverse();
    const kept = earlier.filter(({ length }) => (room -= length) >= 0).reverse();
    drafts[page] = next === latestOf(steps) ? steps : [...kept, next];
  }
  const puzzle = computed({
    get: () => latestOf(drafts[page]),
    set: (next) => follow(drafts[page], next),
  });
  return {
    puzzle,
    amend: (next) => follow(drafts[page].slice(0, -1), next),
    canUndo: computed(() => drafts[page].length > 0),
    undo: () => void (drafts[page] = drafts[page].slice(0, -1)),
  };
}
