<script setup lang="ts">
// The page for a new assignment.
import { t } from "../shell/i18n.ts";
import AssignForm from "./AssignForm.vue";
import LeaderPage from "./LeaderPage.vue";

defineProps<{ id: string }>();
</script>

<template>
  <LeaderPage :id v-slot="{ group }" :title="t('assignments.new')">
    <AssignForm :group />
  </LeaderPage>
</template>
