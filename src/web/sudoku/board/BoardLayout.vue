<script setup lang="ts">
import { ref, watch } from "vue";

const DOUBLE_TAP_MS = 350;

/** `showing` changes whenever other controls take the place of those beside the board. */
const props = defineProps<{ showing?: string }>();

// The second half of a double tap was meant for the button that has just gone.
const settling = ref(false);
watch(
  () => props.showing,
  (_now, _before, onCleanup) => {
    settling.value = true;
    const timer = setTimeout(() => (settling.value = false), DOUBLE_TAP_MS);
    onCleanup(() => clearTimeout(timer));
  },
);
</script>

<template>
  <div class="board-layout">
    <div class="bar"><slot name="bar" /></div>
    <div class="grid"><slot name="board" /></div>
    <div class="side screen-only" :class="{ settling }"><slot /></div>
  </div>
</template>

<style scoped>
/* The board is as large as it can be while the controls still fit: under it, or beside it. */
.board-layout {
  --free-height: calc(100dvh - env(safe-area-inset-top) - env(safe-area-inset-bottom));
  --board: max(
    15rem,
    min(100vw - 0.75rem, var(--free-height) - 16.5rem - var(--more-controls, 0rem))
  );
  display: grid;
  grid-template: "bar" auto "grid" auto "side" 1fr / minmax(0, max(var(--board), min(100%, 22rem)));
  justify-content: center;
  min-height: var(--free-height);
  padding: 0 0.375rem 0.5rem;
}
.bar {
  grid-area: bar;
}
.grid {
  grid-area: grid;
  justify-self: center;
  width: min(100%, var(--board));
}
.side {
  display: flex;
  flex-direction: column;
  grid-area: side;
  justify-content: space-evenly;
  gap: 0.375rem;
  padding-top: 0.375rem;
}
.settling {
  pointer-events: none;
}
.side :deep(.pad) {
  flex: 1;
  max-height: 10.5rem;
}

@media screen and (min-aspect-ratio: 5 / 4) {
  .board-layout {
    --board: min(var(--free-height) - 4.5rem, 100vw - 25.5rem, 50rem);
    grid-template: "bar bar" auto "grid side" auto / var(--board) 23rem;
    place-content: center;
    column-gap: 1.5rem;
  }
  .side {
    justify-content: center;
    padding-top: 0;
  }
}
@media screen and (min-aspect-ratio: 5 / 4) and (min-height: 36rem) {
  .side {
    --eraser-place: 1 / -1;
    gap: 0.75rem;
  }
  .side :deep(.pad) {
    --pad-columns: var(--wide-columns, 3);
    max-height: 20rem;
  }
}
@media screen and (min-aspect-ratio: 5 / 4) and (max-height: 30rem) {
  .board-layout {
    --board: min(var(--free-height) - 1rem, 100vw - 19.5rem);
    grid-template: "grid bar" auto "grid side" 1fr / var(--board) 18rem;
    column-gap: 0.5rem;
    padding-top: 0.5rem;
  }
}
@media print {
  .board-layout {
    --board: 15cm;
    min-height: 0;
    padding-top: 2cm;
  }
}
</style>
