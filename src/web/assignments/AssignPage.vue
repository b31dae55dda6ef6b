<script setup lang="ts">
import { api } from "../offline/api.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import AssignForm from "./AssignForm.vue";

const { id } = defineProps<{ id: string }>();
const { data: group, problem } = useLoaded(() => api("GET /api/groups/:id", { params: { id } }));
</script>

<template>
  <div v-if="group?.role === 'leader'" class="page narrow">
    <div>
      <h1>{{ t("assignments.new") }}</h1>
      <RouterLink class="small" :to="`/groups/${id}`"
        ><bdi>{{ group.name }}</bdi></RouterLink
      >
    </div>
    <AssignForm :key="group.id" :group />
  </div>
  <DeadEnd
    v-else-if="group || problem"
    :title="problem ?? t('errors.leader-required')"
    back="/groups"
  />
</template>
