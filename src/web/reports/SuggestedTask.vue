<script setup lang="ts">
// The task that a report suggests, and the one tap that hands it out.
import { Check, Send } from "@lucide/vue";
import { computed, ref, watch } from "vue";
import type { Suggestion } from "../../contract/reports.ts";
import { titleOf } from "../assignments/titles.ts";
import { api } from "../offline/api.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import { lessonName } from "./words.ts";

const { groupId, next } = defineProps<{ groupId: number; next: Suggestion; why: string }>();

/** Until the report itself knows of it. */
const justGiven = ref<number>();
watch(
  () => `${next.given} ${next.technique}`,
  () => (justGiven.value = undefined),
);
const given = computed(() => next.given ?? justGiven.value);

const name = computed(() =>
  next.technique
    ? t("reports.next.lesson", { lesson: lessonName(next.technique) })
    : t("reports.next.puzzles", { count: next.count }),
);

const handOut = useTask(async () => {
  const { technique, count, members } = next;
  const recipe = technique ? { lesson: { technique, count } } : { ownLevel: { count } };
  const body = { ...recipe, title: titleOf(recipe), members };
  const params = { id: groupId };
  justGiven.value = (await api("POST /api/groups/:id/assignments", { params, body })).id;
});
</script>

<template>
  <div class="row spread task">
    <p class="grow">
      <RouterLink v-if="given" :to="`/assignments/${given}`">{{ name }}</RouterLink>
      <strong v-else>{{ name }}</strong>
      <br /><span class="muted small">{{ why }}</span>
    </p>
    <button
      class="button compact screen-only"
      :class="{ primary: !given, given }"
      :disabled="handOut.busy || Boolean(given)"
      @click="handOut.run()"
    >
      <component :is="given ? Check : Send" />
      {{ t(given ? "reports.next.given" : "assignments.handOut") }}
    </button>
  </div>
  <ProblemNotice :text="handOut.problem" />
</template>

<style scoped>
.task > p {
  flex-basis: 11rem;
}
.button.given {
  background: var(--good-soft);
  color: var(--good);
  opacity: 1;
}
</style>
