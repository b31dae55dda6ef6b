<script setup lang="ts">
import { Flag } from "@lucide/vue";
import { api } from "../../offline/api.ts";
import { confirm } from "../../shell/confirm.ts";
import { t } from "../../shell/i18n.ts";
import { useRoom } from "../use-room.ts";

const { params, room, owns } = useRoom();

async function end(): Promise<void> {
  const [action, body] = [t("rooms.end"), { round: room.value.round!.number }];
  if (await confirm({ title: action, text: t("rooms.endWarning"), action })) {
    await api("POST /api/rooms/:code/end", { params, body });
  }
}
</script>

<template>
  <button v-if="owns && room.state === 'playing'" class="button" @click="end">
    <Flag />{{ t("rooms.end") }}
  </button>
</template>
