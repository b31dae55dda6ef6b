<script setup lang="ts">
// The page for a new assignment.
import { rulesFor } from "ninedots-sudoku/game";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded } from "../shell/tasks.ts";
import AssignForm from "./AssignForm.vue";
import LeaderPage from "./LeaderPage.vue";

defineProps<{ id: string }>();

// The editor sends its puzzle along in the history's state, as it may be too long for an address.
const { puzzle } = (history.state ?? {}) as { puzzle?: string };
const { data: isReady, problem } = useLoaded(() => rulesFor(puzzle ?? "").then(() => true));
</script>

<template>
  <LeaderPage :id v-slot="{ group }" :title="t('assignments.new')">
    <AssignForm v-if="isReady" :group :puzzle />
    <ProblemNotice :text="problem" />
  </LeaderPage>
</template>
