<script setup lang="ts">
// The rules and keys of a Sudoku, as far as the player's board has them.
import { CLASSIC, type Shape } from "ninedots-sudoku/game";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import KeyList from "../shell/KeyList.vue";
import { figureOf } from "./board/glyphs.ts";
import { showsPictures } from "./board/symbols.ts";
import type { Tool } from "./play/boards.ts";

const { shape = CLASSIC, has = () => true } = defineProps<{
  shape?: Shape;
  has?: (tool: Tool) => boolean;
}>();
const { size, jigsaw, rules } = shape;

const points = [
  // What is said of regions takes the place of what is said of boxes.
  ...new Set([
    jigsaw ? "regions" : size === 9 ? "goal" : showsPictures(shape) ? "pictured" : "sized",
    // Clues and drawings are explained beside the board.
    ...rules.map(({ name }) => name).filter((name) => name !== "clues" && name !== "drawn"),
  ]),
  ...(size > 9 ? ["zoom"] : []),
  "enter",
  ...(["counts", "centre", "corner", "several", "draw"] as const).filter(has),
  ...(has("clock") ? ["ranking"] : []),
];

/** They load when the first is asked for. */
const hasTexts = () => t("guide.enter") !== "";

const digits = `1–${figureOf(size)}`;
const keys = {
  digits: [digits],
  ...(has("centre") && { centre: [`Shift + ${digits}`] }),
  ...(has("candidates") && { corner: [`Ctrl + 1–${Math.min(9, size)}`, `Alt + ${digits}`] }),
  // From 12 × 12, C is a digit.
  ...(has("centre") && { modes: size > 11 ? ["Z", "X", "V"] : ["Z", "X", "C", "V"] }),
  move: ["← ↑ → ↓"],
  erase: ["0", "Delete"],
  undo: ["Ctrl + Z", "Ctrl + Y"],
  ...(has("hint") && { hint: ["H"] }),
  ...(has("clock") && { pause: ["P"] }),
};
</script>

<template>
  <AppDialog v-if="hasTexts()" :title="t('shell.howToPlay')">
    <ul class="bullets">
      <li v-for="point in points" :key="point">
        {{ t(`guide.${point}`, { last: figureOf(size) }) }}
      </li>
    </ul>
    <KeyList :keys :meaning-of="(name) => t(`guide.keys.${name}`)" />
  </AppDialog>
</template>
