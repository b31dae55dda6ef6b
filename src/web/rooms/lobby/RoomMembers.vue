<script setup lang="ts">
import { Undo2 } from "@lucide/vue";
import { computed, ref, watch } from "vue";
import { isPlaying, memberOf } from "../../../contract/room-rules.ts";
import { api } from "../../offline/api.ts";
import { isolated } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { useRoom } from "../use-room.ts";
import MemberChips from "./MemberChips.vue";
import MemberDialog from "./MemberDialog.vue";

const { params, room, members, owns } = useRoom();
const chosen = ref<number | null>(null);
const member = computed(() => owns.value && memberOf(room.value, chosen.value));
watch(member, (still) => still || (chosen.value = null));
const readmit = useTask((playerId: number) =>
  api("POST /api/rooms/:code/readmit", { params, body: { playerId } }),
);
</script>

<template>
  <section class="stack">
    <h2>{{ t("rooms.players", { count: members.filter(isPlaying).length }) }}</h2>
    <MemberChips :choosable="owns" @choose="chosen = owns ? $event : null" />
    <p v-if="owns" class="muted small">{{ t("rooms.tapAName") }}</p>
    <div v-if="owns && room.removed.length > 0" class="row">
      <button v-for="{ id, name } in room.removed" :key="id" class="chip" @click="readmit.run(id)">
        <Undo2 :size="16" />{{ t("rooms.readmit", { name: isolated(name) }) }}
      </button>
    </div>
    <ProblemNotice :text="readmit.problem" />
    <MemberDialog v-if="member" :member @close="chosen = null" />
  </section>
</template>
