// Who walks every route in `http/walk.test.ts`. A new kind of player gets a row in ACTORS, and a
// new access level a row in ADMITTED.
import type { Access } from "../../contract/route.ts";
import type { Arcade } from "./arcade.ts";
import type { Client } from "./client.ts";
import { newHost } from "./hosts.ts";

/** What the server takes an actor for. Members and leaders are accounts. */
export type Kind = "visitor" | "guest" | "account" | "host";

export const ADMITTED: Record<Access, Kind[]> = {
  public: ["visitor", "guest", "account", "host"],
  visitor: ["visitor", "guest", "account", "host"],
  player: ["guest", "account", "host"],
  account: ["account", "host"],
  host: ["host"],
};

/** All that a private arcade opens to a visitor or a guest. Listed apart from the contract, on purpose. */
export const DOORS = [
  "GET /healthz",
  "GET /api/openapi.json",
  "GET /api/arcade",
  "GET /api/me",
  "POST /api/guest/set-aside",
  "POST /api/guest/bring-back",
  "POST /api/signout",
  "POST /user/register",
  "POST /user/login",
  "GET /user/signout",
];

interface Actor {
  kind: Kind;
  /** Called while the arcade is still open. The owner is the host whose things the requests name. */
  enter(arcade: Arcade, owner: Client): Client | Promise<Client>;
  /** What no reply to this actor may hold, in an open arcade either. */
  neverSees?: RegExp;
}

const EMAILS = /(owner|captain|ward)@example/;

export const ACTORS: Record<string, Actor> = {
  "a visitor": { kind: "visitor", enter: (arcade) => arcade.visitor(), neverSees: EMAILS },
  "a guest": { kind: "guest", enter: (arcade) => arcade.guest(), neverSees: EMAILS },
  "an account": { kind: "account", enter: (arcade) => arcade.account("other"), neverSees: EMAILS },
  "a host": { kind: "host", enter: (arcade) => newHost(arcade, "second") },
};
