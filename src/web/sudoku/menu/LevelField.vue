<script setup lang="ts">
import type { Level } from "ninedots-sudoku";
import { KIND, type Kind, KINDS } from "ninedots-sudoku/game";
import { computed } from "vue";
import type { PuzzleChoice } from "../../../contract/sudoku-game.ts";
import { t } from "../../shell/i18n.ts";

/** Chooses the kind and level of puzzles that the server is to make for others. */
const choice = defineModel<PuzzleChoice>({ required: true });

const kind = computed({
  get: () => choice.value.kind,
  set(kind: Kind) {
    const { levels } = KIND[kind];
    choice.value = { kind, level: levels.includes(level.value) ? level.value : levels[0]! };
  },
});
const level = computed({
  get: () => choice.value.level,
  set: (level: Level) => (choice.value = { kind: choice.value.kind, level }),
});
</script>

<template>
  <label class="field">
    {{ t("sudoku.chooseKind") }}
    <select v-model="kind" class="input">
      <option v-for="one in KINDS" :key="one" :value="one">{{ t(`sudoku.kinds.${one}`) }}</option>
    </select>
  </label>
  <label class="field">
    {{ t("sudoku.chooseLevel") }}
    <select v-model="level" class="input">
      <option v-for="one in KIND[kind].levels" :key="one" :value="one">
        {{ t(`sudoku.levels.${one}`) }}
      </option>
    </select>
  </label>
</template>
