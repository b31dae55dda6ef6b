<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from "vue";
import { api } from "../offline/api.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import GameBar from "../shell/GameBar.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import EffortLine from "./EffortLine.vue";
import GamePlayback from "./GamePlayback.vue";
import { useProgress } from "./use-progress.ts";

const ReplayView = defineAsyncComponent(() => import("../pacman/replay/ReplayView.vue"));

/** One member's work, for a leader. It follows them from puzzle to puzzle, until one is picked. */
const { id, playerId } = defineProps<{ id: string; playerId: string }>();
const back = `/assignments/${id}`;
const { members, problem } = useProgress(() => Number(id));
const member = computed(() => members.value?.find((one) => one.id === Number(playerId)));

const picked = ref<number>();
const index = computed(() => picked.value ?? member.value?.current ?? 0);
const item = computed(() => member.value?.items.find((one) => one.index === index.value));

const work = useLoaded(async () => {
  if (!member.value) return undefined;
  const query = { playerId, index: index.value };
  return api("GET /api/assignments/:id/work", { params: { id }, query });
});
const sudoku = computed(() => work.data.value?.sudoku);
const run = computed(() => work.data.value?.run);
</script>

<template>
  <GamePlayback v-if="member && sudoku" :key="sudoku.game.id" v-bind="sudoku">
    <template #bar>
      <GameBar :title="member.name" :back :note="t(`assignments.states.${member.state}`)" />
    </template>
    <p v-if="item">
      <strong>{{ t("assignments.rightOf", { right: item.right, blanks: item.blanks }) }}</strong>
      <br /><EffortLine :effort="item" />
    </p>
    <div v-if="member.items.length > 1" class="row">
      <button
        v-for="one in member.items"
        :key="one.index"
        class="chip"
        :aria-pressed="one.index === index"
        @click="picked = one.index"
      >
        {{ t("assignments.puzzle", { number: one.index + 1 }) }}
      </button>
    </div>
  </GamePlayback>
  <ReplayView
    v-else-if="member && run"
    :key="run.ticks"
    :run
    :title="member.name"
    :shareable="false"
    :back
  />
  <DeadEnd
    v-else-if="problem || work.problem.value || work.data.value || (members && !member)"
    :title="problem ?? work.problem.value ?? t('assignments.noBoard')"
    :back
  />
</template>
