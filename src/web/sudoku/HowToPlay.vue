<script setup lang="ts">
import { CLASSIC, type Shape } from "ninedots-sudoku/game";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import KeyList from "../shell/KeyList.vue";
import { figureOf } from "./board/symbols.ts";

const { shape = CLASSIC } = defineProps<{ shape?: Shape }>();
const { size, jigsaw, rules } = shape;

const points = [
  // What is said of regions takes the place of what is said of boxes.
  ...new Set([
    jigsaw ? "regions" : size === 9 ? "goal" : "sized",
    ...rules.map(({ name }) => name),
  ]),
  ...(size > 9 ? ["zoom"] : []),
  ...["enter", "notes", "several", "ranking"],
];

const digits = `1–${figureOf(size)}`;
const keys = {
  digits: [digits],
  centre: [`Shift + ${digits}`],
  corner: [`Ctrl + 1–${Math.min(9, size)}`, `Alt + ${digits}`],
  // On a 16 × 16, C is a digit.
  modes: size > 9 ? ["Z", "X", "V"] : ["Z", "X", "C", "V"],
  move: ["← ↑ → ↓"],
  erase: ["0", "Delete"],
  undo: ["Ctrl + Z", "Ctrl + Y"],
  hint: ["H"],
  pause: ["P"],
};
</script>

<template>
  <AppDialog :title="t('shell.howToPlay')">
    <ul class="bullets">
      <li v-for="point in points" :key="point">
        {{ t(`sudoku.help.${point}`, { last: figureOf(size) }) }}
      </li>
    </ul>
    <KeyList :keys :meaning-of="(name) => t(`sudoku.keys.${name}`)" />
  </AppDialog>
</template>
