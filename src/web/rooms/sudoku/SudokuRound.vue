<script setup lang="ts">
// A round of Sudoku for someone who plays it: the game's own screen, with the others' progress.
import { Lightbulb, Undo2 } from "@lucide/vue";
import { computed, shallowRef, watch } from "vue";
import { t } from "../../shell/i18n.ts";
import PlayBoard from "../../sudoku/play/PlayBoard.vue";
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

const { room, playerId } = useRoom();
const { mode: game, hints } = room.value.round!;
const { puzzle, log, position, stuck, canUndo, play } = useBoard();
const input = useInput(position, play);
const rows = useStandings();
useOvertakes(rows);

const authorOf = game === "together" ? useInks(puzzle, log) : undefined;
if (authorOf) useSignal(SELECTION_MS, () => input.selection.cells.value.slice(0, MOST_SELECTED));

// A hint is about the board as it was, or another player's next move would take it away.
const hinted = shallowRef(position.value);
const hint = useHint(
  { game: computed(() => ({ puzzle: puzzle.value })), position: hinted, play },
  async () => true,
);
watch([position, hint.shown], ([now, shown]) => shown || (hinted.value = now));
</script>

<template>
  <PlayBoard
    :position
    :input
    :hint
    :with-hints="hints"
    :game-id="`${playerId} ${room.round?.startsAt}`"
  >
    <template #bar="{ zoom }">
      <RoomBar><component :is="zoom" /></RoomBar>
    </template>
    <template #board>
      <SharedMarks v-if="authorOf" :position :author-of :own="playerId" />
    </template>
    <template #news>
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
    </template>
    <template #beforeModes>
      <button
        class="icon-button"
        :aria-label="t('sudoku.undo')"
        :disabled="!canUndo"
        @click="play('undo')"
      >
        <Undo2 />
      </button>
    </template>
    <template v-if="hints" #afterModes>
      <button class="icon-button" :aria-label="t('sudoku.aids.hint')" @click="hint.advance">
        <Lightbulb />
      </button>
    </template>
  </PlayBoard>
</template>

<style scoped>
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
