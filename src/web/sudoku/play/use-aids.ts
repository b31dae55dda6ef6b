// Help in a saved game, and what it costs. Only someone with a ranking to lose is asked, and only once.
import { type Aid, sinceMistake } from "ninedots-sudoku/game";
import { computed, watchEffect } from "vue";
import { account, mine, pupil } from "../../offline/identity.ts";
import { placeOf } from "../../results/places.ts";
import { confirm } from "../../shell/confirm.ts";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";
import { toast } from "../../shell/toasts.ts";
import { engine } from "../engine.ts";
import { hasSolved } from "../results.ts";
import { addHabit, hasHabit } from "./habits.ts";
import { useChecks } from "./use-checks.ts";
import type { OpenGame } from "./use-game.ts";
import type { Tools } from "./use-tools.ts";

export function useAids(open: OpenGame, tools: Tools) {
  const { game, position, playing, setPaused, takeBack, recordAid, noteAid, giveUp } = open;
  const [{ puzzle, level }, place] = [game.value, placeOf(game.value)];
  const solution = async () => (await engine.solve(puzzle))!;

  const { data: results } = useLoaded(() => mine("results"));
  const competes = computed(
    () => place.oneTry || (place.board && level && !hasSolved(results.value ?? [], puzzle)),
  );
  const ranked = computed(() => Boolean(game.value.aids.length === 0 && competes.value));
  /** A guest is on no leaderboard, and nor is a pupil whose class has its rankings off. */
  const atStake = computed(
    () => ranked.value && !!account.value && (!!place.oneTry || (pupil.value?.ranked ?? true)),
  );

  async function accept(aid: Aid): Promise<boolean> {
    if (atStake.value && !hasHabit("told what help costs")) {
      const question = {
        title: t(`sudoku.aids.${aid}`),
        text: t(place.handedOut ? "sudoku.aidInChallenge" : "sudoku.aidWarning"),
        action: t("sudoku.useAid"),
      };
      if (!(await confirm(question))) return false;
      addHabit("told what help costs");
    }
    // If the engine does not load there is no help, and nothing to pay for.
    const { length } = game.value.log;
    await solution();
    // The first tap of a double one has been answered meanwhile.
    if (game.value.log.length !== length) return false;
    recordAid(aid);
    return true;
  }

  // A challenge counts each kind of help, so it is a race even after the first.
  const racing = computed(() => Boolean(place.oneTry) || atStake.value);
  const checks = useChecks({ puzzle, position, tools, racing, accept });
  watchEffect(() => {
    const isNoted = game.value.aids.includes("check");
    if (checks.helped && competes.value && playing.value && !isNoted) noteAid("check");
  });

  async function rewind(): Promise<void> {
    if (!(await accept("rewind"))) return;
    const digits = await solution();
    setPaused(false);
    const entries = sinceMistake(game.value, digits);
    const count = entries.length;
    if (count > 0) takeBack(entries);
    toast(count > 0 ? t("sudoku.rewound", { count }) : t("sudoku.noMistake"));
  }

  async function surrender(): Promise<void> {
    const action = t("sudoku.aids.give-up");
    const text = t(game.value.daily ? "sudoku.giveUpDaily" : "sudoku.giveUpWarning");
    if (await confirm({ title: action, text, action, danger: true })) giveUp();
  }

  return { checks, ranked, accept, rewind, surrender };
}
