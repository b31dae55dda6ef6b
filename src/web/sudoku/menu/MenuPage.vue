<script setup lang="ts">
// The Sudoku menu: Play, the games under way, a choice of puzzles, and the tools.
import { CircleHelp } from "@lucide/vue";
import { computed, defineAsyncComponent, ref } from "vue";
import { syncWithin } from "../../offline/sync.ts";
import { whatComesNext } from "../../path/next.ts";
import PlayCard from "../../path/PlayCard.vue";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useLoaded } from "../../shell/tasks.ts";
import { listGames } from "../games.ts";
import { useGameNews } from "../use-news.ts";
import LevelPicker from "./LevelPicker.vue";
import MoreTools from "./MoreTools.vue";
import SavedGames from "./SavedGames.vue";

const HowToPlay = defineAsyncComponent(() => import("../HowToPlay.vue"));

const help = ref(false);
const { data: records, problem } = useLoaded(listGames);
const inProgress = computed(
  () => records.value?.filter(({ game }) => game.status === "playing") ?? [],
);
const ended = computed(() => records.value?.filter(({ game }) => game.status !== "playing") ?? []);
const { data: next } = useLoaded(() => whatComesNext());
syncWithin(0);
useGameNews();
</script>

<template>
  <div class="page">
    <div class="row spread">
      <h1>{{ t("shell.sudoku") }}</h1>
      <button class="button compact" @click="help = true">
        <CircleHelp />{{ t("shell.howToPlay") }}
      </button>
    </div>
    <ProblemNotice :text="problem" />
    <div v-if="records || problem" class="columns">
      <div class="stack">
        <PlayCard :next />
        <SavedGames :title="t('sudoku.inProgress')" :records="inProgress" :first="3" />
        <LevelPicker />
      </div>
      <div class="stack">
        <MoreTools :records="records ?? []" />
        <SavedGames :title="t('sudoku.finished')" :records="ended" :first="3" />
      </div>
    </div>
    <HowToPlay v-if="help" @close="help = false" />
  </div>
</template>

<style scoped>
.columns > .stack {
  gap: 1rem;
}
</style>
