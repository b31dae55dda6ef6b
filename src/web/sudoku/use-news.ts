import { account } from "../offline/identity.ts";
import { useTopic } from "../topics/use-topic.ts";
import { syncGameSoon } from "./sync.ts";

/** Keeps a page that shows saved games up to date with the account's other devices. */
export function useGameNews(): void {
  useTopic(() => account.value && `games:${account.value.id}`, syncGameSoon, 0);
}
