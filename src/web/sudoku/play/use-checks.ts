// The marks that tell right from wrong: those of Check, and the sign that a wrong digit gets at once.
import type { Aid, BoardState } from "ninedots-sudoku/game";
import { computed, reactive, type Ref, shallowRef, watch } from "vue";
import { owner } from "../../offline/identity.ts";
import { t } from "../../shell/i18n.ts";
import { toast } from "../../shell/toasts.ts";
import { checkMarks, type CellMarks } from "../board/marks.ts";
import { engine } from "../engine.ts";
import { BOARDS, gridOf } from "./boards.ts";
import { options } from "./options.ts";
import type { Tools } from "./use-tools.ts";

interface Checked {
  puzzle: string;
  position: Readonly<Ref<BoardState>>;
  tools: Tools;
  /** The player's time is compared with others', so help comes only when it is asked for. */
  racing: Readonly<Ref<boolean>>;
  accept(aid: Aid): Promise<boolean>;
}

export function useChecks({ puzzle, position, tools, racing, accept }: Checked) {
  /** It can cost a ranking, so it passes neither to the next player nor from a child's 4 × 4 to a 9 × 9. */
  const chooser = () => `${owner.value} ${gridOf(position.value.shape.size)}`;
  const choice = computed(() => options.showWrong[chooser()]);
  const showsWrong = computed({
    get: () =>
      tools.has("hint") && (choice.value ?? (BOARDS[tools.board].showsWrong && !racing.value)),
    set: (on) => (options.showWrong = { ...options.showWrong, [chooser()]: on }),
  });

  const solution = shallowRef<string>();
  const solve = async () => (solution.value ??= (await engine.solve(puzzle))!);
  // No one asked for the sign, so if the engine does not load, the next move quietly tries again.
  watch([showsWrong, position], ([shows]) => shows && solve().catch(() => undefined), {
    immediate: true,
  });

  /** The sign says which of two equal digits is wrong, so the right one need not turn red. */
  const showsConflicts = computed(
    () => options.markConflicts && !(showsWrong.value && solution.value),
  );

  const checked = shallowRef<{ position: BoardState; marks: CellMarks }>();
  const justChecked = computed(() => checked.value?.position === position.value);

  /** After the next move only the wrong digits stay marked, each until it is changed. */
  const marks = computed((): CellMarks => {
    if (justChecked.value) return checked.value!.marks;
    if (!solution.value) return [];
    const { digits } = position.value;
    return checkMarks(position.value, solution.value).map((mark, cell) => {
      if (mark !== "wrong") return undefined;
      if (digits[cell] === checked.value?.position.digits[cell]) return "wrong";
      return showsWrong.value ? "astray" : undefined;
    });
  });

  async function check(): Promise<void> {
    if (justChecked.value) return void (checked.value = undefined);
    if (!(await accept("check"))) return;
    const digits = await solve();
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

  /** Whether the player has help from the sign: they switched it on, or it has shown them a slip. */
  const helped = computed(
    () => showsWrong.value && (choice.value === true || marks.value.includes("astray")),
  );

  return reactive({ marks, justChecked, showsWrong, showsConflicts, helped, check });
}

export type Checks = ReturnType<typeof useChecks>;
