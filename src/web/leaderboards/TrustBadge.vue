<script setup lang="ts">
import { BadgeCheck } from "@lucide/vue";
import type { Trust } from "../../contract/constants.ts";
import { t } from "../shell/i18n.ts";

defineProps<{ trust: Trust }>();
</script>

<template>
  <span class="badge" :class="{ good: trust === 'verified', warn: trust === 'reported' }">
    <BadgeCheck v-if="trust === 'verified'" />{{ t(`boards.trust.${trust}`) }}
  </span>
</template>
