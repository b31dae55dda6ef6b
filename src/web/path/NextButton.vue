<script setup lang="ts">
// What follows a finished game: the path's next puzzle or, away from the path, another like it.
import { Play } from "@lucide/vue";
import { type Game, kindOf, PATH } from "ninedots-sudoku/game";
import { useRouter } from "vue-router";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { startGenerated } from "../sudoku/start.ts";
import { isOf, startNext, whatComesNext } from "./next.ts";
import PathDots from "./PathDots.vue";

const { game } = defineProps<{ game: Game }>();
const router = useRouter();

async function nextOnPath() {
  const next = await whatComesNext(game);
  return next.place && PATH.some((step) => isOf(game, step)) ? next : undefined;
}
const { data: next } = useLoaded(nextOnPath);

const play = useTask(async () => {
  const onPath = await nextOnPath();
  const like = {
    kind: kindOf(game.puzzle) ?? undefined,
    level: game.level!,
    pictures: game.pictures,
  };
  await router.push(await (onPath ? startNext(onPath) : startGenerated(like)));
});
</script>

<template>
  <PathDots v-if="next?.place" v-bind="next.place" class="way" />
  <button class="button primary" :disabled="play.busy" @click="play.run">
    <Play fill="currentColor" />{{ t("sudoku.newPuzzle") }}
  </button>
  <ProblemNotice :text="play.problem" />
</template>

<style scoped>
.way {
  justify-content: center;
  width: 100%;
  color: var(--muted);
}
</style>
