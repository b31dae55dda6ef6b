<script setup lang="ts">
// Reminds a leader of the classes that were archived months ago, as they still hold children's data.
import { Archive, ChevronRight } from "@lucide/vue";
import { computed } from "vue";
import { useMyGroups } from "../groups/my-groups.ts";
import { isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";

const groups = useMyGroups();
const overdue = computed(() =>
  groups.value?.filter(({ role, archived }) => role === "leader" && archived?.overdue),
);
</script>

<template>
  <RouterLink
    v-for="{ id, name } in overdue"
    :key="id"
    class="notice warn small menu-item"
    :to="`/groups/${id}`"
  >
    <Archive />
    <span class="grow">{{ t("planning.archive.reminder", { name: isolated(name) }) }}</span>
    <ChevronRight />
  </RouterLink>
</template>
