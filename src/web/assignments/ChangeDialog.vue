<script setup lang="ts">
import { Trash2 } from "@lucide/vue";
import { reactive } from "vue";
import type { Assignment } from "../../contract/assignments.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import DueField from "./DueField.vue";
import { useDeletion } from "./use-deletion.ts";

const { assignment } = defineProps<{ assignment: Assignment }>();
const emit = defineEmits<{ changed: []; close: [] }>();

const params = { id: assignment.id };
const form = reactive({ title: assignment.title, due: assignment.due ?? "" });

const save = useTask(async () => {
  await api("PATCH /api/assignments/:id", { params, body: { ...form, due: form.due || null } });
  emit("changed");
  emit("close");
});

const remove = useDeletion(assignment, () => emit("changed"));
</script>

<template>
  <AppDialog :title="t('assignments.change')" @close="emit('close')">
    <form class="stack" @submit.prevent="save.run">
      <TextField v-model="form.title" autocomplete="off" :label="t('assignments.title')" />
      <DueField v-model="form.due" />
      <ProblemNotice :text="save.problem || remove.problem" />
      <button class="button primary" :disabled="save.busy">{{ t("shell.save") }}</button>
      <button class="button danger" type="button" :disabled="remove.busy" @click="remove.run">
        <Trash2 />{{ t("assignments.delete") }}
      </button>
    </form>
  </AppDialog>
</template>
