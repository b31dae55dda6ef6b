<script setup lang="ts">
// The class at a glance: who needs help, what most find hard, and everyone's work.
import { ArrowLeft, Download } from "@lucide/vue";
import { computed, ref } from "vue";
import { EVIDENCE } from "../../contract/report-rules.ts";
import { byName } from "../groups/names.ts";
import { api } from "../offline/api.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { locale, t } from "../shell/i18n.ts";
import PlayerAvatar from "../shell/PlayerAvatar.vue";
import MarkTable from "./MarkTable.vue";
import ReportNotes from "./ReportNotes.vue";
import SuggestedTask from "./SuggestedTask.vue";
import { useReport } from "./use-report.ts";
import { concernWords, lessonName } from "./words.ts";

const { id } = defineProps<{ id: string }>();
const { report, problem } = useReport(id, () =>
  api("GET /api/groups/:id/report", { params: { id } }),
);

const NAMES_AT_FIRST = 4;
const showsAll = ref(false);

const members = computed(() => byName(report.value?.members ?? []));
/** Whoever is stuck at this moment comes first. */
const needy = computed(() => {
  const all = members.value.filter(({ concerns }) => concerns.length > 0);
  const stuck = all.filter(({ concerns }) => concerns[0]!.reason === "stuck");
  return [...new Set([...stuck, ...all])];
});
const finding = computed(() =>
  members.value.filter((member) => report.value?.stuckOn?.members.includes(member.id)),
);
const pageOf = (playerId: number) => `/groups/${id}/report/${playerId}`;
</script>

<template>
  <div v-if="report" class="page">
    <div class="row spread">
      <div>
        <RouterLink class="row small back" :to="`/groups/${id}`">
          <ArrowLeft :size="16" /><bdi>{{ report.group.name }}</bdi>
        </RouterLink>
        <h1>{{ t("planning.report.class") }}</h1>
      </div>
      <a
        v-if="report.assignments.length > 0"
        class="button compact screen-only"
        download
        :href="`/api/groups/${id}/report.xlsx?language=${locale}`"
      >
        <Download />{{ t("assignments.export") }}
      </a>
    </div>
    <ReportNotes :report :problem />

    <p v-if="report.assignments.length === 0" class="empty">{{ t("reports.empty") }}</p>
    <template v-else>
      <div class="columns">
        <section v-if="!report.group.archived" class="card stack">
          <h2>{{ t("reports.help") }}</h2>
          <p v-if="needy.length === 0" class="muted">{{ t("reports.noOne") }}</p>
          <ul v-else class="items">
            <li v-for="one in showsAll ? needy : needy.slice(0, NAMES_AT_FIRST)" :key="one.id">
              <RouterLink class="menu-item" :to="pageOf(one.id)">
                <PlayerAvatar :id="one.id" />
                <span class="grow wraps">
                  <bdi>{{ one.name }}</bdi>
                  <small v-for="it in one.concerns" :key="it.reason" :class="it.reason">
                    {{ concernWords(it) }}
                  </small>
                </span>
              </RouterLink>
            </li>
          </ul>
          <button
            v-if="!showsAll && needy.length > NAMES_AT_FIRST"
            class="button compact"
            @click="showsAll = true"
          >
            {{ t("reports.showAll", { count: needy.length }) }}
          </button>
        </section>

        <section class="card stack">
          <h2>{{ t("reports.stuckOn.title") }}</h2>
          <p v-if="!report.stuckOn" class="muted">
            {{
              t("reports.stuckOn.tooEarly", {
                children: EVIDENCE.fewestChildren,
                puzzles: EVIDENCE.fewestPuzzles,
              })
            }}
          </p>
          <p v-else-if="!report.stuckOn.lesson" class="muted">
            {{ t("reports.stuckOn.nothing", { count: report.stuckOn.judged }) }}
          </p>
          <template v-else>
            <p>
              <RouterLink :to="`/sudoku/learn/${report.stuckOn.lesson}`">
                {{ lessonName(report.stuckOn.lesson) }}
              </RouterLink>
              <br /><span class="muted small">{{
                t("reports.stuckOn.share", { count: finding.length, of: report.stuckOn.judged })
              }}</span>
            </p>
            <ul class="row">
              <li v-for="one in finding" :key="one.id">
                <RouterLink class="chip" :to="pageOf(one.id)"
                  ><bdi>{{ one.name }}</bdi></RouterLink
                >
              </li>
            </ul>
            <SuggestedTask
              v-if="report.next"
              :group-id="report.group.id"
              :next="report.next"
              :why="t('reports.next.forSome', { count: report.next.members.length })"
            />
          </template>
        </section>
      </div>
      <div class="stack"><MarkTable :report /></div>
    </template>
  </div>
  <DeadEnd v-else-if="problem" :title="problem" back="/groups" />
</template>

<style scoped>
.back {
  gap: 0.25rem;
  min-height: 1.75rem;
  text-decoration: none;
}
small {
  display: block;
  color: var(--muted);
  font-weight: 500;
}
small.stuck {
  color: var(--bad);
  font-weight: 700;
}
</style>
