<script setup lang="ts">
import { t } from "../shell/i18n.ts";
import { useMyGroups } from "./my-groups.ts";
import PictureArt from "./PictureArt.vue";

const SHOWN = 4;
const groups = useMyGroups();
</script>

<template>
  <nav v-if="groups?.length" class="row" :aria-label="t('account.groups')">
    <RouterLink
      v-for="{ id, name, emblem } in groups.slice(0, SHOWN)"
      :key="id"
      class="chip group"
      :to="`/groups/${id}`"
    >
      <PictureArt :picture="emblem" :size="30" /><bdi>{{ name }}</bdi>
    </RouterLink>
    <RouterLink v-if="groups.length > SHOWN" class="chip" to="/groups">{{
      t("shell.showMore")
    }}</RouterLink>
  </nav>
</template>

<style scoped>
.group {
  max-width: 100%;
  min-height: var(--tap);
  padding-left: 0.5rem;
  overflow-wrap: anywhere;
}
</style>
