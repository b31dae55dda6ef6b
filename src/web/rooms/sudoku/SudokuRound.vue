<script setup lang="ts">
// A round of Sudoku for someone who plays it: the game's own screen, with the others' progress.
import { computed, ref, shallowRef, watch } from "vue";
import { t } from "../../shell/i18n.ts";
import OptionsDialog from "../../sudoku/play/OptionsDialog.vue";
import PlayBoard from "../../sudoku/play/PlayBoard.vue";
import { useChecks } from "../../sudoku/play/use-checks.ts";
import { useHint } from "../../sudoku/play/use-hint.ts";
import { useInput } from "../../sudoku/play/use-input.ts";
import { useTools } from "../../sudoku/play/use-tools.ts";
import { withFeel } from "../../sudoku/play/with-feel.ts";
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

const { room, playerId, unranked } = useRoom();
const { mode: game, hints, endsAt } = room.value.round!;
const board = useBoard();
const { puzzle, log, position, stuck, canUndo, canRedo } = board;
const tools = useTools(position, [
  "colour",
  "draw",
  // On a shared board they would take the place of everyone's notes.
  ...(game === "together" ? (["candidates"] as const) : []),
  ...(hints ? [] : (["hint", "check"] as const)),
]);
/** Where a room allows help, it is free. */
const accept = async () => true;
const racing = computed(() => game === "race" && !unranked.value);
const checks = useChecks({ puzzle: puzzle.value, position, tools, racing, accept });
const play = withFeel(board.play, position, checks);
const input = useInput(position, play, tools);
const choosing = ref(false);
const rows = useStandings();
useOvertakes(rows);

const authorOf = game === "together" ? useInks(puzzle, log) : undefined;
if (authorOf) useSignal(SELECTION_MS, () => input.selection.cells.value.slice(0, MOST_SELECTED));

// A hint is about the board as it was, or another player's next move would take it away.
const hinted = shallowRef(position.value);
const hint = useHint(
  { game: computed(() => ({ puzzle: puzzle.value })), position: hinted, play },
  accept,
);
watch([position, hint.shown], ([now, shown]) => shown || (hinted.value = now));
</script>

<template>
  <PlayBoard
    v-bind="{ position, input, hint, tools, checks, canUndo, canRedo }"
    :game-id="`${playerId} ${room.round?.startsAt}`"
  >
    <template #bar="{ zoom }">
      <RoomBar
        with-news
        :untimed="endsAt === null && !tools.has('clock')"
        :on-settings="() => (choosing = true)"
        ><component :is="zoom"
      /></RoomBar>
      <OptionsDialog
        v-if="choosing"
        :shape="position.shape"
        :tools
        :checks
        @close="choosing = false"
      />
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
