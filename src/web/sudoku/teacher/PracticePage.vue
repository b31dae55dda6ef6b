<script setup lang="ts">
import DeadEnd from "../../shell/DeadEnd.vue";
import { useLoaded } from "../../shell/tasks.ts";
import { practiceOf } from "./lessons.ts";
import PracticeView from "./PracticeView.vue";

const props = defineProps<{ technique: string }>();

const { data: practice, problem, reload } = useLoaded(() => practiceOf(props.technique));
</script>

<template>
  <PracticeView
    v-if="practice"
    :key="practice.solution"
    :practice
    :instances="practice.instances"
    @another="reload"
  />
  <DeadEnd v-else-if="practice === null || problem" :title="problem" back="/sudoku/learn" />
</template>
