import { createHmac, randomBytes } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { APP_HEADER, PRESENT_COOKIE } from "../../contract/constants.ts";
import type { Topic } from "../../contract/topics.ts";
import { DAY, SECOND } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { storedArcade } from "../arcade/settings.ts";
import { preparedFirst } from "../db/prepared.ts";
import { sharedRead } from "../db/shared-reads.ts";
import { ApiError } from "../errors.ts";
import { isHttps } from "../http/guards.ts";
import type { Exchange } from "../http/router.ts";
import { playerById } from "../players/players.ts";
import type { Services } from "../services.ts";
import { announce } from "../topics/announce.ts";

export const COOKIE = "ninedots";

/** The longest that browsers keep a cookie. Using the app renews it. */
export const SESSION_LIFE = 400 * DAY;

/** The database keeps only this signature of a cookie, so a leak of it signs no one in. */
export function signToken(token: string, secret: string): string {
  return createHmac("sha256", secret).update(token).digest("base64url");
}

export type Cookies = Pick<FastifyRequest, "cookies">;

/** Ends a cookie that was set together with `PRESENT_COOKIE`, and holds only while that is there. */
const PAIRED = ".paired";

const bare = (token: string) => token.replace(PAIRED, "");
const isPaired = ({ cookies }: Cookies) => cookies[COOKIE]?.endsWith(PAIRED) ?? false;
const isFromApp = ({ headers }: FastifyRequest) => APP_HEADER.toLowerCase() in headers;

export const awaitsPair = (request: FastifyRequest) => isFromApp(request) && !isPaired(request);
export const lostPair = (request: Cookies) => isPaired(request) && !request.cookies[PRESENT_COOKIE];

export function tokenHash({ cookieSecret }: Services, request: Cookies): string | undefined {
  const token = request.cookies[COOKIE];
  return token && signToken(bare(token), cookieSecret);
}

const sessionByHash = preparedFirst((db, hash: string) =>
  db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "sessions.player_id")
    .select(["id", "name_key", "class_id", "host", "seen_at", "renewed_at"])
    .select(storedArcade(db).as("arcade"))
    .where("token_hash", "=", hash)
    .where("suspended_at", "is", null),
);

/** It comes before every rate limit, so a flood with one cookie must not fill the pool's queue. */
const readSession = sharedRead(sessionByHash);

export async function findSession(services: Services, request: Cookies) {
  const hash = tokenHash(services, request);
  if (!hash) return undefined;
  const session = await readSession(services.db.read, hash);
  return session && session.renewed_at + SESSION_LIFE > services.steady.earliest()
    ? session
    : undefined;
}

export async function refuseSuspended(tx: Tx, playerId: number): Promise<void> {
  if ((await playerById(tx, playerId))?.suspended_at) {
    throw new ApiError("account-suspended", "A host has suspended this account.");
  }
}

/** Returns the token, to be set as the cookie once the transaction has committed. */
export async function startSession(tx: Tx, services: Services, playerId: number): Promise<string> {
  await refuseSuspended(tx, playerId);
  const token = randomBytes(32).toString("base64url");
  const token_hash = signToken(token, services.cookieSecret);
  await tx
    .insertInto("sessions")
    .values({ token_hash, player_id: playerId, renewed_at: services.steady.latest() })
    .execute();
  return token;
}

export async function renewSession(services: Services, exchange: Exchange, playerId: number) {
  await services.db.writeFor(playerId, (tx) =>
    tx
      .updateTable("sessions")
      .set({ renewed_at: services.steady.latest() })
      .where("token_hash", "=", tokenHash(services, exchange.request)!)
      .execute(),
  );
  setCookie(services, exchange, exchange.request.cookies[COOKIE]!);
}

export async function endSession(tx: Tx, services: Services, request: FastifyRequest) {
  const hash = tokenHash(services, request);
  if (hash) await tx.deleteFrom("sessions").where("token_hash", "=", hash).execute();
}

/** Announced when a player loses a sign-in or a group, so that their open pages look again. */
export const signOutTopic = (playerId: number): Topic => `signed-out:${playerId}`;

export async function endAllSessions(tx: Tx, playerId: number): Promise<void> {
  announce(tx, signOutTopic(playerId));
  await tx.deleteFrom("sessions").where("player_id", "=", playerId).execute();
}

export async function forgetOldSessions(tx: Tx, now: number): Promise<void> {
  await tx
    .deleteFrom("sessions")
    .where("renewed_at", "<=", now - SESSION_LIFE)
    .execute();
}

export function cookieOptions({ settings }: Services, { request }: Exchange) {
  const secure = isHttps(request, settings);
  const maxAge = SESSION_LIFE / SECOND;
  return { path: "/", httpOnly: true, sameSite: "lax", secure, maxAge } as const;
}

/** A null token removes the cookie. */
export function setCookie(services: Services, exchange: Exchange, token: string | null): void {
  const { request, reply } = exchange;
  const options = cookieOptions(services, exchange);
  if (token === null) return void reply.clearCookie(COOKIE, options);
  const paired = isFromApp(request) || isPaired(request);
  reply.setCookie(COOKIE, bare(token) + (paired ? PAIRED : ""), options);
  if (paired) reply.setCookie(PRESENT_COOKIE, "1", { ...options, httpOnly: false });
}
