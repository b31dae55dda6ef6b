<script setup lang="ts">
import {
  Camera,
  ChartColumn,
  CircleHelp,
  GraduationCap,
  Newspaper,
  Printer,
  WandSparkles,
} from "@lucide/vue";
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { pupil } from "../../offline/identity.ts";
import { syncWithin } from "../../offline/sync.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useLoaded } from "../../shell/tasks.ts";
import { listGames } from "../games.ts";
import { startBrought } from "../brought.ts";
import { useGameNews } from "../use-news.ts";
import HandoverCard from "./HandoverCard.vue";
import LevelPicker from "./LevelPicker.vue";
import OpenFile from "./OpenFile.vue";
import SavedGames from "./SavedGames.vue";
import HowToPlay from "../HowToPlay.vue";

const router = useRouter();
const help = ref(false);
const { data: records, problem } = useLoaded(listGames);
const inProgress = computed(
  () => records.value?.filter(({ game }) => game.status === "playing") ?? [],
);
const ended = computed(() => records.value?.filter(({ game }) => game.status !== "playing") ?? []);
async function play(puzzle: string): Promise<void> {
  const path = await startBrought(puzzle);
  if (path) await router.push(path);
}
syncWithin(0);
useGameNews();

const links = {
  scan: Camera,
  enter: Newspaper,
  solver: WandSparkles,
  learn: GraduationCap,
  worksheets: Printer,
  statistics: ChartColumn,
};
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
        <SavedGames :title="t('sudoku.inProgress')" :records="inProgress" :first="3" />
        <LevelPicker />
      </div>
      <div class="stack">
        <div class="card more">
          <OpenFile class="menu-item" :use="play" />
          <RouterLink
            v-for="(icon, name) in links"
            :key="name"
            class="menu-item"
            :to="`/sudoku/${name}`"
          >
            <component :is="icon" />{{ t(`sudoku.pages.${name}`) }}
          </RouterLink>
        </div>
        <HandoverCard v-if="!pupil" :records="records ?? []" />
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
.more {
  padding: 0.5rem;
}
</style>
