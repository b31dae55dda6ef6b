<script setup lang="ts">
import DeadEnd from "../../shell/DeadEnd.vue";
import { useLoaded } from "../../shell/tasks.ts";
import { uuid } from "../../shell/uuid.ts";
import { engine } from "../engine.ts";
import { FORM_TAUGHT, lessons } from "./lessons.ts";
import PracticeView from "./PracticeView.vue";

const props = defineProps<{ technique: string }>();

const {
  data: practice,
  problem,
  reload,
} = useLoaded(async () => {
  const asked = props.technique;
  const known = (await lessons()).find(({ technique }) => technique === asked);
  if (!known) return null;
  const { technique } = known;
  const found = await engine.findPractice(technique, uuid(), { variant: FORM_TAUGHT[technique] });
  return { ...found, instances: await engine.findSteps(found, technique) };
});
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
