<script setup lang="ts">
// Planned pages: the first few on the screen, and all of them for the printer.
import type { PlannedPage } from "ninedots-sudoku/paper";
import { computed, onScopeDispose, watch } from "vue";
import { t } from "../shell/i18n.ts";
import { choices } from "./choices.ts";
import { setPaper } from "./page-rule.ts";
import { PaperPage } from "./PaperPage.ts";

/** A class's hundred pages are drawn only for the printer. */
const PREVIEWED = 4;

const { pages, printing } = defineProps<{
  pages: PlannedPage[];
  printing: boolean;
  busy?: boolean;
}>();
const shown = computed(() => (printing ? pages : pages.slice(0, PREVIEWED)));

watch(() => choices.paper, setPaper, { immediate: true });
onScopeDispose(() => setPaper());
</script>

<template>
  <div class="sheets" :aria-busy="busy">
    <div v-for="(page, index) in shown" :key="index" class="sheet">
      <PaperPage :page :aria-label="t('paper.page', { number: index + 1 })" />
    </div>
  </div>
  <p v-if="pages.length > shown.length" class="muted centred screen-only">
    {{ t("paper.more", { count: pages.length - shown.length }) }}
  </p>
</template>

<style scoped>
.sheet > svg {
  display: block;
  width: 100%;
}
@media screen {
  .sheets {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
  .sheet {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.25rem;
    box-shadow: var(--shadow);
  }
  [aria-busy="true"] {
    opacity: 0.4;
    transition: opacity 0.2s 0.2s;
  }
}
@media print {
  .sheet + .sheet {
    break-before: page;
  }
  /*
   * Safari before 18.2 adds margins of its own, which leave a squatter page. So that a sheet still
   * fits at full width, most of its own top and bottom margins are cut off.
   */
  .sheet {
    overflow: hidden;
  }
  .sheet > svg {
    margin-block: -3.3% -6.3%;
  }
}
</style>
