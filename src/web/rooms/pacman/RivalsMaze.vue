<script setup lang="ts">
import { MAZE_HEIGHT, MAZE_WIDTH } from "ninedots-pacman";
import { onBeforeUnmount, onMounted, useTemplateRef } from "vue";
import { artOf } from "../../pacman/draw/art.ts";
import { drawMaze } from "../../pacman/draw/maze.ts";
import { t } from "../../shell/i18n.ts";
import { useInterval } from "../../shell/lifecycle.ts";
import { useRoom } from "../use-room.ts";
import type { Rivals } from "./rivals.ts";

const PIXELS = 40;

/** The maze that most racers are in, with all of them. Dots and ghosts are each one's own. */
const { rivals } = defineProps<{ rivals: Rivals }>();
const canvas = useTemplateRef("canvas");
const size = { width: MAZE_WIDTH * PIXELS, height: MAZE_HEIGHT * PIXELS };
const backdrop = document.createElement("canvas");
const inTiles = (pen: CanvasRenderingContext2D) =>
  pen.setTransform(PIXELS, 0, 0, PIXELS, PIXELS / 2, PIXELS / 2);
const setup = useRoom().room.value.setup!;
let [shown, request] = [0, 0];

function chooseMaze(): void {
  const level = rivals.commonestLevel();
  if (level === shown) return;
  shown = level;
  const pen = Object.assign(backdrop, size).getContext("2d")!;
  inTiles(pen);
  drawMaze(pen, artOf(setup, level));
}

function draw(): void {
  request = requestAnimationFrame(draw);
  const pen = canvas.value!.getContext("2d")!;
  pen.resetTransform();
  pen.drawImage(backdrop, 0, 0);
  inTiles(pen);
  rivals.draw(pen, setup, shown, performance.now(), 0.9);
}

chooseMaze();
useInterval(1000, chooseMaze);
onMounted(draw);
onBeforeUnmount(() => cancelAnimationFrame(request));
</script>

<template>
  <canvas ref="canvas" v-bind="size" role="img" :aria-label="t('rooms.modes.pacman.name')" />
</template>

<style scoped>
canvas {
  flex: none;
  justify-self: center;
  max-width: 100%;
  max-height: var(--board);
  border-radius: 0.625em;
}
</style>
