import { computed, ref, shallowReactive } from "vue";
import { draftOf, saveDraft } from "../../pacman/drafts.ts";
import { isStamp, paint, type Place, STARTER, type Tool } from "./drawing.ts";

/** Outside the page, so that a test run does not cost the way back. */
const histories = new Map<string, { past: string[][]; future: string[][] }>();

/** One draft, which is saved at every change. A stroke is one step to undo. */
export function useEditing(id: string) {
  if (!histories.has(id))
    histories.set(id, { past: shallowReactive([]), future: shallowReactive([]) });
  const { past, future } = histories.get(id)!;
  const rows = computed(() => draftOf(id)?.rows ?? STARTER);
  const tool = ref<Tool>("path");
  const mirror = ref(true);
  let stroke = { tool: tool.value, noted: false };

  function change(next: readonly string[]): void {
    if (next.join() === rows.value.join()) return;
    if (!stroke.noted) past.push(rows.value);
    stroke.noted = true;
    future.length = 0;
    saveDraft({ id, rows: [...next] });
  }
  const draw = (places: Place[]) =>
    change(
      places.reduce((drawn, place) => paint(drawn, place, stroke.tool, mirror.value), rows.value),
    );

  function travel(from: string[][], to: string[][]): void {
    if (from.length === 0) return;
    to.push(rows.value);
    saveDraft({ id, rows: from.pop()! });
  }

  return {
    rows,
    tool,
    mirror,
    past,
    future,
    begin: (place: Place, erasing: boolean) => {
      stroke = { tool: erasing ? "wall" : tool.value, noted: false };
      draw([place]);
    },
    extend: (places: Place[]) => void (isStamp(stroke.tool) || draw(places)),
    replace: (next: readonly string[]) => {
      stroke.noted = false;
      change(next);
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}
