<script setup lang="ts">
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import { t } from "../shell/i18n.ts";
import { useMyGroups } from "./my-groups.ts";

/** Narrows a leaderboard to a group. The choice lives in the address, as the filters do. */
const route = useRoute();
const router = useRouter();
const groups = useMyGroups();

const ranked = computed(() =>
  groups.value?.filter(({ role, rankings }) => rankings || role === "leader"),
);
const chosen = computed({
  get: () => String(route.query.group ?? ""),
  set: (id) => void router.replace({ query: { ...route.query, group: id || undefined } }),
});
</script>

<template>
  <select
    v-if="ranked?.length || chosen"
    v-model="chosen"
    class="input"
    :aria-label="t('boards.among')"
  >
    <option value="">{{ t("boards.everyone") }}</option>
    <option v-for="{ id, name } in ranked" :key="id" :value="String(id)">{{ name }}</option>
  </select>
</template>
