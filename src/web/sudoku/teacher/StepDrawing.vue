<script setup lang="ts">
import type { Candidate } from "ninedots-sudoku";
import type { Position } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import { computed, useId } from "vue";
import { setName } from "../../../locales/phrases.ts";
import DigitPicture from "../board/DigitPicture.vue";
import { figureOf, showsPictures } from "../board/symbols.ts";
import { areaOf, bandsOf, CELL, curveOf, ontoNote, outlinePath, shutOut } from "./geometry.ts";
import NoteBadge from "./NoteBadge.vue";
import { cellOf, needsCandidates, type Stage } from "./steps.ts";

/** Lies over the board. All that it shows is also said in words. */
const { step, stage, board } = defineProps<{ step: Step; stage: Stage; board: Position }>();
const { shape } = board;
const pictures = computed(() => showsPictures(shape));
const cellAt = (place: Pick<Candidate, "row" | "col">) => cellOf(place, shape.size);

const onNote = (note: Candidate) => ontoNote(note, shape);
const arrow = useId();

const whole = computed(() => stage === "step");
const units = computed(() =>
  whole.value ? step.units : step.units.filter(({ role }) => role === "base"),
);
const cells = computed(() => {
  // Sets have their outlines, and chains and colours their marked notes.
  const isPlain = !step.links[0]?.within && !step.technique.endsWith("colouring");
  const inSets = step.sets?.flatMap((set) => set.cells.map(cellAt)) ?? [];
  const isOutlined = (cell: Step["cells"][number]) =>
    cell.role === "pivot" || (isPlain && !inSets.includes(cellAt(cell)));
  if (whole.value) return step.cells.filter(isOutlined);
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
const isDirected = computed(() => step.chains.length > 0 || step.links[0]?.within !== undefined);
const shut = computed(() => shutOut(step, shape, board.digits));
const sets = computed(() =>
  (step.sets ?? []).map(({ cells }, index) => ({
    name: setName(index),
    colour: `colour-${(index % 4) + 1}`,
    // Sets may share cells, so each outline lies a little further in.
    outline: outlinePath(cells.map(cellAt), shape.size, 0.04 + (index % 2) * 0.03),
    // A label sits on the corner of each cell, as a set's cells need not touch.
    corners: cells.map(({ row, col }) => [Math.max(13, col * CELL), Math.max(13, row * CELL)]),
  })),
);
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
      <path class="beam" :d="shut.beams" />
      <path
        v-for="centre in shut.crosses"
        :key="centre"
        class="cross"
        :d="`M${centre}m-16-16l32 32m0-32l-32 32`"
      />
      <g v-for="set in sets" :key="set.name" class="set" :class="set.colour">
        <path :d="set.outline" />
        <g v-for="corner in set.corners" :key="`${corner}`" :transform="`translate(${corner})`">
          <rect x="-13" y="-13" width="26" height="26" rx="6" />
          <text y="8.5">{{ set.name }}</text>
        </g>
      </g>
      <path class="band" :d="bandsOf(step.links, shape)" />
      <path
        v-for="(link, index) in links"
        :key="index"
        :d="curveOf(link, shape)"
        class="link"
        :class="{ weak: !link.strong }"
        :marker-end="isDirected ? `url(#${arrow})` : undefined"
      />
      <NoteBadge
        v-for="(note, index) in notes"
        :key="index"
        :transform="onNote(note)"
        :digit="note.digit"
        :role="note.role"
        :picture="pictures"
      />
      <template v-for="placed in step.placements" :key="cellAt(placed)">
        <NoteBadge
          v-if="placesInNotes"
          :transform="onNote(placed)"
          :digit="placed.digit"
          role="placed"
        />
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

<style scoped src="./drawing.css"></style>
