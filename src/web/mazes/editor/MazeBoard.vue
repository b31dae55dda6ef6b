<script setup lang="ts">
import { MAZE_HEIGHT, MAZE_WIDTH } from "ninedots-pacman";
import { computed, ref } from "vue";
import { lookOf } from "../../pacman/draw/looks.ts";
import { wallPath } from "../../pacman/draw/maze.ts";
import { claimDrag } from "../../shell/gestures.ts";
import { t } from "../../shell/i18n.ts";
import { MARKS, type Place, placeOf, strokeBetween, TOOLS } from "./drawing.ts";
import TileMark from "./TileMark.vue";

const { rows, faulty, mirror } = defineProps<{
  rows: string[];
  faulty: number[];
  mirror: boolean;
}>();
const emit = defineEmits<{ begin: [place: Place, erasing: boolean]; extend: [places: Place[]] }>();

const LOOK = lookOf(2);
const STEPS: Record<string, Place> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const GRID = [
  ...Array.from({ length: MAZE_WIDTH - 1 }, (_, x) => `M${x + 0.5}-.5v${MAZE_HEIGHT}`),
  ...Array.from({ length: MAZE_HEIGHT - 1 }, (_, y) => `M-.5 ${y + 0.5}h${MAZE_WIDTH}`),
].join("");

const walls = computed(() => wallPath(rows));
const cursor = ref<Place>([1, 1]);
const told = computed(() => {
  const [x, y] = cursor.value;
  const tool = TOOLS.find((one) => MARKS[one] === rows[y]![x]) ?? "path";
  return t("mazes.editor.place", { row: y + 1, column: x + 1, what: t(`mazes.tools.${tool}`) });
});
let finger: number | undefined;

const within = ([x, y]: Place): Place => [
  Math.max(0, Math.min(MAZE_WIDTH - 1, x)),
  Math.max(0, Math.min(MAZE_HEIGHT - 1, y)),
];

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Place {
  const toTiles = (currentTarget as SVGSVGElement).getScreenCTM()!.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toTiles);
  return [x, y];
}

function press(event: PointerEvent): void {
  const place = pointOf(event).map(Math.round) as Place;
  if (!event.isPrimary || rows[place[1]]?.[place[0]] === undefined) return;
  (event.currentTarget as Element).setPointerCapture((finger = event.pointerId));
  emit("begin", (cursor.value = within(place)), event.button === 2);
}

/** A finger that wobbles keeps its line: it must go well into the next tile to count. */
function drag(event: PointerEvent): void {
  if (event.pointerId !== finger) return;
  const from = cursor.value;
  const place = pointOf(event).map((at, axis) =>
    Math.abs(at - from[axis]!) < 0.8 ? from[axis] : Math.round(at),
  );
  emit("extend", strokeBetween(from, (cursor.value = within(place as Place))));
}

function key(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  if (step) cursor.value = within([cursor.value[0] + step[0], cursor.value[1] + step[1]]);
  if (!step || event.shiftKey) emit("begin", cursor.value, false);
}
</script>

<template>
  <div class="board">
    <svg
      :viewBox="`-0.5 -0.5 ${MAZE_WIDTH} ${MAZE_HEIGHT}`"
      role="application"
      tabindex="0"
      :aria-label="t('mazes.editor.board')"
      @pointerdown="press"
      @pointermove="drag"
      @lostpointercapture="finger = undefined"
      @touchmove="claimDrag"
      @contextmenu.prevent
      @keydown="key"
    >
      <rect
        x="-0.5"
        y="-0.5"
        :width="MAZE_WIDTH"
        :height="MAZE_HEIGHT"
        rx="0.5"
        :fill="LOOK.floor"
      />
      <path :d="walls" :stroke="LOOK.edge" stroke-width="0.8" />
      <path :d="walls" :stroke="LOOK.wall" :fill="LOOK.wall" stroke-width="0.64" />
      <path :d="GRID" stroke="#fff" stroke-opacity="0.11" stroke-width="0.04" />
      <path
        v-if="mirror"
        :d="`M${(MAZE_WIDTH - 1) / 2}-.3v${MAZE_HEIGHT - 0.4}`"
        stroke="#ffc233"
        stroke-opacity="0.6"
        stroke-width="0.06"
        stroke-dasharray="0.25 0.25"
      />
      <template v-for="(row, y) in rows" :key="y">
        <template v-for="(mark, x) in [...row]" :key="x">
          <TileMark v-if="mark !== '#' && mark !== ' '" :mark :transform="`translate(${x} ${y})`" />
        </template>
      </template>
      <rect
        v-for="tile in faulty"
        :key="tile"
        class="fault"
        :x="placeOf(tile)[0] - 0.45"
        :y="placeOf(tile)[1] - 0.45"
        width="0.9"
        height="0.9"
        rx="0.2"
      />
      <rect
        class="cursor"
        :x="cursor[0] - 0.5"
        :y="cursor[1] - 0.5"
        width="1"
        height="1"
        rx="0.2"
      />
    </svg>
    <p class="visually-hidden" aria-live="polite">{{ told }}</p>
  </div>
</template>

<style scoped>
.board {
  position: relative;
}
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  outline: none;
  cursor: crosshair;
  stroke-linecap: round;
  stroke-linejoin: round;
  touch-action: none;
}
.fault {
  fill: rgb(255 70 90 / 35%);
  stroke: #ff6b7a;
  stroke-width: 0.1;
}
.cursor {
  fill: none;
  stroke-width: 0.14;
}
svg:focus-visible .cursor {
  stroke: #fff;
}
</style>
