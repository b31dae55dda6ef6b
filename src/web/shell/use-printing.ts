import { nextTick, ref } from "vue";
import { useEvent } from "./lifecycle.ts";

/** For a page that shows something else on paper than on the screen. */
export function usePrinting() {
  const printing = ref(false);
  useEvent(window, "beforeprint", () => (printing.value = true));
  // Phones do not always say when printing is over.
  for (const name of ["afterprint", "pointerdown"] as const) {
    useEvent(window, name, () => (printing.value = false));
  }

  /** `window.print` takes its picture before Vue has had a turn, so the page changes first. */
  async function print(): Promise<void> {
    printing.value = true;
    await nextTick();
    window.print();
  }
  return { printing, print };
}
