import type { ErrorCode } from "../../contract/errors.ts";
import type { RouteKey } from "../../contract/routes.ts";
import { api, ApiError, failedWith, type Request } from "../offline/api.ts";
import { ownerOf, type Player } from "../offline/identity.ts";
import type { OutboxRecord, ResultRecord, RunRecord } from "../storage/records.ts";
import { readAll, write, type OwnedKey, type Transaction } from "../storage/storage.ts";
import { hasServer } from "../offline/hosting.ts";

export type Letter = Pick<OutboxRecord, "route" | "params" | "body">;

export const letter = <Key extends RouteKey>(
  route: Key,
  parts: Pick<Request<Key>, "params" | "body">,
): Letter => ({ route, ...parts }) as Letter;

/** Stores a result and queues its request, in the transaction that ends the game. */
export async function recordResult(
  transaction: Transaction,
  result: Omit<ResultRecord, "delivery">,
  request?: Letter,
): Promise<void> {
  const delivery = request && hasServer ? "waiting" : "local";
  await transaction.objectStore("results").put({ ...result, delivery });
  const { id, owner, at } = result;
  if (request) await enqueue(transaction, { id, owner, queuedAt: at, ...request });
}

export async function enqueue(transaction: Transaction, record: OutboxRecord): Promise<void> {
  if (hasServer) await transaction.objectStore("outbox").put(record);
}

export function settle(key: OwnedKey, outcome: Partial<ResultRecord>): Promise<void> {
  return write(["outbox", "results"], async (transaction) => {
    const results = transaction.objectStore("results");
    const result = await results.get(key);
    if (result) await results.put({ ...result, ...outcome });
    await transaction.objectStore("outbox").delete(key);
  });
}

/** A trial has no result. Its run, which stands here as a best time, is marked instead. */
export function markUncounted(id: string, uncounted: RunRecord["uncounted"]): Promise<void> {
  return write(["runs"], async (transaction) => {
    const runs = transaction.objectStore("runs");
    const run = await runs.get(id);
    if (run?.mode.type === "trial") await runs.put({ ...run, uncounted });
  });
}

/** The parts of a reply in which the server has the last word. */
function outcomeOf(reply: object): Partial<ResultRecord> {
  const decided = ["reason", "ms", "score", "level", "trust"];
  const parts = Object.entries(reply).filter(([name]) => decided.includes(name));
  const ranked = "ranked" in reply && reply.ranked ? { reason: undefined } : {};
  return { ...Object.fromEntries(parts), ...ranked, delivery: "sent" };
}

/** Whether the same request might succeed later, or for the right sign-in. */
export const isPassing = (error: ApiError): boolean =>
  error.status >= 500 ||
  failedWith(error, "unreachable", "rate-limited", "cross-site", "run-too-early") ||
  failedWith(error, "wrong-player", "sign-in-required", "account-required");

/**
 * Sends a player's waiting results, oldest first, and says whether all went.
 * A record leaves only once it is answered; the server knows a repeat by its id.
 */
export async function sendOutbox(player: Player): Promise<boolean> {
  const waiting = await readAll("outbox", ownerOf(player));
  let allWent = true;
  for (const { id, owner, route, params, body } of waiting.sort(
    (a, b) => a.queuedAt - b.queuedAt,
  )) {
    try {
      const request = { params, body, asPlayer: player.id } as Request<RouteKey>;
      const reply = (await api(route, request)) as object;
      if ("counted" in reply && !reply.counted) await markUncounted(id, "before-maker");
      await settle([owner, id], outcomeOf(reply));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code === "unreachable") throw error;
      // A sign-in whose reply was lost leaves a new guest here, while the account owns the old one's seeds.
      if (player.guest && error.code === "seed-refused") continue;
      if (isPassing(error)) {
        allWent = false;
        continue;
      }
      const refusal = error.code as ErrorCode;
      await markUncounted(id, refusal);
      await settle([owner, id], { delivery: "refused", refusal });
    }
  }
  return allWent;
}
