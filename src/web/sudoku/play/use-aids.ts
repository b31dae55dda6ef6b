import { type Aid, type BoardState, sinceMistake } from "ninedots-sudoku/game";
import { computed, shallowRef } from "vue";
import { mine } from "../../offline/identity.ts";
import { placeOf } from "../../results/places.ts";
import { confirm } from "../../shell/confirm.ts";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";
import { toast } from "../../shell/toasts.ts";
import { checkMarks, type CellMarks } from "../board/marks.ts";
import { engine } from "../engine.ts";
import { hasSolved } from "../results.ts";
import type { OpenGame } from "./use-game.ts";

/** Everything that uses the solution. None of it happens before the player knows what it costs. */
export function useAids({ game, position, setPaused, takeBack, recordAid, giveUp }: OpenGame) {
  const checked = shallowRef<{ position: BoardState; marks: CellMarks }>();
  const justChecked = computed(() => checked.value?.position === position.value);
  /** After the next move only the wrong digits stay marked, each until it is changed. */
  const marks = computed(() =>
    checked.value?.marks.map((mark, cell) => {
      const unchanged = position.value.digits[cell] === checked.value!.position.digits[cell];
      return justChecked.value || (mark === "wrong" && unchanged) ? mark : undefined;
    }),
  );
  const solution = async () => (await engine.solve(game.value.puzzle))!;

  const [{ puzzle, level }, place] = [game.value, placeOf(game.value)];
  const { data: results } = useLoaded(() => mine("results"));
  const competes = computed(
    () => place.oneTry || (place.board && level && !hasSolved(results.value ?? [], puzzle)),
  );
  const ranked = computed(() => game.value.aids.length === 0 && competes.value);

  async function accept(aid: Aid): Promise<boolean> {
    const question = {
      title: t(`sudoku.aids.${aid}`),
      text: t(place.handedOut ? "sudoku.aidInChallenge" : "sudoku.aidWarning"),
      action: t("sudoku.useAid"),
    };
    if (ranked.value && !(await confirm(question))) return false;
    // If the engine does not load there is no help, and nothing to pay for.
    const { length } = game.value.log;
    await solution();
    // The first tap of a double one has been answered meanwhile.
    if (game.value.log.length !== length) return false;
    recordAid(aid);
    return true;
  }

  async function check(): Promise<void> {
    if (justChecked.value) return void (checked.value = undefined);
    if (!(await accept("check"))) return;
    const digits = await solution();
    const found = checkMarks(position.value, digits);
    checked.value = { position: position.value, marks: found };
    const count = (kind: string) => found.filter((mark) => mark === kind).length;
    toast(
      t("sudoku.checked", {
        right: count("right"),
        wrong: count("wrong"),
        empty: count("missing"),
      }),
    );
  }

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

  return { marks, justChecked, ranked, accept, check, rewind, surrender };
}
