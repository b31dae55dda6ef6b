<script setup lang="ts">
// Hands an assignment out again, in its own group or in another that the leader leads.
import { computed, reactive, watch } from "vue";
import { useRouter } from "vue-router";
import type { Assignment } from "../../contract/assignments.ts";
import { useLedGroups } from "../groups/my-groups.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import DueField from "./DueField.vue";
import StartField from "./StartField.vue";

const { assignment } = defineProps<{ assignment: Assignment }>();
const emit = defineEmits<{ close: [] }>();
const router = useRouter();

const groups = useLedGroups();
const form = reactive({ group: assignment.group.id, starts: "", due: "", fresh: true });
watch(groups, (all) => {
  if (all?.[0] && !all.some(({ id }) => id === form.group)) form.group = all.at(-1)!.id;
});
// Those who have had these puzzles want new ones, and another class can have the same.
watch(
  () => form.group,
  (id) => (form.fresh = id === assignment.group.id),
);
const canBeFresh = computed(() => {
  const { puzzles, ownLevel } = assignment.order?.recipe ?? {};
  return Boolean(ownLevel ?? (puzzles && !Array.isArray(puzzles)));
});

const copy = useTask(async () => {
  const { group, starts, due, fresh } = form;
  const { id } = await api("POST /api/assignments/:id/copy", {
    params: { id: assignment.id },
    body: { group, starts: starts || null, due: due || null, fresh: canBeFresh.value && fresh },
    timeoutMs: 120_000,
  });
  emit("close");
  await router.push(`/assignments/${id}`);
});
</script>

<template>
  <AppDialog :title="t('planning.copy.title')" @close="emit('close')">
    <p v-if="groups?.length === 0" class="notice">{{ t("planning.copy.noGroup") }}</p>
    <form v-else class="stack" @submit.prevent="copy.run">
      <label class="field">
        {{ t("planning.copy.to") }}
        <select v-model="form.group" class="input">
          <option v-for="{ id, name } in groups ?? [assignment.group]" :key="id" :value="id">
            {{ name }}
          </option>
        </select>
      </label>
      <StartField v-model="form.starts" />
      <DueField v-model="form.due" :from="form.starts" />
      <ToggleSwitch v-if="canBeFresh" v-model="form.fresh" :label="t('planning.copy.fresh')" />
      <ProblemNotice :text="copy.problem" />
      <button class="button primary" :disabled="copy.busy">
        {{ t(form.starts ? "planning.schedule" : "assignments.handOut") }}
      </button>
    </form>
  </AppDialog>
</template>
