<script setup lang="ts">
// Makes a subgroup, or changes or deletes one.
import { Trash2 } from "@lucide/vue";
import { reactive } from "vue";
import type { MemberLevel, Subgroup } from "../../contract/years.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { confirmDeletion } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import MemberChips from "./MemberChips.vue";

const { groupId, subgroup } = defineProps<{
  groupId: number;
  members: MemberLevel[];
  subgroup: Subgroup | null;
}>();
const emit = defineEmits<{ changed: []; close: [] }>();

const body = reactive({ name: subgroup?.name ?? "", members: subgroup?.members ?? [] });

const act = useTask(async (removing: boolean) => {
  const params = { id: subgroup?.id ?? groupId };
  if (!subgroup) await api("POST /api/groups/:id/subgroups", { params, body });
  else if (!removing) await api("PATCH /api/subgroups/:id", { params, body });
  else {
    const warning = t("planning.subgroups.deleteWarning");
    if (!(await confirmDeletion(t("planning.subgroups.delete"), warning))) return;
    await api("DELETE /api/subgroups/:id", { params });
  }
  emit("changed");
  emit("close");
});
</script>

<template>
  <AppDialog :title="subgroup?.name ?? t('planning.subgroups.new')" @close="emit('close')">
    <form class="stack" @submit.prevent="act.run(false)">
      <TextField
        v-model="body.name"
        autocomplete="off"
        :label="t('account.name')"
        :hint="t('planning.subgroups.unseen')"
      />
      <MemberChips v-model="body.members" :members :label="t('groups.members')" />
      <ProblemNotice :text="act.problem" />
      <button class="button primary" :disabled="act.busy">{{ t("shell.save") }}</button>
      <button
        v-if="subgroup"
        class="button danger"
        type="button"
        :disabled="act.busy"
        @click="act.run(true)"
      >
        <Trash2 />{{ t("planning.subgroups.delete") }}
      </button>
    </form>
  </AppDialog>
</template>
