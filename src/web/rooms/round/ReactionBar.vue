<script setup lang="ts">
import { type Reaction, REACTIONS } from "../../../contract/room-rules.ts";
import { api } from "../../offline/api.ts";
import { t } from "../../shell/i18n.ts";
import { useRoom } from "../use-room.ts";
import { REACTION_ART } from "./reactions.ts";

const emit = defineEmits<{ sent: [] }>();
const { params } = useRoom();

function send(reaction: Reaction): void {
  // One too many is simply not shown.
  api("POST /api/rooms/:code/react", { params, body: { reaction } }).catch(() => undefined);
  emit("sent");
}
</script>

<template>
  <div class="row centred" role="group" :aria-label="t('rooms.react')">
    <button
      v-for="reaction in REACTIONS"
      :key="reaction"
      class="icon-button"
      :style="{ background: REACTION_ART[reaction].colour }"
      :aria-label="t(`rooms.reactions.${reaction}`)"
      @click="send(reaction)"
    >
      <component :is="REACTION_ART[reaction].icon" />
    </button>
  </div>
</template>

<style scoped>
button {
  border-radius: 50%;
  color: #1f2240;
}
button:active {
  scale: 0.9;
}
</style>
