<script setup lang="ts">
// Shows a ready plan's weeks, and starts it.
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import type { Group } from "../../contract/groups.ts";
import { READY_PLANS, type ReadyPlan } from "../../contract/ready-plans.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import MemberPicker, { type Audience } from "./MemberPicker.vue";
import StartField from "./StartField.vue";
import { titleOf } from "./titles.ts";
import { useLevels } from "./use-levels.ts";
import { nextMonday } from "./words.ts";

const { group, plan } = defineProps<{ group: Group; plan: ReadyPlan }>();
const emit = defineEmits<{ close: [] }>();
const router = useRouter();

const params = { id: group.id };
const name = t(`planning.plans.${plan}.name`);
const weeks = READY_PLANS[plan].map((week) =>
  week.map((recipe) => ({ ...recipe, title: titleOf(recipe) })),
);
const starts = ref(nextMonday());
const audience = ref<Audience>({});
const { data: levels } = useLevels(() => group.id);
const { data: schedule } = useLoaded(() => api("GET /api/groups/:id/schedule", { params }));
const isRunning = computed(() =>
  schedule.value?.assignments.some((one) => one.plan?.name === name),
);

const start = useTask(async () => {
  const body = { name, weeks, starts: starts.value || undefined, ...audience.value };
  await api("POST /api/groups/:id/plans", { params, body });
  await router.replace(`/groups/${group.id}?scheduled`);
});
</script>

<template>
  <AppDialog :title="name" @close="emit('close')">
    <form class="stack" @submit.prevent="start.run">
      <ol class="small">
        <li v-for="(week, index) in weeks" :key="index">
          <span class="badge number">{{ index + 1 }}</span>
          <span>
            <span v-for="task in week" :key="task.title" class="task">
              <template v-if="'lesson' in task">{{ t("assignments.what.lesson") }}: </template>
              {{ task.title }}
              <span v-if="'puzzles' in task" class="muted">
                ({{ t("assignments.holds.sudoku", { count: task.puzzles.count }) }})
              </span>
            </span>
          </span>
        </li>
      </ol>
      <StartField v-model="starts" />
      <MemberPicker v-model="audience" :members="group.members" :subgroups="levels?.subgroups" />
      <p v-if="isRunning" class="notice warn small">{{ t("planning.plans.running") }}</p>
      <ProblemNotice :text="start.problem" />
      <button class="button primary" :disabled="start.busy || audience.members?.length === 0">
        {{ t("planning.plans.start") }}
      </button>
    </form>
  </AppDialog>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 2rem minmax(0, 1fr);
  align-items: baseline;
  gap: 0.5rem;
  padding-block: 0.125rem;
}
.badge {
  justify-content: center;
}
.task {
  display: block;
}
</style>
