<script setup lang="ts">
import { digitsIn, type BoardState } from "ninedots-sudoku/game";
import { computed, shallowReactive } from "vue";
import type { Member } from "../../../contract/room-rules.ts";
import { useInterval } from "../../shell/lifecycle.ts";
import { initialOf, inkOf } from "../seats.ts";
import { useRoom } from "../use-room.ts";
import { REPEAT_MS } from "../use-signal.ts";
import type { useInks } from "./use-inks.ts";

/** Lies over a shared board: the initial of whoever wrote in each cell, and the others' selections. */
const props = defineProps<{
  position: BoardState;
  authorOf: ReturnType<typeof useInks>;
  own?: number;
}>();
const { room, members, on } = useRoom();

const selections = shallowReactive(new Map<number, { cells: number[]; at: number }>());
on({
  signals(signals) {
    for (const [id, ...cells] of signals) selections.set(id, { cells, at: performance.now() });
  },
});
useInterval(REPEAT_MS, () => {
  for (const [id, { at }] of selections)
    if (performance.now() - at > 3 * REPEAT_MS) selections.delete(id);
});

const size = computed(() => props.position.shape.size);
const styleOf = (cell: number, member: Member) => ({
  "--ink-of": inkOf(member),
  translate: `${(cell % size.value) * 100}% ${Math.floor(cell / size.value) * 100}%`,
});

const signed = computed(() => {
  const { digits, centre, corner } = props.position;
  return digits.flatMap((digit, cell) => {
    const kind = centre[cell] ? "centre" : "corner";
    const [note] = digitsIn(centre[cell] || corner[cell]!);
    const author = digit
      ? props.authorOf(cell, "digit", digit)
      : note && props.authorOf(cell, kind, note);
    return author ? [{ cell, author, digit }] : [];
  });
});
const selected = computed(() =>
  (room.value.state === "playing" ? members.value : []).flatMap((member) => {
    const cells = (member.id !== props.own && selections.get(member.id)?.cells) || [];
    return cells
      .filter((cell) => cell < size.value ** 2)
      .map((cell, index) => ({ member, cell, index }));
  }),
);
</script>

<template>
  <div class="marks" :style="{ '--size': size }" aria-hidden="true">
    <span
      v-for="{ cell, author, digit } in signed"
      :key="`${cell} ${digit} ${author.id}`"
      class="signed"
      :class="{ noted: !digit }"
      :style="styleOf(cell, author)"
      ><i>{{ initialOf(author) }}</i></span
    >
    <span
      v-for="{ member, cell, index } in selected"
      :key="`${member.id} ${index}`"
      class="selected"
      :style="styleOf(cell, member)"
      ><i v-if="index === 0">{{ initialOf(member) }}</i></span
    >
  </div>
</template>

<style scoped>
.marks {
  position: absolute;
  inset: 0;
  font-size: calc(var(--board) * var(--zoom) / var(--size) * 0.24);
  font-weight: 900;
  line-height: 1;
  pointer-events: none;
}
span {
  position: absolute;
  top: 0;
  left: 0;
  width: calc(100% / var(--size));
  height: calc(100% / var(--size));
  color: var(--ink-of);
}
i {
  position: absolute;
  font-style: normal;
}
.signed i {
  right: 7%;
  bottom: 5%;
}
.noted i {
  right: 2%;
  bottom: 1%;
  font-size: 0.7em;
}
.signed:not(.noted) {
  animation: land 0.9s ease-out;
}
@keyframes land {
  from {
    box-shadow: inset 0 0 1.2em 0.2em var(--ink-of);
  }
}
.selected {
  border: 0.2em solid;
  border-radius: 0.4em;
  transition: translate 0.15s ease-out;
}
/* On the corner itself, where no note stands. */
.selected i {
  top: -0.75em;
  left: -0.75em;
  width: 1.2em;
  border-radius: 50%;
  background: var(--ink-of);
  color: var(--surface);
  line-height: 1.2;
  text-align: center;
}
</style>
