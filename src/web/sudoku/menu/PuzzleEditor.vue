<script setup lang="ts">
import { ClipboardPaste, Trash2 } from "@lucide/vue";
import { digitsOf, lineOf, startOf } from "ninedots-sudoku/game";
import { computed, ref, useTemplateRef } from "vue";
import AppDialog from "../../shell/AppDialog.vue";
import GameBar from "../../shell/GameBar.vue";
import { t } from "../../shell/i18n.ts";
import BoardLayout from "../board/BoardLayout.vue";
import DigitPad from "../board/DigitPad.vue";
import { useSelection } from "../board/selection.ts";
import SudokuGrid from "../board/SudokuGrid.vue";
import { useBoardKeys } from "../board/use-keys.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import OpenFile from "./OpenFile.vue";

/** A board to type, paste or open a puzzle on. The slot holds what to do with it. */
defineProps<{ title: string }>();
const puzzle = defineModel<string>({ required: true });

const position = computed(() => startOf(puzzle.value));
const grid = useTemplateRef("grid");
const opener = useTemplateRef("opener");
const pasted = ref<string>();
const { cursor, pick, move } = useSelection();

/** Moves on by one cell, so that a puzzle can be typed straight through, with 0 for a blank. */
function type(digit: number, step = 1): void {
  const digits = digitsOf(puzzle.value);
  digits[cursor.value] = digit;
  puzzle.value = lineOf(digits);
  pick(Math.min(80, Math.max(0, cursor.value + step)), "only");
}

useBoardKeys((intent, { key }) => {
  if (intent.type === "enter") type(intent.digit);
  else if (intent.type === "move") move(intent.rows, intent.columns, false);
  else if (intent.type !== "erase") return;
  else if (key !== "Backspace") type(0, key === "Delete" ? 0 : 1);
  else {
    if (!position.value.digits[cursor.value]) pick(Math.max(0, cursor.value - 1), "only");
    type(0, 0);
  }
  grid.value?.focus(cursor.value);
});

function load(text: string): void {
  puzzle.value = text;
  pick(0, "only");
}

function readPasted(): void {
  void opener.value?.read(pasted.value ?? "");
  pasted.value = undefined;
}
</script>

<template>
  <BoardLayout>
    <template #bar>
      <GameBar :title back="/menu">
        <button
          class="icon-button"
          :aria-label="t('sudoku.editor.clear')"
          @click="load(EMPTY_PUZZLE)"
        >
          <Trash2 :size="20" />
        </button>
      </GameBar>
    </template>
    <template #board>
      <SudokuGrid ref="grid" :position :selection="[cursor]" :cursor @pick="pick($event, 'only')" />
    </template>
    <div class="row">
      <button class="button compact grow" @click="pasted = ''">
        <ClipboardPaste />{{ t("sudoku.editor.paste") }}
      </button>
      <OpenFile ref="opener" class="button compact grow" :use="load" />
    </div>
    <DigitPad :digits="position.digits" @press="type" />
    <slot />
  </BoardLayout>

  <AppDialog
    v-if="pasted !== undefined"
    :title="t('sudoku.editor.paste')"
    @close="pasted = undefined"
  >
    <label class="field">
      {{ t("sudoku.editor.pasteHint") }}
      <textarea v-model="pasted" class="input" rows="6" spellcheck="false" />
    </label>
    <button class="button primary" @click="readPasted">{{ t("sudoku.editor.read") }}</button>
  </AppDialog>
</template>
