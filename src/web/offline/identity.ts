import { computed, toRef } from "vue";
import * as z from "zod/mini";
import type { Me } from "../../contract/players.ts";
import { flag, settingsStore } from "../shell/settings-store.ts";
import { handOn } from "./hand-on.ts";
import { changes, readAll, type StoreName } from "./storage.ts";

const known = z.object({
  id: z.number(),
  name: z.string(),
  guest: z.boolean(),
  email: z.nullable(z.string()),
  handoverCode: z.string(),
  createdAt: z.number(),
});
export type Player = z.infer<typeof known>;

// Remembered, so that the app knows whose games to show when it opens with no network.
const remembered = settingsStore(
  "player",
  z.object({ player: z.catch(z.nullable(known), null), signedOut: flag(false) }),
);

const GUEST = "guest";

/** With the time, because a server that starts from an empty database uses the same ids again. */
export const keyOf = (player: Player): string => `${player.id}@${player.createdAt}`;
export const ownerOf = (player: Player | null): string =>
  player && !player.guest ? keyOf(player) : GUEST;

/** Null until the server has been reached. */
export const player = computed(() => remembered.player);
export const account = computed(() => (player.value?.guest === false ? player.value : null));
export const owner = computed(() => ownerOf(player.value));

/** The account's sign-in was ended from elsewhere, and the player has yet to be told. */
export const signedOut = toRef(remembered, "signedOut");

/** An account takes over whatever was played here as a guest. */
export async function becomePlayer(me: Me | null): Promise<void> {
  const next = me && known.parse(me);
  if (JSON.stringify(next) !== JSON.stringify(remembered.player)) remembered.player = next;
  if (!next || next.guest) return;
  signedOut.value = false;
  await handOn(GUEST, keyOf(next));
}

/** The current player's records. A computation that calls this follows their changes. */
export function mine<Name extends StoreName>(name: Name) {
  void changes[name];
  return readAll(name, owner.value);
}
