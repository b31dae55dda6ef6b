import { ref } from "vue";
import { columnOf, rowOf } from "../cells.ts";

export type Pick = "only" | "add" | "toggle";

/** The selected cells, and the cursor from which the arrow keys move. */
export function useSelection(size = () => 9) {
  const onBoard = (line: number) => Math.min(size() - 1, Math.max(0, line));
  const cells = ref<number[]>([]);
  const cursor = ref(0);

  function pick(cell: number, how: Pick): void {
    const others = how === "only" ? [] : cells.value.filter((other) => other !== cell);
    cells.value = how === "toggle" && cells.value.includes(cell) ? others : [...others, cell];
    cursor.value = cell;
  }

  function move(rows: number, columns: number, extend: boolean): void {
    const row = onBoard(rowOf(cursor.value, size()) + rows);
    const column = onBoard(columnOf(cursor.value, size()) + columns);
    pick(row * size() + column, extend ? "add" : "only");
  }

  return {
    cells,
    cursor,
    pick,
    move,
    clear: () => (cells.value = []),
    selectAll: () => (cells.value = [...Array(size() ** 2).keys()]),
  };
}
