<script setup lang="ts">
import { computed, ref } from "vue";
import { isPlaying, memberOf } from "../../../contract/room-rules.ts";
import { t } from "../../shell/i18n.ts";
import { useRoom } from "../use-room.ts";
import MemberChips from "./MemberChips.vue";
import MemberDialog from "./MemberDialog.vue";

const { room, members, owns } = useRoom();
const chosen = ref<number | null>(null);
const member = computed(() => owns.value && memberOf(room.value, chosen.value));
</script>

<template>
  <section class="stack">
    <h2>{{ t("rooms.players", { count: members.filter(isPlaying).length }) }}</h2>
    <MemberChips :choosable="owns" @choose="chosen = owns ? $event : null" />
    <p v-if="owns" class="muted small">{{ t("rooms.tapAName") }}</p>
    <MemberDialog v-if="member" :member @close="chosen = null" />
  </section>
</template>
