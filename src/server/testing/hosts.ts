import { makeHost } from "../host/operator.ts";
import type { Arcade } from "./arcade.ts";
import { type Client, PASSWORD } from "./client.ts";

export async function newHost(arcade: Arcade, name = "host"): Promise<Client> {
  const host = await arcade.account(name);
  await makeHost(arcade.app.services.db, name);
  return host;
}

export const setArcade = (host: Client, changes: object) =>
  host.ok("PATCH", "/api/host/settings", changes);

/** The whole reply, whether or not the sign-up is taken. */
export function signUpWith(client: Client, name: string, invite?: string) {
  const body = {
    name,
    email: `${name}@example.org`,
    password: PASSWORD,
    confirmPassword: PASSWORD,
  };
  return client.send("POST", "/user/register", { ...body, invite });
}
