<script setup lang="ts">
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { letter } from "../offline/outbox.ts";
import ConfettiBurst from "../shell/ConfettiBurst.vue";
import DeadEnd from "../shell/DeadEnd.vue";
import { report } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { practiceOf } from "../sudoku/teacher/lessons.ts";
import PracticeView from "../sudoku/teacher/PracticeView.vue";
import { markDone, useAssignment } from "./own-work.ts";

const props = defineProps<{ id: string }>();
const router = useRouter();
const { work, problem } = useAssignment(() => Number(props.id));

const technique = computed(() => work.value?.task.type === "lesson" && work.value.task.technique);
const practice = useLoaded(async () => (technique.value ? practiceOf(technique.value) : undefined));
const done = computed(() => work.value?.items.filter((item) => item.done).length ?? 0);
const finishedHere = ref(false);

/** It adds up over positions that were shown or skipped, until one is found. */
const newEffort = () => ({ since: performance.now(), hints: 0, slips: 0 });
const effort = ref(newEffort());

function found(): void {
  const { id, next, count } = work.value!;
  if (!next) return;
  const { since, hints, slips } = effort.value;
  const body = { index: next.index, ms: Math.round(performance.now() - since), hints, slips };
  const request = letter("POST /api/assignments/:id/practice", { params: { id }, body });
  [effort.value, finishedHere.value] = [newEffort(), done.value + 1 === count];
  markDone(id, next.index, request).catch(report);
}

const onward = () =>
  finishedHere.value ? router.push(`/assignments/${props.id}`) : practice.reload();
</script>

<template>
  <PracticeView
    v-if="work && practice.data.value"
    :key="practice.data.value.solution"
    :practice="practice.data.value"
    :instances="practice.data.value.instances"
    :back="`/assignments/${id}`"
    :note="t('assignments.doneOf', { done, of: work.count })"
    :with-help="work.hints"
    :next-label="finishedHere ? t('assignments.allDone') : undefined"
    @found="found"
    @help="effort.hints++"
    @slip="effort.slips++"
    @another="onward"
  />
  <DeadEnd
    v-else-if="problem || practice.problem.value || (work && !technique)"
    :title="problem ?? practice.problem.value"
    back="/"
  />
  <ConfettiBurst v-if="finishedHere" />
</template>
