import { computed, type Ref, watch, type WritableComputedRef } from "vue";
import * as z from "zod/mini";
import { signOuts } from "../../offline/identity.ts";
import { settingsStore } from "../../shell/settings-store.ts";
import { EMPTY_PUZZLE } from "../cells.ts";

const STEPS_KEPT = 200;

const grids = z.catch(
  z.array(
    z.string().check(z.regex(/^([.1-4]{16}|[.1-6]{36}|[.1-9]{81}|[.1-9A-G]{256})(-[a-z\d]+)*$/)),
  ),
  [],
);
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
}

/** A puzzle that is being typed in. It outlasts the page, and every change can be undone. */
export function useDraft(page: "enter" | "solver"): Draft {
  const puzzle: Draft["puzzle"] = computed({
    get: () => drafts[page][drafts[page].length - 1] ?? EMPTY_PUZZLE,
    set(next) {
      if (next !== puzzle.value) drafts[page] = [...drafts[page].slice(-STEPS_KEPT), next];
    },
  });
  return {
    puzzle,
    canUndo: computed(() => drafts[page].length > 0),
    undo: () => void (drafts[page] = drafts[page].slice(0, -1)),
  };
}
