<script setup lang="ts">
import type { Position } from "ninedots-sudoku/game";
import { CELL, ontoNote, partsOf } from "ninedots-sudoku/paper";
import type { Step } from "ninedots-sudoku/variants";
import { computed } from "vue";
import DigitPicture from "../board/DigitPicture.vue";
import { figureOf, showsPictures } from "../board/symbols.ts";
import NoteBadge from "./NoteBadge.vue";
import { cellOf, type Stage } from "./steps.ts";

/** Lies over the board. All that it shows is also said in words. */
const { step, stage, board } = defineProps<{ step: Step; stage: Stage; board: Position }>();
const { shape } = board;
const pictures = computed(() => showsPictures(shape));
const parts = computed(() => partsOf(step, shape, board.digits, stage === "step"));
</script>

<template>
  <svg
    class="drawing"
    :viewBox="`0 0 ${shape.size * CELL} ${shape.size * CELL}`"
    aria-hidden="true"
  >
    <path v-for="({ d, role }, index) in parts.units" :key="index" :d class="unit" :class="role" />
    <rect
      v-for="({ row, col, role }, index) in parts.cells"
      :key="index"
      :x="col * CELL + 6"
      :y="row * CELL + 6"
      :width="CELL - 12"
      :height="CELL - 12"
      :rx="role === 'witness' ? CELL / 2 : 12"
      class="spot"
      :class="role"
    />
    <template v-if="stage === 'step'">
      <path class="beam" :d="parts.beams" />
      <path v-for="d in parts.crosses" :key="d" class="cross" :d />
      <g v-for="set in parts.sets" :key="set.name" class="set" :class="set.colour">
        <path :d="set.outline" />
        <g v-for="corner in set.corners" :key="`${corner}`" :transform="`translate(${corner})`">
          <rect x="-13" y="-13" width="26" height="26" rx="6" />
          <text y="8.5">{{ set.name }}</text>
        </g>
      </g>
      <path class="band" :d="parts.bands" />
      <template v-for="({ curve, head, strong }, index) in parts.links" :key="index">
        <path :d="curve" class="link" :class="{ weak: !strong }" />
        <path v-if="head" :d="head" class="head" />
      </template>
      <NoteBadge
        v-for="(note, index) in parts.notes"
        :key="index"
        :transform="ontoNote(note, shape)"
        :digit="note.digit"
        :role="note.role"
        :picture="pictures"
      />
      <template v-for="placed in step.placements" :key="cellOf(placed, shape.size)">
        <NoteBadge
          v-if="parts.placesInNotes"
          :transform="ontoNote(placed, shape)"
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
