<script setup lang="ts">
// The page that changes anything about an assignment that has not started.
import { api } from "../offline/api.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import AssignForm from "./AssignForm.vue";
import LeaderPage from "./LeaderPage.vue";

const { id } = defineProps<{ id: string }>();
const { data, problem } = useLoaded(() => api("GET /api/assignments/:id", { params: { id } }));
</script>

<template>
  <LeaderPage
    v-if="data?.order?.state === 'scheduled'"
    :id="data.group.id"
    v-slot="{ group }"
    :title="t('assignments.change')"
  >
    <AssignForm :key="data.id" :group :before="data" />
  </LeaderPage>
  <DeadEnd
    v-else-if="data || problem"
    :title="problem ?? t('errors.assignment-started')"
    :back="`/assignments/${id}`"
  />
</template>
