<script setup lang="ts">
// Where a player chooses their board, and how it looks and sounds.
import type { Shape } from "ninedots-sudoku/game";
import { computed } from "vue";
import { SUDOKU_BOARDS } from "../../../contract/group-rules.ts";
import SoundSwitch from "../../feel/SoundSwitch.vue";
import AppDialog from "../../shell/AppDialog.vue";
import { classPlay } from "../../shell/class-play.ts";
import { t } from "../../shell/i18n.ts";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { allowsPictures, picturesOn } from "../board/symbols.ts";
import { options } from "./options.ts";
import type { Checks } from "./use-checks.ts";
import type { Tools } from "./use-tools.ts";

const props = defineProps<{ shape: Shape; tools: Tools; checks: Checks }>();
const { tools, checks } = props;

const names = computed(() => [
  ...(["highlightPeers", "highlightEquals", "markConflicts"] as const),
  ...(tools.has("clock") ? (["showTimer"] as const) : []),
]);
</script>

<template>
  <AppDialog :title="t('sudoku.options.title')">
    <template v-if="!classPlay?.board">
      <SegmentedControl
        v-model="tools.board"
        :label="t('sudoku.boards.label')"
        :options="SUDOKU_BOARDS"
        :name-of="(name) => t(`sudoku.boards.${name}`)"
      />
      <p class="muted small">{{ t(`sudoku.boards.${tools.board}Hint`) }}</p>
    </template>
    <div class="stack switches">
      <ToggleSwitch
        v-if="allowsPictures(shape)"
        v-model="picturesOn"
        :label="t('sudoku.options.pictures')"
      />
      <SoundSwitch />
      <ToggleSwitch
        v-if="tools.has('hint')"
        v-model="checks.showsWrong"
        :label="t('sudoku.options.showWrong')"
        :hint="t('sudoku.options.showWrongHint')"
      />
      <ToggleSwitch
        v-model="options.digitFirst"
        :label="t('sudoku.options.digitFirst')"
        :hint="t('sudoku.options.digitFirstHint')"
      />
      <ToggleSwitch
        v-for="name in names"
        :key="name"
        v-model="options[name]"
        :label="t(`sudoku.options.${name}`)"
      />
    </div>
  </AppDialog>
</template>

<style scoped>
.switches {
  gap: 0.375rem;
}
</style>
