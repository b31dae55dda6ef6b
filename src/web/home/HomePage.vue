<script setup lang="ts">
// The home page leads with what can be played now.
import { ArrowRight } from "@lucide/vue";
import { type Game, positionOf } from "ninedots-sudoku/game";
import { computed, defineAsyncComponent, ref } from "vue";
import NoticeLinks from "../account/NoticeLinks.vue";
import DayPuzzle from "../daily/DayPuzzle.vue";
import { reachable } from "../offline/api.ts";
import { offers } from "../offline/arcade.ts";
import { account, mine, pupil } from "../offline/identity.ts";
import PacmanArt from "../pacman/PacmanArt.vue";
import { nextAfter } from "../path/next.ts";
import PlayCard from "../path/PlayCard.vue";
import { placeOf } from "../results/places.ts";
import ModeArt from "../rooms/ModeArt.vue";
import { arcadeName } from "../shell/arcade-name.ts";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import MiniGrid from "../sudoku/board/MiniGrid.vue";
import { listGames, pathOf } from "../sudoku/games.ts";
import { titleOf } from "../sudoku/names.ts";
import { hasServer } from "../offline/hosting.ts";
import ContinueRun from "./ContinueRun.vue";
import SudokuArt from "./SudokuArt.vue";

const CardsToReprint = defineAsyncComponent(() => import("../connect/CardsToReprint.vue"));
const HomeAssignments = defineAsyncComponent(() => import("../assignments/HomeAssignments.vue"));
const HomeGroups = defineAsyncComponent(() => import("../leagues/HomeGroups.vue"));
const OpenRooms = defineAsyncComponent(() => import("../rooms/OpenRooms.vue"));
const TodayCard = defineAsyncComponent(() => import("../daily/TodayCard.vue"));

const GAMES = [
  { name: "sudoku", to: "/menu", art: SudokuArt },
  { name: "pacman", to: "/pacman", art: PacmanArt },
] as const;
const games = computed(() => GAMES.filter(({ name }) => offers(name)));

const DAY = 24 * 3_600_000;

/** An assignment has a card of its own, and an older daily may have closed. */
const canGoOn = (game: Game) =>
  game.status === "playing" &&
  !placeOf(game).watched &&
  !(game.daily && Date.now() - game.createdAt > DAY);

const { data: sudoku } = useLoaded(async () => {
  const [records, results] = await Promise.all([listGames(), mine("results")]);
  const games = records.map(({ game }) => game);
  return { next: nextAfter(games, results), latest: games.find(canGoOn) };
});

const hasWork = ref(false);
/** While a pupil has work waiting, its button is the one that says what comes next. */
const showsPlay = computed(() => offers("sudoku") && !(pupil.value && hasWork.value));
const unfinished = computed(() => {
  const { next, latest } = sudoku.value ?? {};
  return offers("sudoku") && !(showsPlay.value && latest === next?.running) && latest;
});
</script>

<template>
  <div class="page">
    <h1 class="visually-hidden">{{ arcadeName }}</h1>
    <CardsToReprint v-if="account?.host" />
    <OpenRooms v-if="account" />
    <HomeAssignments v-if="account" @waiting="hasWork = $event" />

    <div class="columns">
      <RouterLink v-if="unfinished" class="card link-row" :to="pathOf(unfinished.id)">
        <MiniGrid :position="positionOf(unfinished)" />
        <div class="grow">
          <h2>{{ t("shell.continue") }}</h2>
          <p class="muted small">{{ titleOf(unfinished) }}</p>
        </div>
        <ArrowRight />
      </RouterLink>
      <ContinueRun v-if="offers('pacman')" />
    </div>
    <PlayCard v-if="showsPlay" :next="sudoku?.next" />

    <div class="games">
      <RouterLink v-for="{ name, to, art } in games" :key="name" class="card game" :to>
        <component :is="art" />
        <h2>{{ t(`shell.${name}`) }}</h2>
      </RouterLink>
    </div>

    <HomeGroups v-if="account" />
    <!-- A pupil's dailies come with their class's card. -->
    <TodayCard v-if="account && !pupil && reachable" with-calendar-link />
    <div class="columns">
      <DayPuzzle v-if="offers('sudoku') && !pupil && !(account && reachable)" />
      <RouterLink v-if="hasServer" class="card link-row" to="/live">
        <ModeArt mode="race" width="64" />
        <div class="grow">
          <h2>{{ t("shell.together") }}</h2>
          <p class="muted small">{{ t("shell.togetherTagline") }}</p>
        </div>
        <ArrowRight />
      </RouterLink>
    </div>

    <RouterLink v-if="hasServer && !account" class="small centred" to="/join">{{
      t("account.haveCode")
    }}</RouterLink>
    <NoticeLinks class="centred" />
  </div>
</template>

<style scoped>
.page {
  gap: 1rem;
}
.columns:empty {
  display: none;
}
a.card {
  color: inherit;
  font-weight: 500;
  text-decoration: none;
  transition: border-color 0.15s;
}
a.card:hover {
  border-color: var(--accent);
}
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
  gap: 1rem;
}
.game {
  overflow: hidden;
  padding: 0;
}
.game > svg {
  height: auto;
  aspect-ratio: 16 / 7;
}
.game > h2 {
  padding: 0.75rem 1rem;
}
@media (max-width: 36rem) {
  .games {
    gap: 0.75rem;
  }
  .game > svg {
    aspect-ratio: 16 / 11;
  }
}
</style>
