import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import { MAX_MOVES, type Aid, type Move, type SavedGame } from "../../../contract/sudoku-game.ts";
import { changes } from "../../offline/storage.ts";
import { report } from "../../shell/errors.ts";
import { useEvent, useInterval, useNow } from "../../shell/lifecycle.ts";
import { isSolved } from "../cells.ts";
import { changeGame, loadGame, type GameChange } from "../games.ts";
import { applyMove, movesTo, samePosition } from "../position.ts";
import { positionOf, timelineOf } from "../timeline.ts";
import { forgetUnsaved, keepUnsaved } from "../unsaved.ts";

function withMove(game: SavedGame, move: Move): SavedGame {
  if (game.status !== "playing") return game;
  // A full log gives up its undo history rather than refuse the move.
  const before = game.moves.length < MAX_MOVES ? game.moves : movesTo(positionOf(game));
  const next = { ...game, moves: [...before, move] };
  return isSolved(positionOf(next).digits) ? { ...next, status: "solved" } : next;
}

const withAid = (game: SavedGame, aid: Aid): SavedGame => ({
  ...game,
  aids: [...new Set([...game.aids, aid])],
});

/** One open game: its moves, its clock and its saving. */
export function useGame(first: SavedGame) {
  const stored = shallowRef(first);
  // Changes show at once, on top of the stored game, until the database has them.
  const pending = shallowRef<GameChange[]>([]);
  const game = computed(() => pending.value.reduce((game, change) => change(game), stored.value));
  // Saving hands back equal moves in a new list. Keeping the old one spares all that depends on it.
  const moves = computed<Move[]>((before) =>
    before && JSON.stringify(before) === JSON.stringify(game.value.moves)
      ? before
      : game.value.moves,
  );
  const timeline = computed(() => timelineOf({ puzzle: first.puzzle, moves: moves.value }));
  const position = computed(() => timeline.value.positions[timeline.value.index]!);
  const playing = computed(() => game.value.status === "playing");

  const paused = ref(document.hidden && !first.daily);
  let runningSince = performance.now();

  // With the game open in two windows, only the one last played in counts the time.
  const clocks = new BroadcastChannel(`ninedots.clock.${first.id}`);
  let hasClock = false;
  function takeClock(): void {
    if (!hasClock) clocks.postMessage("taken");
    hasClock = true;
  }
  clocks.onmessage = () => {
    saveTime();
    hasClock = false;
  };
  if (!paused.value) takeClock();

  const unsavedMs = () =>
    playing.value && !paused.value && hasClock ? Math.round(performance.now() - runningSince) : 0;
  const timeOf = (game: SavedGame, extraMs: number, now: number) =>
    game.daily && game.status === "playing" ? Math.max(0, now - game.createdAt) : game.ms + extraMs;

  const now = useNow();
  const elapsed = computed(() => timeOf(game.value, unsavedMs(), now.value));

  let saving = false;
  async function flush(): Promise<void> {
    if (saving) return;
    saving = true;
    try {
      while (pending.value.length > 0) {
        const batch = pending.value;
        stored.value = await changeGame(stored.value, (saved) =>
          batch.reduce((game, change) => change(game), saved),
        );
        pending.value = pending.value.slice(batch.length);
      }
      forgetUnsaved(first.id);
    } catch (error) {
      // The changes stay pending, and go with the next save.
      report(error);
    } finally {
      saving = false;
    }
  }

  function save(change: GameChange = (game) => game): void {
    const [extraMs, at] = [unsavedMs(), Date.now()];
    runningSince = performance.now();
    pending.value = [
      ...pending.value,
      (game) => change({ ...game, ms: timeOf(game, extraMs, at) }),
    ];
    void flush();
  }

  function saveTime(): void {
    if (unsavedMs() > 0 && !first.daily) save();
  }

  function setPaused(value: boolean): void {
    if (first.daily || !playing.value) return;
    saveTime();
    paused.value = value;
    if (!value) takeClock();
    runningSince = performance.now();
  }

  function leave(): void {
    setPaused(true);
    if (pending.value.length > 0) keepUnsaved(game.value);
  }

  function play(move: Move): void {
    if (!playing.value || paused.value) return;
    const { positions, index } = timeline.value;
    const changesNothing =
      move.type === "undo"
        ? index === 0
        : move.type === "redo"
          ? index === positions.length - 1
          : samePosition(position.value, applyMove(position.value, move));
    if (changesNothing) return;
    save((game) => withMove(game, move));
    takeClock();
  }

  // Another tab, or a sync, may have moved the game on.
  watch(
    () => changes.games,
    async () => {
      const latest = await loadGame(first.id);
      if (latest && !saving && latest.updatedAt !== stored.value.updatedAt) stored.value = latest;
    },
  );
  useInterval(5000, saveTime);
  useEvent(document, "visibilitychange", () => document.hidden && leave());
  useEvent(window, "pagehide", leave);
  onScopeDispose(() => {
    saveTime();
    clocks.close();
  });

  return {
    game,
    timeline,
    position,
    playing,
    elapsed,
    paused: computed(() => paused.value && playing.value),
    setPaused,
    play,
    recordAid: (aid: Aid) => save((game) => withAid(game, aid)),
    giveUp: () => save((game) => ({ ...withAid(game, "give-up"), status: "gave-up" })),
  };
}

export type OpenGame = ReturnType<typeof useGame>;
