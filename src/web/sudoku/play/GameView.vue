<script setup lang="ts">
import {
  EllipsisVertical,
  Grip,
  Lightbulb,
  ListChecks,
  Pause,
  Play,
  Pointer,
  Redo2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "@lucide/vue";
import { startOf } from "ninedots-sudoku/game";
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { reachable } from "../../offline/api.ts";
import type { GameRecord } from "../../storage/records.ts";
import { formatDuration } from "../../shell/format.ts";
import GameBar from "../../shell/GameBar.vue";
import { t } from "../../shell/i18n.ts";
import { placeOf } from "../../results/places.ts";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import { toast, withdrawToast } from "../../shell/toasts.ts";
import { usePrinting } from "../../shell/use-printing.ts";
import BoardLayout from "../board/BoardLayout.vue";
import DigitPad from "../board/DigitPad.vue";
import SudokuGrid from "../board/SudokuGrid.vue";
import { useBoardKeys } from "../board/use-keys.ts";
import { showsPictures } from "../board/symbols.ts";
import { emptyPuzzle } from "../cells.ts";
import HowToPlay from "../HowToPlay.vue";
import { titleOf } from "../names.ts";
import CageHelper from "./CageHelper.vue";
import GameMenu, { type MenuAction } from "./GameMenu.vue";
import GameOutcome from "./GameOutcome.vue";
import { HintPanel, StepDrawing } from "./hint-parts.ts";
import { options } from "./options.ts";
import OptionsDialog from "./OptionsDialog.vue";
import PenTargets from "./PenTargets.vue";
import PenTools from "./PenTools.vue";
import ShareDialog from "./ShareDialog.vue";
import ToolButton from "./ToolButton.vue";
import { useAids } from "./use-aids.ts";
import { useGame } from "./use-game.ts";
import { useHint } from "./use-hint.ts";
import { useInput } from "./use-input.ts";
import { usePen } from "./use-pen.ts";
import { useSolutionView } from "./use-solution-view.ts";

const props = defineProps<{ first: GameRecord }>();
const emit = defineEmits<{ gone: [] }>();

const open = useGame(props.first);
const { game, canUndo, canRedo, position, playing, elapsed, paused, setPaused, play } = open;
const pen = usePen(position, play);
const { selection, mode, modes, held, spotlight, pick, press, follow } = useInput(
  position,
  play,
  pen,
);
const aids = useAids(open);
const hint = useHint(open, aids.accept);
const solutionView = useSolutionView(open);

const daily = props.first.game.daily !== undefined;
// A daily attempt is open until the end of the next day at the latest.
const closed = daily && Date.now() - props.first.game.createdAt > 2 * 24 * 3_600_000;
const place = placeOf(props.first.game);
const withAids = !place.noAids;
const grid = useTemplateRef("grid");
const dialog = ref<"menu" | "share" | "options" | "help">();
const { shape } = position.value;
const blank = startOf(emptyPuzzle(shape.size));
const zoomed = ref(false);

const active = computed(() => playing.value && !paused.value && !hint.shown.value);
const { printing, print } = usePrinting();
const covered = computed(() => paused.value && !printing.value);
const view = computed(
  () =>
    (covered.value ? { position: blank } : (solutionView.value ?? hint.view.value)) ?? {
      position: position.value,
      marks: aids.marks.value,
    },
);

useBoardKeys(
  (intent) => {
    if (intent.type === "pause") return setPaused(!paused.value);
    if (!playing.value || paused.value) return;
    if (intent.type === "hint") return void (withAids && hint.advance());
    hint.close();
    follow(intent);
    // A screen reader speaks the cell that has the focus.
    if (intent.type === "move") grid.value?.focus(selection.cursor.value);
  },
  () => shape.size,
);

watch(reachable, (is) => {
  if (daily && playing.value) (is ? withdrawToast : toast)(t("daily.offline"));
});
watch(open.gone, (gone) => gone && emit("gone"));
watch(position, ({ digits }) => {
  const tell = playing.value && !digits.includes(0) ? toast : withdrawToast;
  tell(t("sudoku.fullButWrong"));
});

async function choose(action: MenuAction): Promise<void> {
  dialog.value = undefined;
  if (action === "restart") setPaused(false);
  await nextTick();
  if (action === "rewind") await aids.rewind();
  else if (action === "giveUp") await aids.surrender();
  else if (action === "print") await print();
  else if (action === "restart") play({ type: "restart" });
  else dialog.value = action;
}
</script>

<template>
  <BoardLayout
    :class="{ roomy: shape.size > 9 || shape.cages.length > 0 || options.expert }"
    :showing="[playing, dialog, hint.shown.value, hint.stage.value].join()"
  >
    <template #bar>
      <GameBar
        :title="titleOf(game)"
        :note="
          playing && (closed || !(place.handedOut || aids.ranked.value))
            ? t('shell.unranked')
            : undefined
        "
        :back="place.page"
      >
        <span v-if="options.showTimer && playing" class="clock number" role="timer">
          {{ formatDuration(elapsed) }}
        </span>
        <button
          v-if="shape.size > 9"
          class="icon-button"
          :aria-label="t('sudoku.zoom')"
          :aria-pressed="zoomed"
          @click="zoomed = !zoomed"
        >
          <component :is="zoomed ? ZoomOut : ZoomIn" :size="20" />
        </button>
        <button
          v-if="playing && !daily"
          class="icon-button"
          :aria-label="t(paused ? 'shell.resume' : 'shell.pause')"
          @click="setPaused(!paused)"
        >
          <component :is="paused ? Play : Pause" :size="20" />
        </button>
        <button class="icon-button" :aria-label="t('sudoku.menu.title')" @click="dialog = 'menu'">
          <EllipsisVertical />
        </button>
      </GameBar>
    </template>

    <template #board>
      <SudokuGrid
        ref="grid"
        v-bind="view"
        :class="{ solved: game.status === 'solved' }"
        :selection="active ? selection.cells.value : []"
        :cursor="selection.cursor.value"
        :spotlight="active ? spotlight : 0"
        :show-peers="options.highlightPeers"
        :show-conflicts="options.markConflicts"
        :readonly="!playing || paused"
        :zoomed="zoomed && playing && !paused && !hint.shown.value"
        @pick="(cell, how) => (hint.close(), pick(cell, how))"
        @focus-cell="selection.pick($event, 'only')"
      >
        <StepDrawing v-if="hint.drawing.value && !paused" v-bind="hint.drawing.value" />
        <PenTargets v-else-if="mode === 'draw' && active" :position :pen />
        <div v-if="paused" class="curtain screen-only">
          <button class="button primary" @click="setPaused(false)">
            <Play />{{ t("sudoku.resumeGame") }}
          </button>
        </div>
      </SudokuGrid>
    </template>

    <GameOutcome v-if="!playing" :game />
    <HintPanel
      v-else-if="hint.shown.value && !paused"
      :hint="hint.hint.value"
      :stage="hint.stage.value"
      :shape
      @advance="hint.advance"
      @close="hint.close"
    />
    <div v-else class="controls" :inert="paused">
      <CageHelper
        v-if="shape.cages.length > 0"
        :game-id="game.id"
        :position="view.position"
        :selection="selection.cells.value"
      />
      <div class="tools">
        <ToolButton
          :icon="Undo2"
          :label="t('sudoku.undo')"
          :disabled="!canUndo"
          @click="follow({ type: 'undo' })"
        />
        <ToolButton
          :icon="Redo2"
          :label="t('sudoku.redo')"
          :disabled="!canRedo"
          @click="follow({ type: 'redo' })"
        />
        <ToolButton
          :icon="Grip"
          :label="t('sudoku.candidates')"
          :aria-pressed="position.automatic"
          @click="play({ type: 'candidates' })"
        />
        <ToolButton
          :icon="Pointer"
          :label="t('sudoku.options.digitFirst')"
          :aria-pressed="options.digitFirst"
          @click="options.digitFirst = !options.digitFirst"
        />
        <template v-if="withAids">
          <ToolButton
            :icon="ListChecks"
            :label="t('sudoku.aids.check')"
            :aria-pressed="aids.justChecked.value"
            @click="aids.check"
          />
          <ToolButton :icon="Lightbulb" :label="t('sudoku.aids.hint')" @click="hint.advance" />
        </template>
      </div>
      <SegmentedControl
        v-model="mode"
        :label="t('sudoku.modes.label')"
        :options="modes"
        :name-of="(name) => t(`sudoku.modes.${name}`)"
      />
      <PenTools
        v-if="mode === 'draw'"
        v-model="pen.tool.value"
        :can-clear="position.markup.length > 0"
        @clear="pen.clear"
      />
      <DigitPad
        :digits="position.digits"
        :mode
        :pictures="showsPictures(shape)"
        :held="options.digitFirst ? (held ?? -1) : undefined"
        @press="press"
      />
    </div>
  </BoardLayout>

  <GameMenu
    v-if="dialog === 'menu'"
    :playing
    :with-aids
    :assigned="Boolean(place.watched)"
    @choose="choose"
    @close="dialog = undefined"
  />
  <ShareDialog v-else-if="dialog === 'share'" :position @close="dialog = undefined" />
  <OptionsDialog v-else-if="dialog === 'options'" :shape @close="dialog = undefined" />
  <HowToPlay v-else-if="dialog === 'help'" :shape @close="dialog = undefined" />
</template>

<style scoped>
.roomy {
  --more-controls: 2.5rem;
}
.clock {
  padding-left: 0.5rem;
  font-weight: 800;
}
.controls {
  display: contents;
}
.tools {
  display: flex;
  gap: 0.125rem;
}
.curtain {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
}
.solved :deep([role="row"]) {
  animation: wave 0.7s ease-in-out calc(var(--row, 0) * 0.06s);
}
@keyframes wave {
  50% {
    background: var(--gold-soft);
  }
}
</style>
