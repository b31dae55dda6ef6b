<script setup lang="ts">
import { medalFor } from "ninedots-pacman";
import { computed } from "vue";
import { MAZES } from "../../contract/constants.ts";
import MedalMark from "../pacman/MedalMark.vue";
import { mazeName } from "../pacman/names.ts";
import { formatTrial } from "../pacman/trial-time.ts";
import { useBests } from "../pacman/use-bests.ts";
import { t } from "../shell/i18n.ts";
import "./mazes.css";
import MazeTile from "./MazeTile.vue";

const bests = useBests();
const tracks = computed(() =>
  Array.from({ length: MAZES }, (_, index) => {
    const [level, ms] = [index + 1, bests.value.get(String(index + 1))?.ms];
    return { level, ms, medal: ms ? medalFor(level, ms) : undefined };
  }),
);
</script>

<template>
  <div class="page">
    <div>
      <h1>{{ t("mazes.trials") }}</h1>
      <p class="muted">{{ t("mazes.trialsText") }}</p>
    </div>
    <div class="maze-tiles">
      <MazeTile
        v-for="{ level, ms, medal } in tracks"
        :key="level"
        :to="`/pacman/trials/${level}`"
        :name="mazeName(level)"
        :level
      >
        <MedalMark v-if="medal" :medal :size="22" />{{ ms ? formatTrial(ms) : t("mazes.noTime") }}
      </MazeTile>
    </div>
  </div>
</template>
