<script setup lang="ts">
import { UserX } from "@lucide/vue";
import { ref } from "vue";
import { type Member, ROOM } from "../../../contract/room-rules.ts";
import type { Sent } from "../../../contract/routes.ts";
import { api } from "../../offline/api.ts";
import { pupil } from "../../offline/identity.ts";
import AppDialog from "../../shell/AppDialog.vue";
import { confirm } from "../../shell/confirm.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import { useTask } from "../../shell/tasks.ts";
import TextField from "../../shell/TextField.vue";
import { useRoom } from "../use-room.ts";

const { member } = defineProps<{ member: Member }>();
const emit = defineEmits<{ close: [] }>();
const { params, playerId } = useRoom();

type Changes = Omit<Sent<"PATCH /api/rooms/:code/members", "body">, "playerId">;

const name = ref(member.name);
const change = useTask(async (changes: Changes) => {
  await api("PATCH /api/rooms/:code/members", {
    params,
    body: { playerId: member.id, ...changes },
  });
  if (changes.name) emit("close");
});

async function remove(): Promise<void> {
  const action = t("rooms.remove");
  const text = t("rooms.removeWarning", { name: member.name });
  const body = { playerId: member.id };
  if (await confirm({ title: action, text, action, danger: true })) {
    await api("DELETE /api/rooms/:code/members", { params, body });
  }
}
</script>

<template>
  <AppDialog :title="member.name" @close="emit('close')">
    <form v-if="!pupil" class="rename" @submit.prevent="change.run({ name })">
      <TextField v-model="name" :label="t('rooms.nickname')" :maxlength="ROOM.nameLength" />
      <button class="button" :disabled="name === member.name">{{ t("shell.save") }}</button>
    </form>
    <div v-if="member.role === 'player'" class="field">
      {{ t("rooms.easier.label") }}
      <SegmentedControl
        :model-value="member.easier"
        :label="t('rooms.easier.label')"
        :options="[0, 1, 2]"
        :name-of="(step) => t(`rooms.easier.${step}`)"
        @update:model-value="change.run({ easier: $event })"
      />
      <small>{{ t("rooms.easier.about") }}</small>
    </div>
    <ProblemNotice :text="change.problem" />
    <button v-if="member.id !== playerId" class="button danger" @click="remove">
      <UserX />{{ t("rooms.remove") }}
    </button>
  </AppDialog>
</template>

<style scoped>
.rename {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0.5rem;
}
</style>
