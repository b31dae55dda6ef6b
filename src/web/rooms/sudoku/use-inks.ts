import { digitsOf, type LogEntry, noteAuthorsIn, noteKey, placedIn } from "ninedots-sudoku/game";
import { computed, provide, type Ref } from "vue";
import { INK } from "../../sudoku/board/ink.ts";
import { inkOf } from "../seats.ts";
import { useRoom } from "../use-room.ts";

/** Has the board below draw each digit and note in its author's colour. */
export function useInks(puzzle: Ref<string>, log: Ref<readonly LogEntry[]>) {
  const { members } = useRoom();
  const byId = computed(() => new Map(members.value.map((member) => [String(member.id), member])));
  const placed = computed(() => placedIn(log.value, digitsOf(puzzle.value)));
  const noted = computed(() => noteAuthorsIn(log.value));

  const authorOf = (cell: number, kind: "digit" | "centre" | "corner", digit: number) => {
    const by =
      kind === "digit" ? placed.value.get(cell)?.by : noted.value.get(noteKey(kind, cell, digit));
    return by === undefined ? undefined : byId.value.get(by);
  };
  provide(INK, (...mark) => {
    const author = authorOf(...mark);
    return author && inkOf(author);
  });
  return authorOf;
}
