<script setup lang="ts">
// The frame of a page that is for a group's leaders: its title, and the way back to the group.
import { ArrowLeft } from "@lucide/vue";
import { api } from "../offline/api.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";

const { id } = defineProps<{ id: string | number; title: string }>();
const { data: group, problem } = useLoaded(() => api("GET /api/groups/:id", { params: { id } }));
</script>

<template>
  <div v-if="group?.role === 'leader' && !group.archived" :key="group.id" class="page narrow">
    <div>
      <RouterLink class="row small back" :to="`/groups/${id}`">
        <ArrowLeft :size="16" /><bdi>{{ group.name }}</bdi>
      </RouterLink>
      <h1>{{ title }}</h1>
    </div>
    <slot :group />
  </div>
  <DeadEnd
    v-else-if="group || problem"
    :title="problem ?? t(group?.archived ? 'groups.archived' : 'errors.leader-required')"
    back="/groups"
  />
</template>

<style scoped>
.back {
  gap: 0.25rem;
  min-height: 1.75rem;
  text-decoration: none;
}
</style>
