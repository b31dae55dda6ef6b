<script setup lang="ts">
// The one Play button, with a picture of what it leads to.
import { Play } from "@lucide/vue";
import { useRouter } from "vue-router";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import DigitPicture from "../sudoku/board/DigitPicture.vue";
import KindArt from "../sudoku/menu/KindArt.vue";
import { nameOfPuzzle } from "../sudoku/names.ts";
import { type Next, startNext, whatComesNext } from "./next.ts";
import PathDots from "./PathDots.vue";

/** Missing while it loads. */
defineProps<{ next?: Next }>();
const router = useRouter();
const play = useTask(async () => router.push(await startNext(await whatComesNext())));
</script>

<template>
  <div class="stack">
    <button class="play-next" :aria-busy="play.busy" @click="play.run">
      <span class="art">
        <template v-if="next?.pictures">
          <DigitPicture v-for="digit in 4" :key="digit" :digit :size="32" />
        </template>
        <KindArt v-else-if="next" :kind="next.kind" />
      </span>
      <span class="words grow">
        <strong>{{ t(next?.running ? "shell.continue" : "shell.play") }}</strong>
        <small v-if="next">{{ nameOfPuzzle(next.kind, next.level) }}</small>
        <PathDots v-if="next?.place" v-bind="next.place" />
      </span>
      <span class="go"><Play :size="28" fill="currentColor" /></span>
    </button>
    <ProblemNotice :text="play.problem" />
  </div>
</template>

<style scoped>
.stack {
  align-content: stretch;
}
.play-next {
  display: flex;
  align-items: center;
  gap: clamp(0.625rem, 3.5vw, 1.25rem);
  min-height: 6.5rem;
  padding: 0.875rem;
  border-radius: var(--radius);
  background: linear-gradient(135deg, #4f53d6, #3638a8);
  box-shadow: var(--shadow);
  color: #fff;
  text-align: start;
}
.art {
  display: grid;
  flex: none;
  grid-template-columns: 1fr 1fr;
  gap: 2px;
  width: 4.125rem;
  color: var(--accent);
}
.art > :only-child {
  grid-column: span 2;
  width: 100%;
  border: 0;
  border-radius: 0.5rem;
}
.words {
  display: grid;
  gap: 0.25rem;
  line-height: 1.1;
}
strong {
  font-size: clamp(1.25rem, 6vw, 1.6rem);
}
small {
  font-weight: 700;
}
.go {
  display: grid;
  flex: none;
  place-items: center;
  width: 3.75rem;
  height: 3.75rem;
  border-radius: 50%;
  background: var(--gold);
  color: #1f2240;
  transition: scale 0.12s;
}
.play-next:hover .go {
  scale: 1.06;
}
.play-next:is(:active, [aria-busy="true"]) .go {
  scale: 0.92;
}
</style>
