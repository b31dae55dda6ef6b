import { ref } from "vue";
import { CELLS, columnOf, rowOf } from "../cells.ts";

export type Pick = "only" | "add" | "toggle";

const onBoard = (line: number) => Math.min(8, Math.max(0, line));

/** The selected cells, and the cursor from which the arrow keys move. */
export function useSelection() {
  const cells = ref<number[]>([]);
  const cursor = ref(0);

  function pick(cell: number, how: Pick): void {
    const others = how === "only" ? [] : cells.value.filter((other) => other !== cell);
    cells.value = how === "toggle" && cells.value.includes(cell) ? others : [...others, cell];
    cursor.value = cell;
  }

  function move(rows: number, columns: number, extend: boolean): void {
    const row = onBoard(rowOf(cursor.value) + rows);
    const column = onBoard(columnOf(cursor.value) + columns);
    pick(row * 9 + column, extend ? "add" : "only");
  }

  return {
    cells,
    cursor,
    pick,
    move,
    clear: () => (cells.value = []),
    selectAll: () => (cells.value = [...CELLS]),
  };
}
