<script setup lang="ts">
import { ArrowLeft, Download, Pencil } from "@lucide/vue";
import { ref } from "vue";
import DeadEnd from "../shell/DeadEnd.vue";
import { locale, t } from "../shell/i18n.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import ChangeDialog from "./ChangeDialog.vue";
import { useAssignment } from "./own-work.ts";
import OwnItems from "./OwnItems.vue";
import ProgressTable from "./ProgressTable.vue";
import { summaryOf } from "./words.ts";

const props = defineProps<{ id: string }>();
const { work, problem, refresh } = useAssignment(() => Number(props.id));
const changing = ref(false);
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
          class="button compact"
          download
          :href="`/api/assignments/${id}/progress.csv?language=${locale}`"
        >
          <Download />{{ t("assignments.export") }}
        </a>
        <button class="button compact" @click="changing = true">
          <Pencil />{{ t("assignments.change") }}
        </button>
      </div>
    </div>

    <template v-if="work.leads">
      <p v-if="work.task.type === 'sudoku' && work.task.answers" class="notice small">
        {{ t("sudoku.fewAnswers", { count: work.task.answers }) }}
      </p>
      <ProgressTable :key="work.id" :assignment="work" />
      <h2>{{ t("assignments.tryIt") }}</h2>
    </template>
    <OwnItems :work />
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
