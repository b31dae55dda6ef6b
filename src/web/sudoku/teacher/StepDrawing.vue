<script setup lang="ts">
import type { Candidate } from "ninedots-sudoku";
import { CLASSIC, type Shape } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import { computed, useId } from "vue";
import DigitPicture from "../board/DigitPicture.vue";
import { notesGrid } from "../board/notes-grid.ts";
import { figureOf, showsPictures } from "../board/symbols.ts";
import { areaOf, CELL, curveOf, NOTE_RADIUS, pointOf } from "./geometry.ts";
import { cellOf, needsCandidates, type Stage } from "./steps.ts";

/** Lies over the board. All that it shows is also said in words. */
const { step, stage, shape = CLASSIC } = defineProps<{ step: Step; stage: Stage; shape?: Shape }>();
const pictures = computed(() => showsPictures(shape));
const cellAt = (place: Candidate) => cellOf(place, shape.size);

function onNote(note: Candidate): string {
  const { x, y } = pointOf(note, shape);
  return `translate(${x} ${y}) scale(${notesGrid(shape).scale})`;
}
const arrow = useId();

const whole = computed(() => stage === "step");
const units = computed(() =>
  whole.value ? step.units : step.units.filter(({ role }) => role === "base"),
);
const cells = computed(() => {
  if (whole.value) return step.cells;
  if (units.value.length > 0) return [];
  const pivots = step.cells.filter(({ role }) => role === "pivot");
  return pivots.length > 0 ? pivots : step.cells.filter(({ role }) => role !== "witness");
});

/** A candidate with several roles is drawn once, in the last of them. */
const notes = computed(() => {
  const all = [
    ...step.candidates,
    ...step.eliminations.map((mark) => ({ ...mark, role: "struck" })),
  ];
  const shown = needsCandidates(step) ? all : [];
  return [...new Map(shown.map((note) => [cellAt(note) * 17 + note.digit, note])).values()];
});
/** Within one cell there is no room for an arrow, and the marked notes say it already. */
const links = computed(() =>
  step.links.filter(({ from, to }) => new Set([...from, ...to].map(cellAt)).size > 1),
);
/** A large digit would cover the notes that a chain runs through, so there the note itself is marked. */
const placesInNotes = computed(() => step.links.length > 0);
</script>

<template>
  <svg
    class="drawing"
    :viewBox="`0 0 ${shape.size * CELL} ${shape.size * CELL}`"
    aria-hidden="true"
  >
    <marker
      :id="arrow"
      viewBox="0 0 6 6"
      refX="5"
      refY="3"
      markerWidth="4"
      markerHeight="4"
      orient="auto"
    >
      <path d="M0 0L6 3L0 6z" class="head" />
    </marker>
    <path
      v-for="(unit, index) in units"
      :key="index"
      :d="areaOf(unit, shape)"
      class="unit"
      :class="unit.role"
    />
    <rect
      v-for="({ row, col, role }, index) in cells"
      :key="index"
      :x="col * CELL + 6"
      :y="row * CELL + 6"
      :width="CELL - 12"
      :height="CELL - 12"
      :rx="role === 'witness' ? CELL / 2 : 12"
      class="spot"
      :class="role"
    />
    <template v-if="whole">
      <path
        v-for="(link, index) in links"
        :key="index"
        :d="curveOf(link, shape)"
        class="link"
        :class="{ weak: !link.strong }"
        :marker-end="step.chains.length > 0 ? `url(#${arrow})` : undefined"
      />
      <g
        v-for="(note, index) in notes"
        :key="index"
        :transform="onNote(note)"
        class="note"
        :class="note.role"
      >
        <circle :r="NOTE_RADIUS" />
        <DigitPicture v-if="pictures" :digit="note.digit" x="-13" y="-13" :size="26" />
        <text v-else y="9.5">{{ figureOf(note.digit) }}</text>
        <path v-if="note.role === 'struck' || note.role === 'blocked'" d="M-14 14L14-14" />
      </g>
      <template v-for="placed in step.placements" :key="cellAt(placed)">
        <g v-if="placesInNotes" :transform="onNote(placed)" class="note placed">
          <circle :r="NOTE_RADIUS + 4" />
          <text y="9.5">{{ figureOf(placed.digit) }}</text>
        </g>
        <g
          v-else
          :transform="`translate(${placed.col * CELL} ${placed.row * CELL})`"
          class="placement"
        >
          <rect x="4" y="4" :width="CELL - 8" :height="CELL - 8" rx="12" />
          <DigitPicture v-if="pictures" :digit="placed.digit" x="11" y="11" :size="78" />
          <text v-else :x="CELL / 2" y="72">{{ figureOf(placed.digit) }}</text>
        </g>
      </template>
    </template>
  </svg>
</template>

<style scoped>
.drawing {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  font-size: 27px;
  font-weight: 800;
  text-anchor: middle;
  pointer-events: none;
}
.unit,
.spot {
  fill: currentColor;
  fill-opacity: 0.12;
  stroke: currentColor;
  stroke-width: 5;
  stroke-linejoin: round;
  color: #e8a200;
}
.unit:is(.cover, .target) {
  fill-opacity: 0.07;
  stroke-dasharray: 14 10;
  stroke-width: 3;
  color: var(--accent);
}
.spot {
  stroke-width: 3;
  color: var(--accent);
}
.spot:is(.pivot, .witness) {
  stroke-width: 6;
}
.spot:is(.extra, .helper) {
  stroke-dasharray: 10 8;
  color: var(--good);
}
.link {
  fill: none;
  stroke: var(--ink);
  stroke-opacity: 0.8;
  stroke-width: 4.5;
}
.link.weak {
  stroke-dasharray: 9 8;
  stroke-width: 3.5;
}
.head {
  fill: var(--ink);
}
.note {
  color: var(--accent);
}
.note circle {
  fill: currentColor;
  stroke: currentColor;
  stroke-width: 2.5;
}
.note text {
  fill: var(--on-accent);
}
.note path {
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 3.5;
}
.note:is(.on, .extra, .placed) {
  color: var(--good);
}
.note:is(.struck, .blocked) {
  color: var(--bad);
}
.note:is(.off, .struck, .blocked) circle {
  fill: var(--surface);
}
.note:is(.off, .struck, .blocked) text {
  fill: currentColor;
}
.placement rect {
  fill: var(--good);
}
.placement text {
  fill: var(--on-accent);
  font-size: 62px;
}
</style>
