<script setup lang="ts">
import { Ghost, Play } from "@lucide/vue";
import { medalFor, MEDALS, medalTimes, numberOfTrack, trialSetup } from "ninedots-pacman";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { api, ApiError } from "../offline/api.ts";
import { player } from "../offline/identity.ts";
import MazeThumbnail from "../pacman/MazeThumbnail.vue";
import MedalMark from "../pacman/MedalMark.vue";
import { mazeName } from "../pacman/names.ts";
import { loadReplay } from "../pacman/replay/load.ts";
import { startRace, startTrial } from "../pacman/start-run.ts";
import { wakeSound } from "../feel/tunes.ts";
import { formatTrial } from "../pacman/trial-time.ts";
import { useBests, useUncounted } from "../pacman/use-bests.ts";
import { isInLink } from "../results/places.ts";
import { changes } from "../storage/storage.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { formatDuration, isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { hasServer } from "../offline/hosting.ts";
import { mazeOfTrack } from "./link.ts";
import MazeActions from "./MazeActions.vue";
import TrialBoard from "./TrialBoard.vue";

const { track } = defineProps<{ track: string }>();
const router = useRouter();
const level = numberOfTrack(track);

const linked = mazeOfTrack(track);

const hasBoard = hasServer && !linked;

async function fetchMaze() {
  if (!hasServer || isInLink(track)) throw new ApiError("maze-not-found");
  return api("GET /api/mazes/:code", { params: { code: track } });
}

const { data: maze, problem } = useLoaded(
  async () => (level || linked ? undefined : fetchMaze()),
  // The maker's run, once it is delivered, opens the board.
  [() => changes.outbox, () => player.value?.id],
);
const drawn = computed(() => linked ?? maze.value);
const code = computed(() => maze.value?.code ?? track);
const bests = useBests();
const best = computed(() => bests.value.get(code.value));
const uncounted = useUncounted(({ mode }) => mode.type === "trial" && mode.track === code.value);
const medal = computed(() => (level && best.value ? medalFor(level, best.value.ms) : undefined));

const start = useTask(async (rivalId?: string) => {
  wakeSound();
  if (rivalId) {
    const own = rivalId === best.value?.replayId;
    return router.push(await startRace({ ...(await loadReplay(rivalId)), own }));
  }
  const trial = { type: "trial", track: code.value, name: drawn.value?.name } as const;
  return router.push(await startTrial(trialSetup(level ?? drawn.value!.rows), trial));
});
</script>

<template>
  <div v-if="level || drawn" class="page" :class="{ narrow: !hasBoard }">
    <div class="wraps">
      <h1>
        <bdi>{{ drawn?.name ?? mazeName(level!) }}</bdi>
      </h1>
      <p v-if="maze" class="muted">
        {{ t("mazes.by", { name: isolated(maze.maker.name) }) }}
      </p>
      <RouterLink v-else-if="level" class="small" to="/pacman/trials">{{
        t("mazes.trials")
      }}</RouterLink>
    </div>
    <div :class="{ columns: hasBoard }">
      <section class="card stack">
        <div class="summary">
          <MazeThumbnail :level :mazes="drawn && [drawn.rows]" />
          <div class="stack">
            <div>
              <p class="muted small">{{ t("mazes.myBest") }}</p>
              <p class="row best number">
                {{ best ? formatTrial(best.ms) : "–" }}<MedalMark v-if="medal" :medal />
              </p>
            </div>
            <div v-if="level" class="medals">
              <p v-for="one in MEDALS" :key="one" class="row number">
                <MedalMark :medal="one" :size="24" />{{ formatDuration(medalTimes(level)[one]) }}
              </p>
            </div>
          </div>
        </div>
        <p v-if="uncounted" class="notice">{{ t("mazes.lastClear") }} {{ uncounted }}</p>
        <button
          v-if="!maze?.suspended"
          class="button primary"
          :disabled="start.busy"
          @click="start.run()"
        >
          <Play />{{ t("mazes.start") }}
        </button>
        <button
          v-if="best && !maze?.suspended"
          class="button"
          :disabled="start.busy"
          @click="start.run(best.replayId)"
        >
          <Ghost />{{ t("mazes.race.own") }}
        </button>
        <ProblemNotice :text="start.problem" />
        <MazeActions v-if="drawn" :track="code" :drawn :shared="maze" />
      </section>
      <p v-if="maze?.suspended" class="empty">{{ t("mazes.makerSuspended") }}</p>
      <p v-else-if="maze && !maze.cleared" class="empty">
        {{ t(maze.maker.id === player?.id ? "mazes.clearIt" : "mazes.notCleared") }}
      </p>
      <TrialBoard
        v-else-if="hasBoard"
        :track="code"
        :of-class="Boolean(maze?.classId)"
        @race="start.run"
      />
    </div>
  </div>
  <DeadEnd v-else-if="problem" :title="problem" back="/pacman" />
</template>

<style scoped>
.columns {
  align-items: start;
}
.summary {
  display: grid;
  grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
  gap: 1rem;
}
.best {
  gap: 0.25rem;
  font-size: 1.35rem;
  font-weight: 900;
}
.medals {
  display: grid;
  gap: 0.25rem;
  font-weight: 700;
}
</style>
