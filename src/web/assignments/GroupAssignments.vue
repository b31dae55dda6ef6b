<script setup lang="ts">
// A group's assignments on its page: today's, with what is scheduled and what is past folded away.
import {
  CalendarClock,
  CalendarRange,
  ChartNoAxesColumnIncreasing,
  History,
  Plus,
  Table2,
} from "@lucide/vue";
import { computed, watch } from "vue";
import { useRoute } from "vue-router";
import type { Group } from "../../contract/groups.ts";
import { api } from "../offline/api.ts";
import { offers } from "../offline/arcade.ts";
import { syncs } from "../offline/sync.ts";
import { t } from "../shell/i18n.ts";
import { useList } from "../shell/use-list.ts";
import AssignmentRow from "./AssignmentRow.vue";
import FoldedRows from "./FoldedRows.vue";
import PastAssignments from "./PastAssignments.vue";
import ScheduledWeeks from "./ScheduledWeeks.vue";
import { useAssignments } from "./use-assignments.ts";
import { dayName } from "./words.ts";

const { group } = defineProps<{ group: Group }>();
const { query } = useRoute();
const path = `/groups/${group.id}`;
const plans = computed(() => group.role === "leader" && !group.archived);

const { first, items: current, paging } = useAssignments(group.id, "current");
const { items: scheduled, paging: schedule } = useList(
  async () => {
    if (!plans.value) return null;
    const params = { id: group.id };
    return { ...(await api("GET /api/groups/:id/schedule", { params })), next: null };
  },
  (page) => page.assignments,
);
watch(syncs, schedule.refresh);

const hasOthers = computed(() => Boolean(first.value?.past || scheduled.value?.length));
const hasReport = computed(
  () => group.role === "leader" && Boolean(current.value?.length || first.value?.past),
);

function refresh(): void {
  void schedule.refresh();
  void paging.refresh();
}
</script>

<template>
  <section
    v-if="(plans && group.members.length > 1) || current?.length || hasOthers"
    class="card stack"
  >
    <div class="row spread">
      <h2>{{ t("assignments.heading") }}</h2>
      <RouterLink v-if="plans" class="button primary compact" :to="`${path}/assign`">
        <Plus />{{ t("assignments.new") }}
      </RouterLink>
    </div>
    <p v-if="current?.length === 0 && !group.archived" class="muted small">
      {{ t(hasOthers ? "planning.nothingToday" : "assignments.none") }}
    </p>
    <div v-if="current?.length || hasOthers">
      <AssignmentRow v-for="one in current" :key="one.id" :one />
      <button v-if="paging.next" class="button" @click="paging.more.run">
        {{ t("shell.showMore") }}
      </button>
      <FoldedRows
        v-if="scheduled?.[0]"
        :label="t('planning.scheduled')"
        :note="dayName(scheduled[0].starts)"
        :unfolded="'scheduled' in query"
      >
        <template #icon><CalendarClock /></template>
        <ScheduledWeeks :assignments="scheduled" @changed="refresh" />
      </FoldedRows>
      <FoldedRows
        v-if="first?.past"
        :label="t('planning.past')"
        :note="String(first.past)"
        :unfolded="Boolean(group.archived)"
      >
        <template #icon><History /></template>
        <PastAssignments :group-id="group.id" />
      </FoldedRows>
    </div>
    <div v-if="plans || hasReport" class="row">
      <RouterLink v-if="hasReport" class="button compact" :to="`${path}/report`">
        <Table2 />{{ t("planning.report.class") }}
      </RouterLink>
      <RouterLink
        v-if="plans && offers('sudoku') && group.games.includes('sudoku')"
        class="button compact"
        :to="`${path}/plans`"
      >
        <CalendarRange />{{ t("planning.plans.title") }}
      </RouterLink>
      <RouterLink v-if="plans" class="button compact" :to="`${path}/levels`">
        <ChartNoAxesColumnIncreasing />{{ t("planning.levels.short") }}
      </RouterLink>
    </div>
  </section>
</template>
