// A hint that lights the place, then draws the reason, and then makes the move.
import type { Candidate } from "ninedots-sudoku";
import type { Position } from "ninedots-sudoku/engine";
import { digitsIn, type BoardState } from "ninedots-sudoku/game";
import type { Hint } from "ninedots-sudoku/variants";
import { computed, onScopeDispose, type Ref, ref, shallowRef, watch } from "vue";
import type * as Slips from "../teacher/slips.ts";
import { boardFor, cellOf, moveOf, type Reveal, type Stage } from "../teacher/steps.ts";
import type { OpenGame } from "./use-game.ts";
import type { BoardView } from "./use-solution-view.ts";

export interface Hinted extends Pick<OpenGame, "play"> {
  game: Readonly<Ref<{ puzzle: string }>>;
  position: Readonly<Ref<BoardState>>;
}

/** Where hints come from, and where news of them goes. */
interface Teacher {
  /** Loads all that a hint on this puzzle needs. */
  prepare(puzzle: string): Promise<typeof Slips>;
  /** Whether the player wants it, where it has a price. */
  accept?(): Promise<boolean>;
  hint(position: Position): Promise<Hint>;
  reveal(position: Position): Promise<Reveal>;
  solve(puzzle: string): Promise<string | null>;
  /** Ends its thinking, which then fails with an error that `isStopped`. */
  stop?(): void;
  isStopped?(error: unknown): boolean;
  revealed(found: Reveal): void;
  failed(error: unknown): void;
}

export function useHintFlow({ game, position, play }: Hinted, teacher: Teacher) {
  const { shape } = position.value;
  const cellsOf = (marks: Candidate[]) => marks.map((mark) => cellOf(mark, shape.size));
  const shown = ref(false);
  /** Undefined while the engine thinks. */
  const hint = shallowRef<Hint>();
  const stage = ref<Stage>("where");

  function close(): void {
    if (shown.value && !hint.value) teacher.stop?.();
    [shown.value, hint.value] = [false, undefined];
  }
  watch(position, close);
  onScopeDispose(close);

  function enginePosition() {
    const { digits, centre } = position.value;
    return { puzzle: game.value.puzzle, digits, notes: centre.map(digitsIn) };
  }

  async function ask(): Promise<void> {
    // First, so that a hint which cannot be shown does not cost the ranking.
    const { slipsInNotes } = await teacher.prepare(game.value.puzzle);
    if (shown.value || (await teacher.accept?.()) === false) return;
    const asked = position.value;
    [shown.value, stage.value] = [true, "where"];
    const found = await teacher.hint(enginePosition());
    const slips = slipsInNotes(asked, (await teacher.solve(game.value.puzzle))!);
    if (!shown.value || position.value !== asked) return;
    const first = slips.length > 0 && !("mistakes" in found);
    hint.value = first ? { kind: "struck-candidate", mistakes: slips } : found;
  }

  async function revealDigit(): Promise<void> {
    const found = await teacher.reveal(enginePosition());
    play(moveOf(found, shape.size));
    teacher.revealed(found);
  }

  function apply(found: Hint): void {
    if (found.kind === "step") play(moveOf(found, shape.size));
    else if (found.kind === "beyond") revealDigit().catch(teacher.failed);
    // Erasing takes a wrong digit off, or starts a cell's notes afresh without naming its digit.
    else if ("mistakes" in found) play({ type: "erase", cells: cellsOf(found.mistakes) });
    close();
  }

  function fail(error: unknown): void {
    if (teacher.isStopped?.(error)) return;
    close();
    teacher.failed(error);
  }

  function advance(): void {
    if (!shown.value) ask().catch(fail);
    else if (hint.value?.kind === "step" && stage.value !== "step") stage.value = "step";
    else if (hint.value) apply(hint.value);
  }

  /** For whoever wants the technique's name, and to find the step themselves. */
  function name(): void {
    if (stage.value === "where") stage.value = "technique";
  }

  const view = computed((): BoardView | undefined => {
    const found = hint.value;
    if (found?.kind === "step") {
      if (stage.value === "where") return undefined;
      const board = boardFor(position.value, found);
      // The digits that it sees are a plain naked single's whole reason, so notes would be clutter.
      const isSeen = found.technique === "naked-single" && found.variant === "plain";
      return { position: isSeen ? { ...board, centre: board.centre.map(() => 0) } : board };
    }
    if (!found || !("mistakes" in found)) return undefined;
    const cells = cellsOf(found.mistakes);
    return {
      position: position.value,
      marks: position.value.digits.map((_, cell) => (cells.includes(cell) ? "wrong" : undefined)),
    };
  });
  const drawing = computed(() =>
    hint.value?.kind === "step"
      ? { step: hint.value, stage: stage.value, board: position.value }
      : undefined,
  );

  return { shown, hint, stage, view, drawing, advance, name, close };
}
