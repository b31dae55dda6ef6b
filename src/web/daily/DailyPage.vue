<script setup lang="ts">
import { Bell } from "@lucide/vue";
import { offers } from "../offline/arcade.ts";
import { account, pupil } from "../offline/identity.ts";
import { t } from "../shell/i18n.ts";
import DailyCalendar from "./DailyCalendar.vue";
import DayPuzzle from "./DayPuzzle.vue";
import TodayCard from "./TodayCard.vue";
</script>

<template>
  <div class="page narrow">
    <div class="row spread">
      <h1>{{ t("daily.title") }}</h1>
      <RouterLink v-if="!pupil" class="button compact" to="/settings#reminders"
        ><Bell />{{ t("account.push.title") }}</RouterLink
      >
    </div>
    <DayPuzzle v-if="!account && offers('sudoku')" />
    <TodayCard />
    <DailyCalendar />
  </div>
</template>
