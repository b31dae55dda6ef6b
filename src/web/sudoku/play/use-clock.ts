import { type Game, lastOf } from "ninedots-sudoku/game";
import { computed, ref, type Ref, watch } from "vue";
import { useNow } from "../../shell/lifecycle.ts";

/**
 * The clock of an open game. Where the game is open in several places, it runs in the one that was
 * touched last, and the others show what that one reports.
 */
export function useClock(game: Ref<Game>, paused: Ref<boolean>) {
  const ours = ref(true);
  let touchedAt = Math.max(Date.now(), lastOf(game.value.log)?.at ?? 0);
  let [base, since] = [game.value.ms, performance.now()];

  const running = computed(() => game.value.status === "playing" && !paused.value && ours.value);
  const counted = () => base + Math.round(performance.now() - since);

  function read(): number {
    const { daily, status, createdAt, ms } = game.value;
    if (daily && status === "playing") return Math.max(0, Date.now() - createdAt);
    return running.value ? Math.max(ms, counted()) : ms;
  }

  /** With a move, `played` is the game after it. */
  function touch(played = game.value): void {
    [ours.value, touchedAt] = [true, Math.max(Date.now(), lastOf(played.log)?.at ?? 0)];
  }

  const setOff = () => ([base, since] = [game.value.ms, performance.now()]);
  watch(running, setOff, { flush: "sync" });
  watch(
    game,
    (now, before) => {
      const last = lastOf(now.log);
      const isNews = last && last.id !== lastOf(before.log)?.id;
      if (isNews && last.at > touchedAt) ours.value = false;
      if (now.ms > counted()) setOff();
    },
    { flush: "sync" },
  );

  const now = useNow();
  const elapsed = computed(() => now.value && read());
  return { elapsed, running, read, touch };
}
