<script setup lang="ts">
import { t } from "../shell/i18n.ts";

/** The straightened grid. Where it is too small to read, it zooms in on a doubtful cell that is chosen. */
const { size } = defineProps<{ src: string; size: number; cursor: number; doubtful: number[] }>();
const emit = defineEmits<{ pick: [cell: number] }>();

const placeOf = (cell: number) => ({ x: cell % size, y: Math.floor(cell / size) });
const originOf = (cell: number) =>
  Object.values(placeOf(cell))
    .map((line) => `${(100 * line) / (size - 1)}%`)
    .join(" ");

function press({ clientX, clientY, currentTarget }: MouseEvent): void {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  const line = (offset: number) =>
    Math.max(0, Math.min(size - 1, Math.floor((offset / width) * size)));
  emit("pick", line(clientY - top) * size + line(clientX - left));
}
</script>

<template>
  <div class="straight">
    <svg
      :viewBox="`0 0 ${size} ${size}`"
      role="img"
      :aria-label="t('scan.picture')"
      :class="{ near: doubtful.includes(cursor) }"
      :style="{ transformOrigin: originOf(cursor) }"
      @click="press"
    >
      <image :href="src" :width="size" :height="size" />
      <rect v-for="cell in doubtful" :key="cell" v-bind="placeOf(cell)" width="1" height="1" />
      <rect v-bind="placeOf(cursor)" width="1" height="1" class="cursor" />
    </svg>
  </div>
</template>

<style scoped>
.straight {
  overflow: hidden;
  border: 2px solid var(--cell-frame);
  border-radius: 0.625rem;
}
svg {
  display: block;
  width: 100%;
  cursor: pointer;
}
rect {
  fill: none;
  stroke: var(--gold);
  stroke-width: 0.07;
}
.cursor {
  stroke: #6a6df0;
}
@media (max-width: 40rem) {
  .near {
    transform: scale(2.25);
  }
}
@media (prefers-reduced-motion: no-preference) {
  svg {
    transition:
      transform 0.2s,
      transform-origin 0.2s;
  }
}
</style>
