<script setup lang="ts">
import { conflictsIn, type Position } from "ninedots-sudoku/game";
import { computed, useTemplateRef } from "vue";
import { claimDrag } from "../../shell/gestures.ts";
import { t } from "../../shell/i18n.ts";
import { CELLS } from "../cells.ts";
import GridCell from "./GridCell.vue";
import type { CellMarks } from "./marks.ts";
import type { Pick } from "./selection.ts";

/** Draws a position and reports which cells are picked. It knows no rule of play. */
const {
  position,
  selection = [],
  cursor = 0,
  spotlight = 0,
  marks = [],
  showPeers = true,
  showConflicts = true,
  readonly = false,
} = defineProps<{
  position: Position;
  selection?: readonly number[];
  /** The one cell that the Tab key stops at. */
  cursor?: number;
  spotlight?: number;
  marks?: CellMarks;
  showPeers?: boolean;
  showConflicts?: boolean;
  readonly?: boolean;
}>();
const emit = defineEmits<{ pick: [cell: number, how: Pick]; "focus-cell": [cell: number] }>();

const grid = useTemplateRef("grid");
const rows = CELLS.slice(0, 9).map((row) => CELLS.slice(row * 9, row * 9 + 9));
const conflicts = computed(() => new Set(showConflicts ? conflictsIn(position.digits) : []));
const isPeer = (cell: number) =>
  showPeers && selection.length === 1 && position.shape.peers[selection[0]!]!.includes(cell);

const lines = (places: number[]) => places.map((at) => `M${at} 0V9M0 ${at}H9`).join("");
const thinLines = lines([1, 2, 4, 5, 7, 8]);
const thickLines = lines([3, 6]);

let dragged: number | undefined;

/** With `margin`, only a cell's middle counts, so a shaky tap or a diagonal drag picks no neighbour. */
function cellUnder({ clientX, clientY }: PointerEvent, margin = 0): number | undefined {
  const box = grid.value!.getBoundingClientRect();
  const x = ((clientX - box.left) / box.width) * 9;
  const y = ((clientY - box.top) / box.height) * 9;
  const inside = (at: number) => at >= 0 && at < 9 && Math.abs((at % 1) - 0.5) <= 0.5 - margin;
  return inside(x) && inside(y) ? Math.floor(y) * 9 + Math.floor(x) : undefined;
}

function press(event: PointerEvent): void {
  if (readonly || event.button !== 0) return;
  dragged = cellUnder(event);
  const adding = event.shiftKey || event.ctrlKey || event.metaKey;
  if (dragged !== undefined) emit("pick", dragged, adding ? "toggle" : "only");
}

function drag(event: PointerEvent): void {
  if (event.buttons === 0) dragged = undefined;
  if (dragged === undefined) return;
  const cell = cellUnder(event, 0.17);
  if (cell !== undefined && cell !== dragged) emit("pick", (dragged = cell), "add");
}

/** A screen reader activates a cell with a click that no pointer event comes before. */
function activate(event: MouseEvent, cell: number): void {
  if (!readonly && event.detail === 0 && dragged !== cell) emit("pick", cell, "only");
}

/** Tabbing into the board selects the cell that takes the focus, so that digits go where it shows. */
function enter(event: FocusEvent, cell: number): void {
  const byKeyboard = (event.target as Element).matches(":focus-visible");
  if (byKeyboard && selection.length === 0) emit("focus-cell", cell);
}

defineExpose({
  focus: (cell: number) => grid.value?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus(),
});
</script>

<template>
  <div class="board" :class="{ readonly }">
    <div
      ref="grid"
      class="cells"
      role="grid"
      :aria-label="t('sudoku.board')"
      :aria-multiselectable="!readonly"
      :aria-readonly="readonly"
      @pointerdown="press"
      @pointermove="drag"
      @touchmove="readonly || claimDrag($event)"
    >
      <div v-for="(cells, row) in rows" :key="row" role="row" :style="{ '--row': row }">
        <GridCell
          v-for="cell in cells"
          :key="cell"
          :cell
          :digit="position.digits[cell]!"
          :given="position.givens[cell]! > 0"
          :centre="position.centre[cell]!"
          :corner="position.corner[cell]!"
          :colour="position.colours[cell]!"
          :conflict="conflicts.has(cell)"
          :spotlight
          :mark="marks[cell]"
          :class="{ peer: isPeer(cell) }"
          :aria-selected="readonly ? undefined : selection.includes(cell)"
          :tabindex="readonly ? undefined : cell === cursor ? 0 : -1"
          @click="activate($event, cell)"
          @focus="enter($event, cell)"
        />
      </div>
    </div>
    <svg class="lines" viewBox="0 0 9 9" aria-hidden="true">
      <path :d="thinLines" stroke="var(--line)" />
      <path :d="thickLines" stroke="var(--cell-frame)" stroke-width="2" />
    </svg>
    <slot />
  </div>
</template>

<style scoped>
.board {
  /* Of the width that BoardLayout gives it. Safari has container units only from 16. */
  --percent: calc((var(--board) - 4px) / 100);
  position: relative;
  width: 100%;
  aspect-ratio: 1;
  overflow: hidden;
  border: 2px solid var(--cell-frame);
  border-radius: 0.625rem;
  background: var(--surface);
  user-select: none;
  -webkit-user-select: none;
}
.board:not(.readonly) {
  cursor: pointer;
  touch-action: pinch-zoom;
}
.cells,
.lines {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.cells {
  display: grid;
  grid-template-rows: repeat(9, minmax(0, 1fr));
}
[role="row"] {
  display: grid;
  grid-template-columns: repeat(9, minmax(0, 1fr));
}
.lines {
  pointer-events: none;
}
.lines path {
  vector-effect: non-scaling-stroke;
  shape-rendering: crispEdges;
}
@media print {
  .board {
    --cell-frame: #000;
    --line: #888;
    background: none;
  }
}
</style>
