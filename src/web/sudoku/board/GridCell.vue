<script setup lang="ts">
import { Check, CircleHelp, X } from "@lucide/vue";
import { digitsIn } from "ninedots-sudoku/game";
import { computed, h, inject } from "vue";
import { columnOf, rowOf } from "../cells.ts";
import DigitSymbol from "./DigitSymbol.vue";
import { figureOf } from "./glyphs.ts";
import { INK } from "./ink.ts";
import type { CellMark } from "./marks.ts";
import { paintOf } from "./spots.ts";
import { spokenDigit, useSurroundings } from "./surroundings.ts";

export interface CellLook {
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
  mark: CellMark | undefined;
}

/** A tap that only selects leaves `look` the same object, so the label is not worded again. */
const props = defineProps<{
  look: CellLook;
  /** Its digit or note that stands out, or 0. */
  lit: number;
}>();

const { t, Picture } = useSurroundings();
const ink = inject(INK, () => undefined);

const label = computed(() => {
  const { cell, size, digit, given, centre, corner, colours, conflict, mark, rules } = props.look;
  const nameOf = (digit: number) => spokenDigit(t, digit, props.look.pictures);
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

const symbolOf = (digit: number) =>
  props.look.pictures ? h(Picture!, { digit }) : figureOf(digit);

/** A 16 × 16 has a thousand notes, so they are bare elements, which a tap nearby leaves alone. */
function Notes({ kind }: { kind: "centre" | "corner" }) {
  const { look, lit } = props;
  const columns = Math.ceil(Math.sqrt(look.size));
  return digitsIn(look[kind]).map((note) => {
    const place =
      kind === "centre"
        ? `${Math.ceil(note / columns)}/${((note - 1) % columns) + 1}`
        : note <= 5
          ? `1/${note}`
          : `3/${note - (note < 8 ? 5 : 4)}`;
    const colour = (note !== lit && ink(look.cell, kind, note)) || "";
    const style = `grid-area:${place};color:${colour}`;
    return h("span", { key: note, class: note === lit ? "lit" : undefined, style }, symbolOf(note));
  });
}
Notes.props = ["kind"];
</script>

<template>
  <div
    class="cell"
    role="gridcell"
    :class="[
      look.mark,
      {
        given: look.given,
        conflict: look.conflict,
        pictures: look.pictures,
        same: look.digit > 0 && lit,
      },
    ]"
    :style="look.colours ? { background: paintOf([...look.colours].map(Number)) } : undefined"
    :data-cell="look.cell"
    :aria-label="label"
    :aria-readonly="look.given"
    :aria-invalid="look.conflict || look.mark === 'wrong' || look.mark === 'astray'"
  >
    <span
      v-if="look.digit"
      class="digit"
      :style="{ color: look.conflict ? undefined : ink(look.cell, 'digit', look.digit) }"
      ><DigitSymbol :digit="look.digit" :picture="look.pictures"
    /></span>
    <template v-else>
      <span v-if="look.centre" class="notes" :class="look.corner ? 'line' : 'keypad'">
        <Notes kind="centre" />
      </span>
      <span v-if="look.corner" class="notes" :class="look.size > 9 ? 'wide-rim' : 'rim'">
        <Notes kind="corner" />
      </span>
    </template>
    <Check v-if="look.mark === 'right'" class="sign" :stroke-width="4" />
    <X v-else-if="look.mark === 'wrong'" class="sign" :stroke-width="4" />
    <CircleHelp v-else-if="look.mark === 'astray'" class="sign" :stroke-width="2.5" />
  </div>
</template>

<style scoped>
.cell {
  position: relative;
  contain: size;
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
.notes > :deep(span) {
  display: grid;
  place-items: center;
  border-radius: 25%;
}
.keypad {
  /* Spares each tap a walk through all the notes, to paint them and to find what was hit. */
  contain: strict;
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
.notes :deep(.lit) {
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
  .notes :deep(.lit) {
    background: none !important;
    box-shadow: none;
    color: #000;
  }
}
</style>
