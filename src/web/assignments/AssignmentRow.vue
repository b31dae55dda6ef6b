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
    <span class="grow parts">
      <span class="what">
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
    </span>
  </RouterLink>
</template>

<style scoped>
/* On a narrow screen the count goes below, and leaves the title its line. */
.parts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.125rem 0.875rem;
}
.what {
  flex: 1 1 9rem;
  min-width: 0;
}
small {
  display: block;
  font-weight: 500;
}
</style>
