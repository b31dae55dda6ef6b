<script setup lang="ts">
// An assignment as worksheets: each member's own puzzles under their name.
import { ArrowLeft, Printer } from "@lucide/vue";
import { computed } from "vue";
import { byName } from "../groups/names.ts";
import { api } from "../offline/api.ts";
import { choices } from "../paper/choices.ts";
import { namedSheets } from "../paper/named-sheets.ts";
import PaperPages from "../paper/PaperPages.vue";
import DeadEnd from "../shell/DeadEnd.vue";
import { t } from "../shell/i18n.ts";
import SegmentedControl from "../shell/SegmentedControl.vue";
import { useLoaded } from "../shell/tasks.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import { usePrinting } from "../shell/use-printing.ts";

const { id } = defineProps<{ id: string }>();
const { data, problem } = useLoaded(() =>
  api("POST /api/assignments/:id/worksheets", { params: { id }, timeoutMs: 120_000 }),
);
const pages = computed(() =>
  data.value ? namedSheets({ ...data.value, sheets: byName(data.value.sheets) }) : [],
);
const { printing, print } = usePrinting();
</script>

<template>
  <div v-if="data" class="page narrow">
    <div class="stack screen-only">
      <div class="row spread">
        <h1>{{ t("sudoku.pages.worksheets") }}</h1>
        <div class="row">
          <RouterLink class="button" :to="`/assignments/${id}`">
            <ArrowLeft />{{ t("shell.back") }}
          </RouterLink>
          <button class="button primary" :disabled="pages.length === 0" @click="print">
            <Printer />{{ t("paper.print") }}
          </button>
        </div>
      </div>
      <p class="muted">{{ t(pages.length > 0 ? "planning.printText" : "assignments.noOneYet") }}</p>
      <div class="card stack">
        <SegmentedControl
          v-model="choices.paper"
          :label="t('paper.form.paper')"
          :options="['a4', 'letter'] as const"
          :name-of="(paper) => t(`paper.form.${paper}`)"
        />
        <ToggleSwitch
          v-model="choices.answers"
          :label="t('paper.form.answers')"
          :hint="t('paper.form.answersHint')"
        />
      </div>
    </div>
    <PaperPages :pages :printing />
  </div>
  <DeadEnd v-else-if="problem" :title="problem" :back="`/assignments/${id}`" />
</template>

<style scoped>
@media print {
  .page {
    display: block;
    max-width: none;
    padding: 0;
  }
}
</style>
