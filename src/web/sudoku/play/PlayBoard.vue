<script setup lang="ts">
// The screen on which a Sudoku is played, alone or in a room: its board, hint, pad and keys.
import { ZoomIn, ZoomOut } from "@lucide/vue";
import { isSolved, type BoardState } from "ninedots-sudoku/game";
import { computed, defineAsyncComponent, h, onScopeDispose, ref } from "vue";
import { useSlots, useTemplateRef, watch } from "vue";
import { loadTexts, t } from "../../shell/i18n.ts";
import { toast, withdrawToast } from "../../shell/toasts.ts";
import BoardLayout from "../board/BoardLayout.vue";
import DigitPad from "../board/DigitPad.vue";
import SudokuGrid from "../board/SudokuGrid.vue";
import { showsPictures } from "../board/symbols.ts";
import { useBoardKeys } from "../board/use-keys.ts";
import { HintPanel, StepDrawing } from "./hint-parts.ts";
import { options } from "./options.ts";
import ToolRow from "./ToolRow.vue";
import type { Checks } from "./use-checks.ts";
import type { useHint } from "./use-hint.ts";
import type { useInput } from "./use-input.ts";
import type { BoardView } from "./use-solution-view.ts";
import type { Tools } from "./use-tools.ts";

const CageHelper = defineAsyncComponent(() => import("./CageHelper.vue"));
const PuzzleRules = defineAsyncComponent(
  async () => (await Promise.all([import("../rules/PuzzleRules.vue"), loadTexts("clues")]))[0],
);

const { position, input, hint, tools, checks, view, over, paused } = defineProps<{
  position: BoardState;
  input: ReturnType<typeof useInput>;
  hint: ReturnType<typeof useHint>;
  tools: Tools;
  checks: Checks;
  canUndo: boolean;
  canRedo: boolean;
  /** What the board shows in place of the position or a hint. */
  view?: BoardView;
  over?: boolean;
  paused?: boolean;
  /** Under which crossed-out combinations are kept. */
  gameId: string;
  /** Changes when something else covers or replaces the controls. */
  showing?: string;
}>();
const emit = defineEmits<{ pause: [] }>();

const { selection, mode, modes, held, spotlight, pick, press, follow, play } = input;
const { shape } = position;
const grid = useTemplateRef("grid");
const active = computed(() => !over && !paused && !hint.shown.value);
const shown = computed(() => view ?? hint.view.value ?? { position, marks: checks.marks });

function use(tool: "undo" | "redo" | "candidates" | "hint"): void {
  if (tool === "hint") hint.advance();
  else play(tool === "candidates" ? { type: tool } : tool);
}

const hasClues = shape.rules.some(({ name }) => name === "clues" || name === "drawn");
const rulesRows = Number(hasClues) + Number(Boolean(shape.words?.text ?? shape.words?.author));

const CAGE_HELPER_ROWS = 1.4;
/** The rows of controls beyond the usual, for which the board must leave room. */
const slots = useSlots();
const moreRows = computed(
  () =>
    0.9 * rulesRows +
    (shape.cages.length > 0
      ? CAGE_HELPER_ROWS
      : Number(shape.size > 9 || modes.value.includes("draw"))) +
    Number(!!slots.news && modes.value.includes("corner")),
);

const zoomed = ref(false);
/** For the bar, where a 16 × 16 has it. */
function ZoomButton() {
  const button = {
    class: "icon-button",
    "aria-label": t("sudoku.zoom"),
    "aria-pressed": zoomed.value,
  };
  const icon = h(zoomed.value ? ZoomOut : ZoomIn, { size: 20 });
  return (
    shape.size > 9 &&
    h("button", { ...button, onClick: () => (zoomed.value = !zoomed.value) }, icon)
  );
}

useBoardKeys(
  (intent) => {
    if (intent.type === "pause") return void ((paused || tools.has("clock")) && emit("pause"));
    if (over || paused) return;
    if (intent.type === "hint") return void (tools.has("hint") && hint.advance());
    hint.close();
    follow(intent);
    // A screen reader speaks the cell that has the focus.
    if (intent.type === "move") grid.value?.focus(selection.cursor.value);
  },
  () => shape.size,
);

const wrong = () => !over && !position.digits.includes(0) && !isSolved(position.digits, shape);
const tell = (is: boolean) => (is ? toast : withdrawToast)(t("sudoku.fullButWrong"));
watch(
  () => position,
  () => tell(wrong()),
  { immediate: true },
);
onScopeDispose(() => tell(false));
</script>

<template>
  <BoardLayout
    :style="{ '--more-controls': `${2.5 * moreRows}rem` }"
    :showing="[over, showing, hint.shown.value, hint.stage.value].join()"
  >
    <template #bar><slot name="bar" :zoom="ZoomButton" /></template>
    <template #board>
      <SudokuGrid
        ref="grid"
        v-bind="shown"
        :selection="active ? selection.cells.value : []"
        :cursor="selection.cursor.value"
        :spotlight="active ? spotlight : 0"
        :show-peers="options.highlightPeers"
        :show-conflicts="checks.showsConflicts"
        :readonly="over || paused"
        :zoomed="zoomed && active"
        @pick="(cell, how) => (hint.close(), pick(cell, how))"
        @focus-cell="selection.pick($event, 'only')"
      >
        <StepDrawing v-if="hint.drawing.value && !paused" v-bind="hint.drawing.value" />
        <slot v-else name="board" :active />
      </SudokuGrid>
      <PuzzleRules v-if="hasClues || shape.words" :shape printed />
    </template>

    <slot v-if="over" name="outcome" />
    <HintPanel
      v-else-if="hint.shown.value && !paused"
      :hint="hint.hint.value"
      :stage="hint.stage.value"
      :shape
      @advance="hint.advance"
      @name="hint.name"
      @close="hint.close"
    />
    <div v-else class="controls" :inert="paused">
      <PuzzleRules v-if="rulesRows > 0" :shape />
      <slot name="news" />
      <CageHelper
        v-if="shape.cages.length > 0 && mode !== 'draw'"
        :game-id
        :position="shown.position"
        :selection="selection.cells.value"
      />
      <ToolRow
        v-model="mode"
        v-bind="{ tools, checks, modes, canUndo, canRedo }"
        :automatic="position.automatic"
        @use="use"
      />
      <slot name="pen" />
      <DigitPad
        :digits="position.digits"
        :mode
        :pictures="showsPictures(shape)"
        :counts="tools.has('counts')"
        :held="options.digitFirst ? (held ?? -1) : tools.board === 'simple' ? held : undefined"
        @press="press"
      />
    </div>
  </BoardLayout>
</template>

<style scoped>
.controls {
  display: contents;
}
</style>
