<script setup lang="ts">
import AccountLink from "../account/AccountLink.vue";
import { pupil } from "../offline/identity.ts";
import type { ResultRecord } from "../storage/records.ts";
import { t } from "../shell/i18n.ts";
import { needsAccount, obstacleTo } from "./standing.ts";

/** Tells the player what became of the result that they have just earned. */
defineProps<{ result: ResultRecord }>();
</script>

<template>
  <p class="muted small" role="status">
    <AccountLink v-if="needsAccount(result)" page="register">{{
      t("boards.signUpToRank")
    }}</AccountLink>
    <template v-else>{{
      obstacleTo(result) ??
      t(result.delivery !== "sent" ? "boards.saved" : pupil ? "boards.inClass" : "boards.ranked")
    }}</template>
  </p>
</template>
