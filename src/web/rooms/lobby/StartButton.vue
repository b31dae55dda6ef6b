<script setup lang="ts">
import { Play, RotateCcw } from "@lucide/vue";
import { memberOf } from "../../../contract/room-rules.ts";
import { api } from "../../offline/api.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { useRoom } from "../use-room.ts";

const { params, room, owns } = useRoom();
const start = useTask(() => api("POST /api/rooms/:code/start", { params, body: {} }));
</script>

<template>
  <div class="stack start">
    <button v-if="owns" class="button gold" :disabled="start.busy" @click="start.run">
      <component :is="room.round ? RotateCcw : Play" />{{
        t(room.round ? "rooms.rematch" : "rooms.start")
      }}
    </button>
    <p v-else class="notice" role="status">
      {{ t("rooms.waitingFor", { name: memberOf(room, room.owner)?.name ?? "…" }) }}
    </p>
    <ProblemNotice :text="start.problem" />
  </div>
</template>

<style scoped>
.button {
  min-height: 2.6em;
  padding-inline: 1em;
  font-size: 1.2em;
}
p {
  font-weight: 700;
  text-align: center;
}
</style>
