<script setup lang="ts">
import { CircleHelp, PencilRuler, Play, Snail, Timer, Trophy, Users } from "@lucide/vue";
import { stageLabel } from "ninedots-pacman";
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { api } from "../offline/api.ts";
import { account, mine, owner, pupil } from "../offline/identity.ts";
import { placeAt } from "../results/places.ts";
import { reachedHere } from "../storage/local-records.ts";
import { changes } from "../storage/storage.ts";
import { formatNumber } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import HowToPlay from "./HowToPlay.vue";
import MazeThumbnail from "./MazeThumbnail.vue";
import { mazeName } from "./names.ts";
import OpenRuns from "./OpenRuns.vue";
import PacmanArt from "./PacmanArt.vue";
import { reachOf } from "./reached.ts";
import { openRuns } from "./runs.ts";
import { startGentle, startPractice, startRun } from "./start-run.ts";
import { wakeSound } from "../feel/tunes.ts";
import { hasServer } from "../offline/hosting.ts";
import { useStart } from "./use-start.ts";

const router = useRouter();
const help = ref(false);

const { data: runs } = useLoaded(openRuns);
const { data: results } = useLoaded(() => mine("results"));
const { data: profile } = useLoaded(
  async () => account.value && api("GET /api/profile"),
  // A delivered result or discard changes the reserve.
  [() => changes.outbox],
);

const highest = (figure: "score" | "level") =>
  (results.value ?? []).reduce(
    (most, result) => (result.board === "pacman" ? Math.max(most, result[figure] ?? 0) : most),
    profile.value?.[figure] ?? 0,
  );
const classicRuns = computed(() =>
  runs.value?.filter(({ mode }) => placeAt(mode).board === "pacman"),
);
/** In the classic game. */
const furthest = computed(() =>
  Math.max(
    highest("level"),
    (profile.value?.highestPassed ?? 0) + 1,
    ...(classicRuns.value ?? []).map(reachOf),
  ),
);
/** In any game, which opens it for practice. */
const reached = computed(() =>
  (results.value ?? []).reduce(
    (most, { level = 0 }) => Math.max(most, level),
    Math.max(
      furthest.value,
      reachedHere.levels[owner.value] ?? 1,
      ...(runs.value ?? []).map(reachOf),
    ),
  ),
);

const start = useTask(async (begin: () => Promise<string> = startRun) => {
  wakeSound();
  await router.push(await begin());
});
useStart(() => void start.run());
</script>

<template>
  <div class="page">
    <div class="row spread">
      <h1>{{ t("shell.pacman") }}</h1>
      <button class="button compact" @click="help = true">
        <CircleHelp />{{ t("shell.howToPlay") }}
      </button>
    </div>

    <section class="card columns">
      <PacmanArt class="art" />
      <div class="stack">
        <p class="muted tagline">{{ t("pacman.tagline") }}</p>
        <OpenRuns v-if="runs?.length" :runs />
        <div class="row">
          <button class="button primary grow" :disabled="start.busy" @click="start.run()">
            <Play />{{ t("pacman.newGame") }}
          </button>
          <button class="button grow" :disabled="start.busy" @click="start.run(startGentle)">
            <Snail />{{ t("pacman.gentle") }}
          </button>
        </div>
        <ProblemNotice :text="start.problem" />
        <dl v-if="highest('score') > 0 || furthest > 1 || profile?.reserve" class="figures">
          <div>
            <dt>{{ t("pacman.best") }}</dt>
            <dd>{{ formatNumber(highest("score")) }}</dd>
          </div>
          <div>
            <dt>{{ t("pacman.furthest") }}</dt>
            <dd>{{ stageLabel(furthest) }}</dd>
          </div>
          <div v-if="profile?.reserve">
            <dt>{{ t("teams.reserve") }}</dt>
            <dd>{{ profile.reserve }}</dd>
          </div>
        </dl>
        <div class="row">
          <RouterLink class="button grow" to="/rank"
            ><Trophy />{{ t(hasServer ? "pacman.ranking" : "shell.scores") }}</RouterLink
          >
          <RouterLink v-if="account && !pupil" class="button grow" to="/profile"
            ><Users />{{ t("teams.title") }}</RouterLink
          >
        </div>
      </div>
    </section>

    <div class="columns">
      <RouterLink class="card link-row mode" to="/pacman/trials">
        <Timer :size="30" />
        <span
          ><strong>{{ t("mazes.trials") }}</strong
          ><small class="muted">{{ t("mazes.trialsText") }}</small></span
        >
      </RouterLink>
      <RouterLink class="card link-row mode" to="/pacman/mazes">
        <PencilRuler :size="30" />
        <span
          ><strong>{{ t("mazes.mine") }}</strong
          ><small class="muted">{{ t("mazes.mineText") }}</small></span
        >
      </RouterLink>
    </div>

    <section class="stack">
      <div>
        <h2>{{ t("pacman.practice") }}</h2>
        <p class="muted small">{{ t("pacman.practiceText") }} {{ t("mazes.practice.text") }}</p>
      </div>
      <div class="stages">
        <button
          v-for="level in reached"
          :key="level"
          @click="start.run(() => startPractice({ startLevel: level }))"
        >
          <MazeThumbnail :level />
          <strong>{{ stageLabel(level) }}</strong>
          <small class="muted">{{ mazeName(level) }}</small>
        </button>
      </div>
    </section>
    <HowToPlay v-if="help" @close="help = false" />
  </div>
</template>

<style scoped>
.art {
  border-radius: var(--radius-small);
}
/* On a phone that lies sideways, the buttons come first. */
@media (max-height: 26rem) and (max-width: 48rem) {
  .art,
  .tagline {
    display: none;
  }
}
.grow {
  flex-basis: auto;
}
.mode {
  line-height: 1.3;
}
.mode svg {
  color: var(--accent);
}
.mode small {
  display: block;
}
.stages {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(4.75rem, 1fr));
  gap: 0.75rem;
}
.stages button {
  display: grid;
  align-content: start;
  border-radius: 0.5rem;
  line-height: 1.2;
}
.stages strong {
  margin-top: 0.25rem;
}
</style>
