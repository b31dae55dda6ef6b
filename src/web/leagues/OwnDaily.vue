<script setup lang="ts">
import { CalendarDays, CircleCheck, Play } from "@lucide/vue";
import { useRouter } from "vue-router";
import type { GroupToday } from "../../contract/leagues.ts";
import { confirmStart, startDailySudoku } from "../daily/start.ts";
import { offers } from "../offline/arcade.ts";
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";

/** A group's own daily Sudoku, where it has one. */
const { group } = defineProps<{ group: GroupToday }>();
const router = useRouter();

const play = useTask(async (day?: string) => {
  // With no league, no place is at stake.
  const asks = !day && group.own?.state === "new" && group.rankings;
  if (asks && !(await confirmStart(t("leagues.own"), "sudoku"))) return;
  const pictures = !day && group.own?.pictures;
  await router.push(await startDailySudoku(day, group, pictures ? { pictures } : {}));
});
</script>

<template>
  <template v-if="offers('sudoku')">
    <div v-if="group.own" class="row spread own">
      <CalendarDays class="muted" />
      <p class="grow">
        <strong>{{ t("leagues.own") }}</strong>
        <br /><span class="muted small"
          >{{ t(`sudoku.kinds.${group.own.kind}`) }} ·
          {{ t(`sudoku.levels.${group.own.level}`) }}</span
        >
      </p>
      <strong v-if="group.own.ms !== null" class="row number"
        ><CircleCheck class="done" />{{ formatDuration(group.own.ms) }}</strong
      >
      <small v-else-if="group.own.state === 'closed'" class="muted">{{ t("daily.closed") }}</small>
      <button v-else class="button gold" :disabled="play.busy" @click="play.run()">
        <Play fill="currentColor" />{{
          t(group.own.state === "open" ? "shell.continue" : "shell.play")
        }}
        <span class="visually-hidden">{{ group.name }}</span>
      </button>
    </div>
    <button v-if="group.unfinishedDay" class="button" @click="play.run(group.unfinishedDay)">
      {{ t("daily.finishYesterday") }}
    </button>
    <ProblemNotice :text="play.problem" />
  </template>
</template>

<style scoped>
.done {
  color: var(--good);
}
.own {
  padding: 0.625rem 0.75rem;
  border-radius: var(--radius-small);
  background: var(--sunken);
}
</style>
