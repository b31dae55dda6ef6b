<script setup lang="ts">
import { ClipboardPaste, SkipForward, Trash2, Undo2 } from "@lucide/vue";
import { digitsOf, lineOf, startOf } from "ninedots-sudoku/game";
import { computed, ref, useTemplateRef, watch } from "vue";
import AppDialog from "../../shell/AppDialog.vue";
import GameBar from "../../shell/GameBar.vue";
import { t } from "../../shell/i18n.ts";
import { useEvent } from "../../shell/lifecycle.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import BoardLayout from "../board/BoardLayout.vue";
import DigitPad from "../board/DigitPad.vue";
import { useSelection } from "../board/selection.ts";
import SudokuGrid from "../board/SudokuGrid.vue";
import { useBoardKeys } from "../board/use-keys.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import OpenFile from "./OpenFile.vue";
import type { Draft } from "./use-draft.ts";

/** A board to type, paste or open a puzzle on. The slot holds what to do with it. */
const props = defineProps<{ title: string; draft: Draft }>();
const { puzzle, canUndo, undo } = props.draft;

const position = computed(() => startOf(puzzle.value));
const grid = useTemplateRef("grid");
const opener = useTemplateRef("opener");
const { cursor, pick, move } = useSelection();

/** The cell that the cursor has just left by itself, which is where a slip would be. */
let justTyped: number | undefined;
watch(cursor, () => (justTyped = undefined), { flush: "sync" });

function write(cell: number, digit: number): void {
  puzzle.value = lineOf(digitsOf(puzzle.value).map((old, at) => (at === cell ? digit : old)));
}

/** Moves on by one cell, so that a puzzle can be typed straight through, with 0 for a blank. */
function type(digit: number): void {
  const cell = cursor.value;
  write(cell, digit);
  pick(Math.min(80, cell + 1), "only");
  justTyped = cell;
}

function erase(cell = justTyped ?? cursor.value): void {
  write(cell, 0);
  pick(cell, "only");
}

function backspace(): void {
  const onClue = position.value.digits[cursor.value];
  erase(justTyped ?? (onClue ? cursor.value : Math.max(0, cursor.value - 1)));
}

useBoardKeys((intent, { key }) => {
  if (intent.type === "enter") type(intent.digit);
  else if (intent.type === "move") move(intent.rows, intent.columns, false);
  else if (intent.type === "undo") undo();
  else if (intent.type !== "erase") return;
  else if (key === "Backspace") backspace();
  else if (key === "Delete") erase(cursor.value);
  else type(0);
  grid.value?.focus(cursor.value);
});

// The other marks that people write for a blank. Space still presses a button that has the focus.
useEvent(window, "keydown", (event) => {
  const target = event.target as Element;
  const taken = event.key === " " ? "button, input, textarea" : "input, textarea";
  const plain = !event.defaultPrevented && !event.ctrlKey && !event.metaKey;
  if (!plain || !/^[ .,_*-]$/.test(event.key) || target.matches(taken)) return;
  event.preventDefault();
  type(0);
  grid.value?.focus(cursor.value);
});

function load(text: string): void {
  puzzle.value = text;
  pick(0, "only");
}

const pasting = ref(false);
const pasted = ref("");
const readPasted = useTask(async () => {
  await opener.value?.read(pasted.value);
  [pasting.value, pasted.value] = [false, ""];
});
</script>

<template>
  <BoardLayout>
    <template #bar>
      <GameBar :title back="/menu">
        <button
          class="icon-button"
          :aria-label="t('sudoku.undo')"
          :disabled="!canUndo"
          @click="undo"
        >
          <Undo2 :size="20" />
        </button>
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
      <SudokuGrid
        ref="grid"
        :position
        :selection="[cursor]"
        :cursor
        @pick="(cell) => (pick(cell, 'only'), (justTyped = undefined))"
      />
    </template>
    <div class="row ways">
      <button class="button compact grow" @click="pasting = true">
        <ClipboardPaste />{{ t("sudoku.editor.paste") }}
      </button>
      <OpenFile ref="opener" class="button compact grow" :use="load" />
      <button class="button compact grow" @click="type(0)">
        <SkipForward />{{ t("sudoku.editor.blank") }}
      </button>
    </div>
    <DigitPad :digits="position.digits" @press="(digit) => (digit ? type(digit) : erase())" />
    <slot />
  </BoardLayout>

  <AppDialog v-if="pasting" :title="t('sudoku.editor.paste')" @close="pasting = false">
    <label class="field">
      {{ t("sudoku.editor.pasteHint") }}
      <textarea v-model="pasted" class="input" rows="6" spellcheck="false" />
    </label>
    <ProblemNotice :text="readPasted.problem" />
    <button class="button primary" :disabled="readPasted.busy" @click="readPasted.run">
      {{ t("sudoku.editor.read") }}
    </button>
  </AppDialog>
</template>

<style scoped>
.ways {
  gap: 0.25rem;
}
.ways :deep(.button) {
  flex: 1 1 auto;
  padding-inline: 0.5rem;
  white-space: nowrap;
}
@media (max-width: 24rem) {
  .ways :deep(.button svg) {
    display: none;
  }
}
</style>
