<script setup lang="ts">
// The menu's choice of a new puzzle, by kind and level.
import { hasClues, KIND, KINDS } from "ninedots-sudoku/game";
import { computed } from "vue";
import { useRouter } from "vue-router";
import * as z from "zod/mini";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { settingsByPupil } from "../../shell/settings-by-pupil.ts";
import { useTask } from "../../shell/tasks.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import type { PuzzleRequest } from "../engine.worker.ts";
import { options } from "../play/options.ts";
import { startGenerated } from "../start.ts";
import KindPicker from "./KindPicker.vue";

const router = useRouter();
const chosen = settingsByPupil(
  "sudoku-menu",
  z.object({ kind: z.catch(z.enum(KINDS), "classic") }),
);
const facts = computed(() => KIND[chosen.kind]);
/** Most kinds' levels ask what the classic ones of the same name do. */
const levelHints = computed(() =>
  ["4x4", "6x6", "killer"].includes(chosen.kind) ? `kindLevelHints.${chosen.kind}` : "levelHints",
);
const start = useTask(async (request: PuzzleRequest) => router.push(await startGenerated(request)));
</script>

<template>
  <section class="card stack" :aria-busy="start.busy">
    <h2>{{ t("sudoku.newPuzzle") }}</h2>
    <KindPicker v-model="chosen.kind" />
    <p v-if="chosen.kind !== 'classic'" class="muted small">
      {{ t(`sudoku.kindHints.${chosen.kind}`) }}
    </p>
    <ToggleSwitch
      v-if="facts.pictures"
      v-model="options.pictures"
      :label="t('sudoku.options.pictures')"
    />
    <div class="levels">
      <button
        v-for="(level, index) in facts.levels"
        :key="level"
        class="level"
        :disabled="start.busy"
        @click="start.run({ kind: chosen.kind, level })"
      >
        <span class="grow">
          <strong>{{ t(`sudoku.levels.${level}`) }}</strong>
          <small class="muted">{{ t(`sudoku.${levelHints}.${level}`) }}</small>
        </span>
        <span class="pips"
          ><i v-for="pip in facts.levels.length" :key="pip" :class="{ on: pip <= index + 1 }"
        /></span>
      </button>
    </div>
    <RouterLink v-if="hasClues(chosen.kind)" class="button compact" to="/sudoku/enter?clues">
      {{ t("sudoku.setYourOwn") }}
    </RouterLink>
    <ProblemNotice :text="start.problem" />
  </section>
</template>

<style scoped>
.levels {
  display: grid;
  gap: 0.375rem;
}
.level {
  display: flex;
  align-items: center;
  gap: 0.75rem;
  padding: 0.5rem 0.875rem;
  border-radius: var(--radius-small);
  background: var(--page);
  text-align: start;
  transition: background 0.12s;
}
.level:hover {
  background: var(--accent-soft);
}
small {
  display: block;
  line-height: 1.25;
}
.pips {
  display: flex;
  gap: 0.25rem;
}
i {
  width: 0.5rem;
  height: 0.5rem;
  border-radius: 50%;
  background: var(--line);
}
i.on {
  background: var(--accent);
}
</style>
