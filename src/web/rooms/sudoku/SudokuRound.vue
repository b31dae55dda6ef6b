<script setup lang="ts">
import { Lightbulb, Undo2, ZoomIn, ZoomOut } from "@lucide/vue";
import { isSolved } from "ninedots-sudoku/game";
import { computed, onScopeDispose, ref, shallowRef, useTemplateRef, watch } from "vue";
import { t } from "../../shell/i18n.ts";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import { toast, withdrawToast } from "../../shell/toasts.ts";
import BoardLayout from "../../sudoku/board/BoardLayout.vue";
import DigitPad from "../../sudoku/board/DigitPad.vue";
import SudokuGrid from "../../sudoku/board/SudokuGrid.vue";
import { showsPictures } from "../../sudoku/board/symbols.ts";
import { useBoardKeys } from "../../sudoku/board/use-keys.ts";
import { MODES } from "../../sudoku/keys.ts";
import CageHelper from "../../sudoku/play/CageHelper.vue";
import { HintPanel, StepDrawing } from "../../sudoku/play/hint-parts.ts";
import { options } from "../../sudoku/play/options.ts";
import { useHint } from "../../sudoku/play/use-hint.ts";
import { useInput } from "../../sudoku/play/use-input.ts";
import RoomBar from "../round/RoomBar.vue";
import RaceTrack from "../standings/RaceTrack.vue";
import StandingList from "../standings/StandingList.vue";
import { withOwn } from "../standings/standings.ts";
import { useOvertakes } from "../standings/use-overtakes.ts";
import { useStandings } from "../standings/use-standings.ts";
import { useRoom } from "../use-room.ts";
import { useSignal } from "../use-signal.ts";
import SharedMarks from "./SharedMarks.vue";
import TeamProgress from "./TeamProgress.vue";
import { useBoard } from "./use-board.ts";
import { useInks } from "./use-inks.ts";

const SELECTION_MS = 150;
const MOST_SELECTED = 9;
const WAYS_TO_WRITE = MODES.filter((mode) => mode !== "colour");

const { room, playerId } = useRoom();
const { mode: game, hints } = room.value.round!;
const { puzzle, log, position, stuck, canUndo, play } = useBoard();
const { selection, mode, held, spotlight, pick, press, follow } = useInput(position, play);
const rows = useStandings();
useOvertakes(rows);
const grid = useTemplateRef("grid");
const { shape } = position.value;
const zoomed = ref(false);

const authorOf = game === "together" ? useInks(puzzle, log) : undefined;
if (authorOf) useSignal(SELECTION_MS, () => selection.cells.value.slice(0, MOST_SELECTED));

// A hint is about the board as it was, or another player's next move would take it away.
const hinted = shallowRef(position.value);
const hint = useHint(
  { game: computed(() => ({ puzzle: puzzle.value })), position: hinted, play },
  async () => true,
);
watch([position, hint.shown], ([now, shown]) => shown || (hinted.value = now));

useBoardKeys(
  (intent) => {
    if (intent.type === "hint") return void (hints && hint.advance());
    if (intent.type === "mode" && intent.mode === "colour") return;
    hint.close();
    follow(intent);
    if (intent.type === "move") grid.value?.focus(selection.cursor.value);
  },
  () => shape.size,
);

const wrong = computed(() => {
  const { digits } = position.value;
  return !digits.includes(0) && !isSolved(digits, shape);
});
watch(wrong, (is) => (is ? toast : withdrawToast)(t("sudoku.fullButWrong")), { immediate: true });
onScopeDispose(() => withdrawToast(t("sudoku.fullButWrong")));
</script>

<template>
  <BoardLayout
    :class="{ roomy: shape.size > 9 || shape.cages.length > 0 }"
    :showing="[hint.shown.value, hint.stage.value].join()"
  >
    <template #bar
      ><RoomBar>
        <button
          v-if="shape.size > 9"
          class="icon-button"
          :aria-label="t('sudoku.zoom')"
          :aria-pressed="zoomed"
          @click="zoomed = !zoomed"
        >
          <component :is="zoomed ? ZoomOut : ZoomIn" :size="20" />
        </button> </RoomBar
    ></template>
    <template #board>
      <SudokuGrid
        ref="grid"
        v-bind="hint.view.value ?? { position }"
        :selection="hint.shown.value ? [] : selection.cells.value"
        :cursor="selection.cursor.value"
        :spotlight="hint.shown.value ? 0 : spotlight"
        :show-peers="options.highlightPeers"
        :show-conflicts="options.markConflicts"
        :zoomed="zoomed && !hint.shown.value"
        @pick="(cell, how) => (hint.close(), pick(cell, how))"
        @focus-cell="selection.pick($event, 'only')"
      >
        <StepDrawing v-if="hint.drawing.value" v-bind="hint.drawing.value" />
        <SharedMarks v-else-if="authorOf" :position :author-of :own="playerId" />
      </SudokuGrid>
    </template>

    <HintPanel
      v-if="hint.shown.value"
      :hint="hint.hint.value"
      :stage="hint.stage.value"
      :shape
      @advance="hint.advance"
      @close="hint.close"
    />
    <template v-else>
      <TeamProgress v-if="authorOf" class="tall" />
      <StandingList
        class="tall"
        :rows="withOwn(rows, playerId, authorOf ? 3 : 4)"
        :own="playerId"
      />
      <RaceTrack v-if="game === 'race'" class="low" :rows :own="playerId" />
      <StandingList
        v-else
        class="low team"
        :rows="withOwn(rows, playerId, 3)"
        :own="playerId"
        :columns="3"
      />
      <p v-if="stuck" class="muted small waiting" role="status">{{ t("rooms.movesWait") }}</p>
      <CageHelper
        v-if="shape.cages.length > 0"
        :game-id="`${playerId} ${room.round?.startsAt}`"
        :position
        :selection="selection.cells.value"
      />
      <div class="tools">
        <button
          class="icon-button"
          :aria-label="t('sudoku.undo')"
          :disabled="!canUndo"
          @click="play('undo')"
        >
          <Undo2 />
        </button>
        <SegmentedControl
          v-model="mode"
          class="grow"
          :label="t('sudoku.modes.label')"
          :options="WAYS_TO_WRITE"
          :name-of="(name) => t(`sudoku.modes.${name}`)"
        />
        <button
          v-if="hints"
          class="icon-button"
          :aria-label="t('sudoku.aids.hint')"
          @click="hint.advance"
        >
          <Lightbulb />
        </button>
      </div>
      <DigitPad
        :digits="position.digits"
        :mode
        :pictures="showsPictures(shape)"
        :held="options.digitFirst ? (held ?? -1) : undefined"
        @press="press"
      />
    </template>
  </BoardLayout>
</template>

<style scoped>
.roomy {
  --more-controls: 2.5rem;
}
.tools {
  display: flex;
  gap: 0.25rem;
}
.waiting {
  line-height: 1.1;
  text-align: center;
}
.low.team {
  --gap: 0.25rem;
  font-size: 0.8125rem;
}
.team :deep(.rank) {
  display: none;
}
.tall {
  display: none;
}
/* Where the board leaves room for whole rows. */
@media (min-aspect-ratio: 5 / 4) and (min-height: 42rem),
  (max-aspect-ratio: 1 / 2) and (min-height: 50rem) {
  .tall {
    display: block;
  }
  .low {
    display: none;
  }
}
</style>
