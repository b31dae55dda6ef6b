import { account } from "../offline/identity.ts";
import { useInterval } from "../shell/lifecycle.ts";
import { syncGameSoon } from "./sync.ts";

const LOOK_MS = 2000;

/** Keeps a page that shows saved games up to date with the account's other devices. */
export function useGameNews(): void {
  useInterval(LOOK_MS, () => account.value && !document.hidden && syncGameSoon());
}
