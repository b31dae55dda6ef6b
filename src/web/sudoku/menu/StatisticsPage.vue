<script setup lang="ts">
import { computed } from "vue";
import { BOARD, type BoardName } from "../../../contract/boards.ts";
import { boardTitle } from "../../leaderboards/board-title.ts";
import { BOARDS_HERE } from "../../leaderboards/boards-here.ts";
import ResultList from "../../leaderboards/ResultList.vue";
import { mine } from "../../offline/identity.ts";
import StrengthList from "../../review/StrengthList.vue";
import TimesChart from "../../review/TimesChart.vue";
import { formatDuration } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";

const { data: history } = useLoaded(async () =>
  (await mine("results")).filter(({ puzzle }) => puzzle).sort((a, b) => b.at - a.at),
);

const NONE = "–";
/** The other kinds are listed once they have been played. */
const isListed = (board: BoardName) =>
  BOARD[board].game === "sudoku" &&
  ((BOARD[board].kind ?? "classic") === "classic" ||
    history.value?.some((result) => result.board === board));
const rows = computed(() =>
  // A puzzle that fits no level has no board.
  [...BOARDS_HERE.filter(isListed), null].map((board) => {
    const results = history.value?.filter((result) => result.board === board) ?? [];
    const times = results.filter(({ reason }) => !reason).map(({ ms }) => ms!);
    const total = times.reduce((sum, ms) => sum + ms, 0);
    return {
      board,
      name: boardTitle(board),
      solved: results.filter(({ reason }) => reason !== "gave-up").length,
      best: times.length > 0 ? formatDuration(Math.min(...times)) : NONE,
      average: times.length > 0 ? formatDuration(total / times.length) : NONE,
    };
  }),
);
const COLUMNS = ["solved", "best", "average"] as const;
</script>

<template>
  <div class="page narrow">
    <h1>{{ t("sudoku.pages.statistics") }}</h1>
    <div class="card stack">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{{ t("sudoku.statistics.level") }}</th>
            <th v-for="column in COLUMNS" :key="column" scope="col">
              {{ t(`sudoku.statistics.${column}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rows" :key="row.name">
            <th scope="row">
              <RouterLink v-if="row.board" :to="`/leaderboards/${row.board}?view=local`">
                {{ row.name }}
              </RouterLink>
              <template v-else>{{ row.name }}</template>
            </th>
            <td v-for="column in COLUMNS" :key="column">{{ row[column] }}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted small">{{ t("sudoku.statistics.note") }}</p>
    </div>
    <TimesChart v-if="history" :results="history" />
    <StrengthList />
    <section class="stack">
      <h2>{{ t("sudoku.statistics.history") }}</h2>
      <ResultList v-if="history" :results="history" titled />
    </section>
  </div>
</template>

<style scoped>
a {
  text-decoration: none;
}
</style>
