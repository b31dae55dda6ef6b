<script setup lang="ts">
// One assignment in a list on a group's page.
import type { ListedAssignment } from "../../contract/assignments.ts";
import type { Scheduled } from "../../contract/years.ts";
import { t } from "../shell/i18n.ts";
import { ICONS, summaryOf } from "./words.ts";

defineProps<{ one: ListedAssignment | Scheduled }>();
</script>

<template>
  <RouterLink class="menu-item" :to="`/assignments/${one.id}`">
    <component :is="ICONS[one.type]" />
    <span class="grow">
      <bdi>{{ one.title }}</bdi>
      <small class="muted">{{ summaryOf(one) }}</small>
    </span>
    <span
      v-if="'done' in one"
      class="badge number"
      :class="{ good: one.of > 0 && one.done === one.of }"
    >
      {{ t("assignments.doneOf", { done: one.done, of: one.of }) }}
    </span>
  </RouterLink>
</template>

<style scoped>
small {
  display: block;
  font-weight: 500;
}
</style>
