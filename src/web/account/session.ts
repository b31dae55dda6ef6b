import type { Sent } from "../../contract/routes.ts";
import { api } from "../offline/api.ts";
import { handOn } from "../offline/hand-on.ts";
import { becomePlayer, owner } from "../offline/identity.ts";
import { exclusively, syncNow } from "../offline/sync.ts";
import { unsubscribe } from "./push.ts";

async function changePlayer(change: () => Promise<void>): Promise<void> {
  await exclusively(change);
  void syncNow();
}

export const signUp = (body: Sent<"POST /user/register", "body">): Promise<void> =>
  changePlayer(async () => becomePlayer((await api("POST /user/register", { body })).player));

export const signIn = (body: Sent<"POST /user/login", "body">): Promise<void> =>
  changePlayer(async () => becomePlayer((await api("POST /user/login", { body })).player));

/** The account's games and unsent results stay in this browser, hidden, until it signs in again. */
export async function signOut(): Promise<void> {
  await syncNow();
  await unsubscribe();
  await changePlayer(async () => {
    await api("POST /api/signout");
    await becomePlayer(null);
  });
}

export const deleteAccount = (password: string): Promise<void> =>
  changePlayer(async () => {
    await api("DELETE /api/account", { body: { password } });
    await handOn(owner.value);
    await becomePlayer(null);
  });
