import { MINUTE, SECOND } from "../calendar.ts";
import type { Services } from "../services.ts";
import { PUSH_LOCK } from "./lock.ts";
import { textsIn } from "../texts.ts";
import { serviceOf } from "./address.ts";
import { isQuiet, parseQuietHours } from "./preferences.ts";
import { type Message, putBack } from "./queue.ts";
import type { PushSender } from "./sender.ts";
import { deleteSubscription } from "./subscriptions.ts";

const PAGES = { reminder: "/daily/sudoku", invitation: "/", test: "/settings" };

/** Things may have changed since the message was queued. */
function isStillWanted(message: Message): boolean {
  if (message.kind === "reminder") return message.reminders === 1 && message.done === null;
  if (message.kind === "test") return true;
  return message.invitations === 1 && message.seen_at < message.invited_at;
}

/** Retry-After is seconds or a date. Without it, the wait doubles from a minute. */
export function retryTime(retryAfter: string | undefined, refusals: number, now: number): number {
  const text = retryAfter?.trim() ?? "";
  const asked = /^\d+$/.test(text) ? now + Number(text) * SECOND : Date.parse(text);
  return asked > now ? asked : now + 2 ** refusals * MINUTE;
}

/** Sends a claimed message, and acts on the answer. */
export async function deliver(services: Services, sender: PushSender, message: Message) {
  const { db, now, log, settings } = services;
  const { kind, service, refusals } = message;
  const ttlSeconds = Math.floor((message.expires_at - now()) / SECOND);
  if (ttlSeconds <= 0 || !isStillWanted(message)) return;
  // The operator may have taken the service off the list since.
  if (!serviceOf(message.endpoint, settings.pushServices)) return;

  if (kind !== "test" && isQuiet(parseQuietHours(message.quiet_hours), now())) {
    // Another reminder will come, but there is only one invitation.
    if (kind === "invitation") await putBack(services, { ...message, due_at: now() + 30 * MINUTE });
    return;
  }

  const t = textsIn(message.language ?? "en");
  const payload = {
    title: t(`push.${kind}.title`),
    body: t(`push.${kind}.body`),
    url: PAGES[kind],
    tag: kind,
  };
  const { status, retryAfter } = await sender.send({ ...message, payload, ttlSeconds });
  if (status === 404 || status === 410) {
    await db.writeUnder([PUSH_LOCK], (tx) => deleteSubscription(tx, message.subscription_id));
  } else if (status === 429 || status >= 500) {
    const due_at = retryTime(retryAfter, refusals, now());
    await putBack(services, { ...message, due_at, refusals: refusals + 1 });
  }
  // An address is a secret of its subscriber, so only the service is named.
  if (status >= 300) log.warn({ service, kind, status }, "A push service refused a message");
  else log[kind === "test" ? "info" : "debug"]({ service, kind, status }, "Sent a push message");
}
