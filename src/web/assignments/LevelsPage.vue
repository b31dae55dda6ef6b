<script setup lang="ts">
// The page of a group's levels and subgroups.
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import LeaderPage from "./LeaderPage.vue";
import LevelsEditor from "./LevelsEditor.vue";
import { useLevels } from "./use-levels.ts";

const { id } = defineProps<{ id: string }>();
const { data: levels, problem, reload } = useLevels(() => Number(id));
</script>

<template>
  <LeaderPage :id v-slot="{ group }" :title="t('planning.levels.title')">
    <p class="muted">{{ t("planning.levels.text") }}</p>
    <ProblemNotice :text="problem" />
    <div v-if="levels" class="card stack">
      <LevelsEditor :group-id="group.id" :levels @changed="reload" />
    </div>
  </LeaderPage>
</template>
