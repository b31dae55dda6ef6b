import * as z from "zod/mini";
import { ref } from "vue";
import { settingsStore } from "../../shell/settings-store.ts";

const lastPause = settingsStore("pause", z.object({ game: z.catch(z.string(), "") }));

/** A pause that the player chose outlasts a reload. One that came from leaving the page does not. */
export function usePause(id: string, allowed: boolean) {
  const on = ref(allowed && (document.hidden || lastPause.game === id));
  function choose(value: boolean): void {
    on.value = value;
    if (value || lastPause.game === id) lastPause.game = value ? id : "";
  }
  return { on, choose };
}
