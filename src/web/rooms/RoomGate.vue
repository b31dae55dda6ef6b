<script setup lang="ts">
import { account } from "../offline/identity.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { t } from "../shell/i18n.ts";
import "./rooms.css";
import { useRoom } from "./use-room.ts";

/** In place of a room that is closed to this page, or has yet to be read. */
const { problem, connected, lastView } = useRoom();
</script>

<template>
  <DeadEnd v-if="problem" :title="problem" back="/live">
    <p v-if="!account && !lastView && problem !== t('errors.room-removed')" class="muted">
      {{ t("rooms.classRoom") }}
      <RouterLink to="/join">{{ t("account.haveCode") }}</RouterLink>
    </p>
  </DeadEnd>
  <DeadEnd v-else-if="!connected" :title="t('rooms.notConnected')" back="/live" />
</template>
