import { watch } from "vue";
import { changes } from "./storage.ts";

/** Asks the browser not to clear its storage, once there is a game to lose. Firefox asks the player. */
export function persistOncePlayed(): void {
  const ask = async () => (await navigator.storage?.persisted()) || navigator.storage?.persist();
  watch(
    () => changes.games + changes.runs,
    () => void ask().catch(console.warn),
    { once: true },
  );
}
