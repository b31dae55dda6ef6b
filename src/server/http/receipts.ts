// Makes a write that creates something safe to send again. Its reply is stored in the same
// transaction, under the request's Idempotency-Key, and a repeat gets that reply and creates nothing.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { REPEAT_HEADER } from "../../contract/constants.ts";
import { DAY } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";

const KEPT_FOR = DAY;
const CIPHER = "aes-256-ctr";
const IV_BYTES = 16;

/** Call it inside the write, once the caller is known to be entitled to it. */
export type Once = <T>(tx: Tx, create: () => Promise<T>) => Promise<T>;

/** A reply may hold children's names and keys, so only a repeat of its request can read it. */
function seal(reply: unknown, secret: Buffer): string {
  const iv = randomBytes(IV_BYTES);
  const sealed = createCipheriv(CIPHER, secret, iv).update(JSON.stringify(reply));
  return Buffer.concat([iv, sealed]).toString("base64");
}

function unseal(stored: string, secret: Buffer): unknown {
  const bytes = Buffer.from(stored, "base64");
  const cipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, IV_BYTES));
  return JSON.parse(cipher.update(bytes.subarray(IV_BYTES)).toString());
}

/** The same key with another player, address or body is another request. */
export function onceFor(
  { cookieSecret, steady }: Services,
  { request, player, body }: { request: FastifyRequest; player?: { id: number }; body: unknown },
): Once {
  const given = request.headers[REPEAT_HEADER.toLowerCase()];
  if (given === undefined) return (_tx, create) => create();
  if (given.length < 16 || given.length > 100) {
    throw new ApiError("invalid-request", `${REPEAT_HEADER} has 16 to 100 characters.`);
  }
  const asked = JSON.stringify([given, player?.id, request.url, body]);
  const derive = (use: string) =>
    createHmac("sha256", cookieSecret)
      .update(use + asked)
      .digest();
  const [key, secret] = [derive("receipt").toString("base64url"), derive("seal")];

  return async <T>(tx: Tx, create: () => Promise<T>) => {
    await lock(tx, lockOn("receipt", key));
    const receipts = tx.selectFrom("receipts").select("reply");
    const earlier = await receipts.where("key", "=", key).executeTakeFirst();
    if (earlier) return unseal(earlier.reply, secret) as T;
    const created = await create();
    const receipt = { key, reply: seal(created, secret), expires_at: steady.latest() + KEPT_FOR };
    await tx.insertInto("receipts").values(receipt).execute();
    return created;
  };
}

export async function forgetOldReceipts(tx: Tx, now: number): Promise<void> {
  await tx.deleteFrom("receipts").where("expires_at", "<=", now).execute();
}
