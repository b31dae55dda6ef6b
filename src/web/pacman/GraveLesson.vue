<script setup lang="ts">
// Shows, as a strip of pictures, what a grave's countdown leads to.
import { TICKS_PER_SECOND } from "ninedots-pacman";
import { onMounted, useTemplateRef } from "vue";
import { t } from "../shell/i18n.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import { label } from "./draw/pen.ts";
import { drawGrave, drawRisingGhost } from "./draw/sprites.ts";

const PIXELS_A_TILE = 72;
const [WIDTH, HEIGHT, STEP] = [8.4, 1.6, 2.2];
const canvas = useTemplateRef("canvas");

onMounted(() => {
  const pen = canvas.value!.getContext("2d")!;
  pen.scale(PIXELS_A_TILE, PIXELS_A_TILE);
  pen.translate(0.9, HEIGHT / 2);
  for (const seconds of [3, 2, 1]) {
    drawGrave(pen, { ghost: 0, countdown: seconds * TICKS_PER_SECOND });
    label(pen, "›", "#fff", STEP / 2, 0, 0.9);
    pen.translate(STEP, 0);
  }
  pen.scale(1.15, 1.15);
  drawRisingGhost(pen, { ghost: 0, countdown: 0 });
});
</script>

<template>
  <div class="lesson">
    <div>
      <canvas
        ref="canvas"
        :width="WIDTH * PIXELS_A_TILE"
        :height="HEIGHT * PIXELS_A_TILE"
        aria-hidden="true"
      />
      <p>{{ t("pacman.graveLesson") }}</p>
    </div>
    <ReadAloud :text="t('pacman.graveLesson')" />
  </div>
</template>

<style scoped>
.lesson {
  position: absolute;
  top: 2%;
  left: 50%;
  display: flex;
  align-items: center;
  width: max-content;
  max-width: 94%;
  padding: 0.25rem 0.75rem 0.375rem;
  border-radius: var(--radius-small);
  background: rgb(11 12 28 / 90%);
  color: #fff;
  font-size: 0.875rem;
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  translate: -50% 0;
}
canvas {
  display: block;
  width: min(11rem, 30dvh);
  margin-inline: auto;
}
</style>
