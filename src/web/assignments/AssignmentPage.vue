<script setup lang="ts">
import { ArrowLeft, Copy, Download, Pencil, Printer } from "@lucide/vue";
import { computed, ref } from "vue";
import DeadEnd from "../shell/DeadEnd.vue";
import { locale, t } from "../shell/i18n.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import ChangeDialog from "./ChangeDialog.vue";
import CopyDialog from "./CopyDialog.vue";
import { useAssignment } from "./own-work.ts";
import OwnItems from "./OwnItems.vue";
import ProgressTable from "./ProgressTable.vue";
import { dayName, summaryOf } from "./words.ts";

const props = defineProps<{ id: string }>();
const { work, problem, refresh } = useAssignment(() => Number(props.id));
const [changing, copying] = [ref(false), ref(false)];
const state = computed(() => work.value?.order?.state ?? "open");
</script>

<template>
  <div v-if="work" class="page" :class="{ narrow: !work.leads }">
    <div class="row spread">
      <div>
        <RouterLink class="row small back" :to="`/groups/${work.group.id}`">
          <ArrowLeft :size="16" /><bdi>{{ work.group.name }}</bdi>
        </RouterLink>
        <h1 class="wraps">
          <bdi>{{ work.title }}</bdi>
        </h1>
        <p class="muted small">{{ summaryOf(work) }}</p>
      </div>
      <ReadAloud v-if="!work.leads" :text="work.title" />
      <div v-if="work.leads" class="row">
        <a
          v-if="state !== 'scheduled'"
          class="button compact"
          download
          :href="`/api/assignments/${id}/progress.xlsx?language=${locale}`"
        >
          <Download />{{ t("assignments.export") }}
        </a>
        <RouterLink
          v-if="work.type === 'sudoku' && state !== 'archived'"
          class="button compact"
          :to="`/assignments/${id}/print`"
        >
          <Printer />{{ t("groups.cards.print") }}
        </RouterLink>
        <button class="button compact" @click="copying = true">
          <Copy />{{ t("planning.copy.title") }}
        </button>
        <RouterLink
          v-if="state === 'scheduled'"
          class="button compact"
          :to="`/assignments/${id}/edit`"
        >
          <Pencil />{{ t("assignments.change") }}
        </RouterLink>
        <button v-else-if="state === 'open'" class="button compact" @click="changing = true">
          <Pencil />{{ t("assignments.change") }}
        </button>
      </div>
    </div>

    <template v-if="work.leads">
      <p v-if="state === 'scheduled'" class="notice">
        {{ t("planning.unseenUntil", { day: dayName(work.starts!) }) }}
      </p>
      <p v-if="work.task.type === 'sudoku' && work.task.answers" class="notice small">
        {{ t("sudoku.fewAnswers", { count: work.task.answers }) }}
      </p>
      <ProgressTable :key="work.id" :assignment="work" />
      <h2 v-if="state !== 'archived'">{{ t("assignments.tryIt") }}</h2>
    </template>
    <OwnItems v-if="state !== 'archived'" :work />
    <CopyDialog v-if="copying" :assignment="work" @close="copying = false" />
    <ChangeDialog v-if="changing" :assignment="work" @changed="refresh" @close="changing = false" />
  </div>
  <DeadEnd v-else-if="problem" :title="problem" back="/" />
</template>

<style scoped>
.back {
  gap: 0.25rem;
  min-height: 1.75rem;
  text-decoration: none;
}
</style>
