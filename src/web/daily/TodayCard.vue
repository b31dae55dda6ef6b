<script setup lang="ts">
import { CalendarDays, Flame, Share2 } from "@lucide/vue";
import { computed } from "vue";
import { useRouter } from "vue-router";
import type { Game } from "../../contract/arcade.ts";
import AccountLink from "../account/AccountLink.vue";
import { reachable } from "../offline/api.ts";
import { arcade, offers } from "../offline/arcade.ts";
import { account, mine, pupil } from "../offline/identity.ts";
import { arcadeName } from "../shell/arcade-name.ts";
import { formatDay, formatDuration, formatNumber } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { linkTo, share } from "../shell/share.ts";
import { useLoaded } from "../shell/tasks.ts";
import DailyTile from "./DailyTile.vue";
import { startDailySudoku } from "./start.ts";
import TeamToday from "./TeamToday.vue";
import { useDaily } from "./use-daily.ts";

/** Without `games`, it shows the dailies of all that the arcade offers. */
defineProps<{ withCalendarLink?: boolean; games?: Game[] }>();
const router = useRouter();
const { daily, problem, msLeft } = useDaily();

const timeOf = (ms: number | null) => (ms === null ? "–" : formatDuration(ms));
const scoreOf = (score: number | null) => (score === null ? "–" : formatNumber(score));

/** Times and scores only: nothing that gives the puzzle away. */
const boast = computed(() => {
  if (!daily.value) return undefined;
  const { day, sudoku, pacman, streak } = daily.value;
  const lines = [
    sudoku.state === "finished" &&
      `🔢 ${t("shell.sudoku")} (${t(`sudoku.levels.${sudoku.level}`)}) ${timeOf(sudoku.ms)}`,
    pacman.state === "finished" && `👻 ${t("shell.pacman")} ${scoreOf(pacman.score)}`,
  ].filter(Boolean);
  const days = `🔥 ${t("daily.streak", { count: streak.current })}`;
  return lines.length > 0 ? [`${arcadeName.value} ${day}`, ...lines, days].join("\n") : undefined;
});

const { data: runs } = useLoaded(() => mine("runs"));
/** A run stays on its device, so that is where yesterday's is looked for. */
const yesterdaysRun = computed(() =>
  runs.value?.find(
    ({ mode, ended }) =>
      !ended &&
      mode.type === "daily" &&
      mode.day < daily.value!.day &&
      daily.value!.now < mode.expiresAt,
  ),
);

const resumeYesterday = async (day: string) => router.push(await startDailySudoku(day));
</script>

<template>
  <section class="card stack today">
    <div class="row spread">
      <div>
        <h2>{{ t("daily.today") }}</h2>
        <p v-if="daily" class="muted small number">
          {{ formatDay(daily.day, { weekday: "short", month: "short", day: "numeric" }) }} ·
          {{ t("daily.next", { time: formatDuration(msLeft) }) }}
        </p>
      </div>
      <span v-if="daily?.streak.current" class="badge warn"
        ><Flame />{{ t("daily.streak", { count: daily.streak.current }) }}</span
      >
    </div>

    <p v-if="problem" class="notice warn">{{ reachable ? problem : t("daily.needsConnection") }}</p>
    <template v-else-if="daily">
      <div class="tiles">
        <DailyTile v-for="game in games ?? arcade.games" :key="game" :game :daily />
      </div>
      <div v-if="!account" class="row spread">
        <p class="muted small">{{ t("daily.needsAccount") }}</p>
        <div class="row">
          <AccountLink class="button compact gold" page="register">{{
            t("account.register")
          }}</AccountLink>
          <AccountLink class="button compact" page="login">{{ t("account.login") }}</AccountLink>
        </div>
      </div>
      <button
        v-if="daily.unfinishedDay && offers('sudoku')"
        class="button"
        @click="resumeYesterday(daily.unfinishedDay)"
      >
        {{ t("daily.finishYesterday") }}
      </button>
      <RouterLink
        v-if="yesterdaysRun && offers('pacman')"
        class="button"
        :to="`/pacman/run/${yesterdaysRun.id}`"
      >
        {{ t("daily.finishYesterdaysRun") }}
      </RouterLink>

      <TeamToday v-if="daily.team.length > 0" :team="daily.team" />

      <div v-if="boast || (withCalendarLink && account)" class="row">
        <button
          v-if="boast && !pupil"
          class="button compact"
          @click="share(linkTo('/daily'), boast)"
        >
          <Share2 />{{ t("daily.share") }}
        </button>
        <RouterLink v-if="withCalendarLink" class="button compact" to="/daily"
          ><CalendarDays />{{ t("daily.calendar") }}</RouterLink
        >
      </div>
    </template>
  </section>
</template>

<style scoped>
/* Holds its place while it loads, so that the games below do not jump under a thumb. */
.today:not(:has(.tiles, .notice)) {
  min-height: 15rem;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
  gap: 0.5rem;
}
</style>
