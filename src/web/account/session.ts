import { PRESENT_COOKIE, SIGNED_OUT_COOKIE } from "../../contract/constants.ts";
import type { Me } from "../../contract/players.ts";
import type { Sent } from "../../contract/routes.ts";
import { api } from "../offline/api.ts";
import { isPrivate } from "../offline/arcade.ts";
import { handOn } from "../storage/hand-on.ts";
import { account, becomePlayer, guestStays, owner } from "../offline/identity.ts";
import { exclusively, syncBriefly, syncNow } from "../offline/sync.ts";
import { unsubscribe } from "./push.ts";

const YEAR_SECONDS = 365 * 24 * 3600;

async function changePlayer(change: () => Promise<void>): Promise<void> {
  try {
    await exclusively(change);
  } finally {
    void syncNow();
  }
}

/** The server merges the cookie's guest into the account, unless that guest is set aside first. */
export const enter = (request: () => Promise<{ player: Me }>, bringGuest: boolean) =>
  changePlayer(async () => {
    const isAside = guestStays.value || isPrivate.value;
    guestStays.value = !bringGuest;
    if (!bringGuest) await api("POST /api/guest/set-aside");
    else if (isAside) await api("POST /api/guest/bring-back");
    await becomePlayer((await request()).player);
  });

/** When a whole school signs in at once, its passwords are checked in turn. */
const timeoutMs = 120_000;

export const signUp = (body: Sent<"POST /user/register", "body">, bringGuest: boolean) =>
  enter(() => api("POST /user/register", { body, timeoutMs }), bringGuest);

export const signIn = (body: Sent<"POST /user/login", "body">, bringGuest: boolean) =>
  enter(() => api("POST /user/login", { body, timeoutMs }), bringGuest);

/**
 * Needs no network: the next request, from any tab, tells the server. The account's games and unsent
 * results stay in this browser, hidden, until it signs in again.
 */
export async function signOut(): Promise<void> {
  await syncBriefly();
  if (!account.value) return;
  document.cookie = `${SIGNED_OUT_COOKIE}=${account.value.id}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  document.cookie = `${PRESENT_COOKIE}=; path=/; max-age=0`;
  await becomePlayer(null);
  void unsubscribe().catch(console.warn);
  void syncNow();
}

export const deleteAccount = (password: string): Promise<void> =>
  changePlayer(async () => {
    await api("DELETE /api/account", { body: { password } });
    await handOn(owner.value);
    await becomePlayer(null);
  });
