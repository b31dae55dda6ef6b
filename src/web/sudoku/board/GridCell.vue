<script setup lang="ts">
import { Check, CircleHelp, X } from "@lucide/vue";
import { digitsIn } from "ninedots-sudoku/game";
import { computed, inject } from "vue";
import { columnOf, rowOf } from "../cells.ts";
import DigitSymbol from "./DigitSymbol.vue";
import { INK } from "./ink.ts";
import type { CellMark } from "./marks.ts";
import { paintOf } from "./spots.ts";
import { spokenDigit, useSurroundings } from "./surroundings.ts";

const props = defineProps<{
  cell: number;
  size: number;
  /** Its region, diagonals and cage, in words. */
  rules: string;
  pictures: boolean;
  digit: number;
  given: boolean;
  centre: number;
  corner: number;
  /** Its colours as a string of figures, which is quick to compare. */
  colours: string;
  conflict: boolean;
  /** The digit whose equals stand out, or 0. */
  spotlight: number;
  mark?: CellMark;
}>();

const { t } = useSurroundings();
const ink = inject(INK, () => undefined);

const label = computed(() => {
  const { cell, size, digit, given, centre, corner, colours, conflict, mark, rules } = props;
  const nameOf = (digit: number) => spokenDigit(t, digit, props.pictures);
  const notes = (kind: string, mask: number) =>
    !digit &&
    mask > 0 &&
    t(`sudoku.cell.${kind}`, { digits: digitsIn(mask).map(nameOf).join(" ") });
  return [
    t("sudoku.cell.place", { row: rowOf(cell, size) + 1, column: columnOf(cell, size) + 1 }),
    digit
      ? t(given ? "sudoku.cell.given" : "sudoku.cell.entered", { digit: nameOf(digit) })
      : t("sudoku.cell.empty"),
    notes("centre", centre),
    notes("corner", corner),
    ...[...colours].map((colour) => t(`sudoku.colours.${colour}`)),
    conflict && t("sudoku.cell.conflict"),
    mark && mark !== "missing" && t(`sudoku.cell.${mark}`),
    rules,
  ]
    .filter(Boolean)
    .join(", ");
});

function keypadPlace(digit: number): string {
  const columns = Math.ceil(Math.sqrt(props.size));
  return `${Math.ceil(digit / columns)} / ${((digit - 1) % columns) + 1}`;
}
const rimPlace = (digit: number) =>
  digit <= 5 ? `1 / ${digit}` : `3 / ${digit - (digit < 8 ? 5 : 4)}`;
</script>

<template>
  <div
    class="cell"
    role="gridcell"
    :class="[
      mark,
      {
        given,
        conflict,
        pictures,
        same: digit > 0 && digit === spotlight,
      },
    ]"
    :style="colours ? { background: paintOf([...colours].map(Number)) } : undefined"
    :data-cell="cell"
    :aria-label="label"
    :aria-readonly="given"
    :aria-invalid="conflict || mark === 'wrong' || mark === 'astray'"
  >
    <span
      v-if="digit"
      class="digit"
      :style="{ color: conflict ? undefined : ink(cell, 'digit', digit) }"
      ><DigitSymbol :digit :picture="pictures"
    /></span>
    <template v-else>
      <span v-if="centre" class="notes" :class="corner ? 'line' : 'keypad'">
        <span
          v-for="note in digitsIn(centre)"
          :key="note"
          :class="{ lit: note === spotlight }"
          :style="{
            gridArea: keypadPlace(note),
            color: note === spotlight ? undefined : ink(cell, 'centre', note),
          }"
          ><DigitSymbol :digit="note" :picture="pictures"
        /></span>
      </span>
      <span v-if="corner" class="notes" :class="size > 9 ? 'wide-rim' : 'rim'">
        <span
          v-for="note in digitsIn(corner)"
          :key="note"
          :class="{ lit: note === spotlight }"
          :style="{
            gridArea: rimPlace(note),
            color: note === spotlight ? undefined : ink(cell, 'corner', note),
          }"
          ><DigitSymbol :digit="note" :picture="pictures"
        /></span>
      </span>
    </template>
    <Check v-if="mark === 'right'" class="sign" :stroke-width="4" />
    <X v-else-if="mark === 'wrong'" class="sign" :stroke-width="4" />
    <CircleHelp v-else-if="mark === 'astray'" class="sign" :stroke-width="2.5" />
  </div>
</template>

<style scoped>
.cell {
  position: relative;
  display: grid;
  place-items: center;
  color: var(--accent);
  font-size: calc(6.9 * var(--percent));
  font-weight: 600;
  line-height: 1;
  outline: none;
}
.given {
  color: var(--ink);
  font-weight: 800;
}
/* A picture has no weight or colour to tell a given by, so a given has a frame. */
.pictures.given .digit {
  border-radius: 22%;
  background: var(--line-strong);
  box-shadow: 0 0 0 calc(0.3 * var(--percent)) var(--line-strong);
}
.pictures .digit {
  display: grid;
}
.caged .digit {
  padding-top: 12%;
  font-size: 0.86em;
}
.peer {
  background: var(--cell-peer);
}
.same {
  background: var(--cell-same);
}
[aria-selected="true"] {
  background: var(--cell-selected);
  box-shadow: inset 0 0 0 max(2.5px, 0.6 * var(--percent)) var(--accent);
}
.cell:focus-visible {
  outline: 2px solid var(--ink);
  outline-offset: -3px;
}
.right {
  color: var(--good);
}
.revealed {
  color: var(--muted);
}
.conflict,
.wrong {
  background: var(--bad-soft);
  color: var(--bad);
}
/* A ring as well as the red, for eyes that cannot tell it. */
.conflict::after,
.missing::after {
  content: "";
  position: absolute;
  inset: 11%;
  border: max(1.5px, 0.35 * var(--percent)) solid;
  border-radius: 50%;
}
.missing::after {
  border-style: dashed;
  border-radius: 20%;
  color: var(--line-strong);
}
/* It shakes its head, and stays a little askew. */
.astray {
  color: var(--hue-orange);
}
.astray .digit {
  rotate: -12deg;
  animation: shake 0.5s ease-in-out;
}
.astray .sign {
  width: 30%;
  height: 30%;
  border-radius: 50%;
  background: var(--surface);
}
@keyframes shake {
  25%,
  75% {
    rotate: 12deg;
  }
  50% {
    rotate: -12deg;
  }
}
.differs {
  background: var(--gold-soft);
}
.sign {
  position: absolute;
  top: 6%;
  right: 5%;
  width: 26%;
  height: 26%;
}

.notes {
  position: absolute;
  inset: var(--note-inset);
  display: grid;
  color: var(--muted);
  font-size: calc(3.05 * var(--note-scale) * var(--percent));
  font-weight: 700;
}
.notes > span {
  display: grid;
  place-items: center;
  border-radius: 25%;
}
.keypad {
  grid-template: repeat(var(--note-rows), minmax(0, 1fr)) / repeat(
      var(--note-columns),
      minmax(0, 1fr)
    );
}
/* Sixteen digits have no room for a place each, so they queue along the top. */
.wide-rim {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  color: var(--accent);
}
.rim {
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
  color: var(--accent);
  font-size: calc(2.8 * var(--note-scale) * var(--percent));
}
.line {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  align-items: center;
  justify-content: center;
  font-size: calc(2.8 * var(--note-scale) * var(--percent));
}
.line:has(:nth-child(7)) {
  font-size: calc(1.9 * var(--percent));
}
[aria-selected="true"] .notes {
  color: var(--ink);
}
.notes .lit {
  background: var(--accent);
  color: var(--on-accent);
}

@media (forced-colors: active) {
  [aria-selected="true"] {
    outline: 3px solid Highlight;
    outline-offset: -3px;
  }
}
@media print {
  .cell,
  .notes,
  .notes .lit {
    background: none !important;
    box-shadow: none;
    color: #000;
  }
}
</style>
