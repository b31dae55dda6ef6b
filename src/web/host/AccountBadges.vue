<script setup lang="ts">
import { Ban, ShieldCheck } from "@lucide/vue";
import type { HostedAccount } from "../../contract/host.ts";
import { t } from "../shell/i18n.ts";

defineProps<{ player: HostedAccount }>();
</script>

<template>
  <span v-if="player.host" class="badge good"><ShieldCheck />{{ t("host.roles.host") }}</span>
  <span v-if="player.suspended" class="badge bad"><Ban />{{ t("host.players.suspended") }}</span>
</template>
