<script setup lang="ts">
import { type Figure, stepPainter } from "ninedots-sudoku/paper";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import { Figures } from "../board/figures.ts";
import { PALETTE } from "./palette.ts";

const DIGIT = 5;
const BOX = "M8 8h134v64h-134z";
const paint = stepPainter(PALETTE);
const note = (role: string, x = 75, scale = 1.2) => paint.badge(DIGIT, role, { x, y: 40, scale });
const cell = (x: number, figures: Figure[]): Figure => ({ x, y: 4, scale: 0.72, figures });
const link = (strong: boolean, from = "pattern", to = from) => [
  paint.link("M46 40h58", strong),
  note(from, 24),
  note(to, 126),
];

const SAMPLES: Record<string, Figure[]> = {
  base: [paint.unit(BOX, "base")],
  cover: [paint.unit(BOX, "cover")],
  spot: [cell(39, [paint.spot(0, 0, "pattern")])],
  helper: [cell(39, [paint.spot(0, 0, "helper")])],
  witness: [
    paint.beam("M36 40h84"),
    cell(0, [paint.spot(0, 0, "witness")]),
    paint.cross("M104 24l32 32m0-32l-32 32"),
  ],
  placement: [cell(39, paint.placement(0, 0, DIGIT))],
  pattern: [note("pattern")],
  extra: [note("extra")],
  struck: [note("struck")],
  strong: link(true),
  weak: link(false),
  chain: link(true, "off", "on"),
  colours: [0, 1, 2, 3].map((index) => note(`colour-${index + 1}`, 19 + index * 37, 1)),
  set: [paint.set(BOX, 0), ...paint.setLabel(75, 40, 0)],
};
</script>

<template>
  <AppDialog :title="t('teacher.legend.title')">
    <p class="small">{{ t("teacher.legend.words") }} {{ t("hints.notation") }}</p>
    <ul class="list small">
      <li v-for="(figures, name) in SAMPLES" :key="name">
        <svg viewBox="0 0 150 80" aria-hidden="true"><Figures :figures /></svg>
        {{ t(`teacher.legend.${name}`) }}
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped>
svg {
  width: 4.7rem;
  height: 2.5rem;
  stroke-linejoin: round;
}
</style>
