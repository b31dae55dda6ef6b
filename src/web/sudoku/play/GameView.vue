<script setup lang="ts">
import { EllipsisVertical, Grip, Lightbulb, ListChecks, Pause, Play } from "@lucide/vue";
import { Pointer, Redo2, Undo2 } from "@lucide/vue";
import { startOf } from "ninedots-sudoku/game";
import { computed, defineAsyncComponent, nextTick, ref, watch } from "vue";
import { reachable } from "../../offline/api.ts";
import type { GameRecord } from "../../storage/records.ts";
import { formatDuration } from "../../shell/format.ts";
import GameBar from "../../shell/GameBar.vue";
import { t } from "../../shell/i18n.ts";
import { placeOf } from "../../results/places.ts";
import { toast, withdrawToast } from "../../shell/toasts.ts";
import { usePrinting } from "../../shell/use-printing.ts";
import { usePicturesIn } from "../board/symbols.ts";
import { emptyPuzzle } from "../cells.ts";
import HowToPlay from "../HowToPlay.vue";
import { titleOf } from "../names.ts";
import GameMenu, { type MenuAction } from "./GameMenu.vue";
import GameOutcome from "./GameOutcome.vue";
import { options } from "./options.ts";
import OptionsDialog from "./OptionsDialog.vue";
import PenTargets from "./PenTargets.vue";
import PenTools from "./PenTools.vue";
import PlayBoard from "./PlayBoard.vue";
import ToolButton from "./ToolButton.vue";
import { useAids } from "./use-aids.ts";
import { useGame } from "./use-game.ts";
import { useHint } from "./use-hint.ts";
import { useInput } from "./use-input.ts";
import { usePen } from "./use-pen.ts";
import { useSolutionView } from "./use-solution-view.ts";

// It loads when first opened, which keeps the first game small.
const ShareDialog = defineAsyncComponent(() => import("./ShareDialog.vue"));

const props = defineProps<{ first: GameRecord }>();
const emit = defineEmits<{ gone: [] }>();

usePicturesIn(() => props.first.game.pictures && props.first.id);
const open = useGame(props.first);
const { game, canUndo, canRedo, position, playing, elapsed, paused, setPaused, play } = open;
const pen = usePen(position, play);
const input = useInput(position, play, pen);
const { mode, follow } = input;
const aids = useAids(open);
const hint = useHint(open, aids.accept);
const solutionView = useSolutionView(open);

const daily = props.first.game.daily !== undefined;
// A daily attempt is open until the end of the next day at the latest.
const closed = daily && Date.now() - props.first.game.createdAt > 2 * 24 * 3_600_000;
const place = placeOf(props.first.game);
const withAids = !place.noAids;
const dialog = ref<"menu" | "share" | "options" | "help">();
const { shape } = position.value;
const blank = startOf(emptyPuzzle(shape.size));

const { printing, print } = usePrinting();
const view = computed(() => {
  if (paused.value && !printing.value) return { position: blank };
  return (
    solutionView.value ?? hint.view.value ?? { position: position.value, marks: aids.marks.value }
  );
});

watch(reachable, (is) => {
  if (daily && playing.value) (is ? withdrawToast : toast)(t("daily.offline"));
});
watch(open.gone, (gone) => gone && emit("gone"));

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
  <PlayBoard
    v-bind="{ position, input, hint, view, paused }"
    :class="{ solved: game.status === 'solved' }"
    :with-hints="withAids"
    :over="!playing"
    :game-id="game.id"
    :showing="dialog"
    @pause="setPaused(!paused)"
  >
    <template #bar="{ zoom }">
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
        <component :is="zoom" />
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

    <template #board="{ active }">
      <PenTargets v-if="mode === 'draw' && active" :position :pen />
      <div v-if="paused" class="curtain screen-only">
        <button class="button primary" @click="setPaused(false)">
          <Play />{{ t("sudoku.resumeGame") }}
        </button>
      </div>
    </template>

    <template #outcome><GameOutcome :game /></template>
    <template #tools>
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
    </template>
    <template #pen>
      <PenTools
        v-if="mode === 'draw'"
        v-model="pen.tool.value"
        :can-clear="position.markup.length > 0"
        @clear="pen.clear"
      />
    </template>
  </PlayBoard>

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
.clock {
  padding-left: 0.5rem;
  font-weight: 800;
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
