<script setup lang="ts">
import DeadEnd from "../../shell/DeadEnd.vue";
import { useLoaded } from "../../shell/tasks.ts";
import { uuid } from "../../shell/uuid.ts";
import { engine } from "../engine.ts";
import { lessons } from "./lessons.ts";
import PracticeView from "./PracticeView.vue";

const props = defineProps<{ technique: string }>();

const {
  data: practice,
  problem,
  reload,
} = useLoaded(async () => {
  const asked = props.technique;
  const known = (await lessons()).find(({ technique }) => technique === asked);
  return known ? engine.findPractice(known.technique, uuid()) : null;
});
</script>

<template>
  <PracticeView v-if="practice" :key="practice.solution" :practice @another="reload" />
  <DeadEnd v-else-if="practice === null || problem" :title="problem" back="/sudoku/learn" />
</template>
