<script setup lang="ts">
import { BookOpen } from "@lucide/vue";
import { lessonNamed } from "ninedots-sudoku/game";
import { computed, ref, watch } from "vue";
import { useRouter } from "vue-router";
import { techniqueName } from "../../locales/step-words.ts";
import ExampleView from "../course/ExampleView.vue";
import PracticeView from "../course/PracticeView.vue";
import { letter } from "../results/outbox.ts";
import ConfettiBurst from "../shell/ConfettiBurst.vue";
import DeadEnd from "../shell/DeadEnd.vue";
import { report } from "../shell/errors.ts";
import GameBar from "../shell/GameBar.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { uuid } from "../shell/uuid.ts";
import { teacher } from "../sudoku/engine.ts";
import { markDone, useAssignment } from "./own-work.ts";
import { useEffort } from "./use-effort.ts";

const props = defineProps<{ id: string }>();
const router = useRouter();
const { work, problem } = useAssignment(() => Number(props.id));

const lesson = computed(() =>
  work.value?.task.type === "lesson" ? lessonNamed(work.value.task.technique) : undefined,
);
const practice = useLoaded(async () => {
  const seed = uuid();
  return lesson.value && { seed, exercise: await teacher.practice(lesson.value, seed) };
});
const { data: example, problem: exampleProblem } = useLoaded(
  async () => lesson.value && teacher.example(lesson.value),
);
const showsExample = ref(false);
const done = computed(() => work.value?.items.filter((item) => item.done).length ?? 0);
const finishedHere = ref(false);
// Whoever is given one of the first lessons has not met the game yet, so they begin with its example.
watch(
  lesson,
  (now, before) => {
    if (!before && now?.chapter === "start" && done.value === 0) showsExample.value = true;
  },
  { immediate: true },
);

/** It adds up over positions that were shown or skipped, until one is found. */
const effort = useEffort(
  () => work.value?.next && { id: work.value.id, index: work.value.next.index },
);

function found(): void {
  const { id, next, count } = work.value!;
  if (!next) return;
  const body = { index: next.index, ...effort.soFar(), at: Date.now() };
  const request = letter("POST /api/assignments/:id/practice", { params: { id }, body });
  finishedHere.value = done.value + 1 === count;
  markDone(id, next.index, request).catch(report);
}

/** A new position follows it, as the one on show may have been found already. */
function showExample(): void {
  showsExample.value = true;
  practice.reload();
}

const onward = () =>
  finishedHere.value ? router.push(`/assignments/${props.id}`) : practice.reload();
</script>

<template>
  <ExampleView
    v-if="lesson && example && showsExample"
    :lesson
    :exercise="example"
    @onward="showsExample = false"
  >
    <template #bar
      ><GameBar :title="techniqueName(lesson.id, t)" :back="`/assignments/${id}`"
    /></template>
  </ExampleView>
  <PracticeView
    v-else-if="work && lesson && practice.data.value && (!showsExample || exampleProblem)"
    :key="practice.data.value.seed"
    :lesson
    :exercise="practice.data.value.exercise"
    :with-help="work.hints"
    :next-label="finishedHere ? t('assignments.allDone') : undefined"
    @found="found"
    @help="effort.count('hints')"
    @slip="effort.count('slips')"
    @another="onward"
  >
    <template #bar>
      <GameBar
        :title="techniqueName(lesson.id, t)"
        :back="`/assignments/${id}`"
        :note="t('assignments.doneOf', { done, of: work.count })"
      >
        <button class="button compact" @click="showExample">
          <BookOpen />{{ t("course.parts.example") }}
        </button>
      </GameBar>
    </template>
  </PracticeView>
  <DeadEnd
    v-else-if="problem || practice.problem.value || (work && !lesson)"
    :title="problem ?? practice.problem.value"
    back="/"
  />
  <ConfettiBurst v-if="finishedHere" />
</template>
