<script setup lang="ts">
import { lessonWords, techniqueName } from "../../../locales/step-words.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useLoaded } from "../../shell/tasks.ts";
import { lessons } from "./lessons.ts";

const { data: techniques, problem } = useLoaded(lessons);
</script>

<template>
  <div class="page">
    <div class="stack">
      <h1>{{ t("sudoku.pages.learn") }}</h1>
      <p class="muted">{{ t("hints.learn.intro") }}</p>
    </div>
    <ProblemNotice :text="problem" />
    <div class="columns">
      <section v-for="info in techniques" :key="info.technique" class="card lesson">
        <h2>{{ techniqueName(info.technique, t) }}</h2>
        <p>{{ lessonWords(info.technique, t) }}</p>
        <div class="row spread">
          <span class="badge">{{
            t("hints.solver.rating", { rating: info.rating.toFixed(1) })
          }}</span>
          <RouterLink class="button compact primary" :to="`/sudoku/learn/${info.technique}`">
            {{ t("hints.learn.practise")
            }}<span class="visually-hidden">{{ techniqueName(info.technique, t) }}</span>
          </RouterLink>
        </div>
      </section>
    </div>
  </div>
</template>

<style scoped>
.lesson {
  position: relative;
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 0.5rem;
}
</style>
