import { MINUTE, SECOND } from "../calendar.ts";
import type { PushKind } from "../db/schema.ts";
import type { Services } from "../services.ts";
import { textsIn } from "../texts.ts";
import { serviceOf } from "./address.ts";
import { type Outcome, outcomeOf } from "./answers.ts";
import { isQuiet, parseQuietHours } from "./preferences.ts";
import { type Message, putBack } from "./queue.ts";
import type { PushSender } from "./sender.ts";
import { noteOutcome, type Recipient } from "./subscriptions.ts";

const PAGES = { reminder: "/daily/sudoku", invitation: "/", test: "/settings" };

/** Things may have changed since the message was queued. */
function isStillWanted(message: Message): boolean {
  if (message.kind === "reminder") return message.reminders === 1 && message.done === null;
  return (
    message.kind === "invitation" &&
    message.invitations === 1 &&
    message.seen_at < message.invited_at
  );
}

/** Retry-After is seconds or a date. Without it, the wait doubles from a minute. */
function retryTime(retryAfter: string | undefined, refusals: number, now: number): number {
  const text = retryAfter?.trim() ?? "";
  const asked = /^\d+$/.test(text) ? now + Number(text) * SECOND : Date.parse(text);
  return asked > now ? asked : now + 2 ** refusals * MINUTE;
}

/** Sends one message now, and keeps the subscription or drops it by the answer. */
export async function send(
  services: Services,
  sender: PushSender,
  to: Recipient,
  { kind, ttlSeconds }: { kind: PushKind; ttlSeconds: number },
): Promise<{ outcome: Outcome; retryAfter?: string }> {
  const { log, settings } = services;
  const { service } = to;
  // The operator may have taken the service off the list since.
  if (!serviceOf(to.endpoint, settings.pushServices)) return { outcome: "refused" };

  const t = textsIn(to.language ?? "en");
  const payload = {
    title: t(`push.${kind}.title`),
    body: t(`push.${kind}.body`),
    url: PAGES[kind],
    tag: kind,
  };
  const answer = await sender.send({ ...to, payload, ttlSeconds });
  const outcome = outcomeOf(answer);
  // An address is a secret of its subscriber, so only the service is named.
  const { status, reason, retryAfter } = answer;
  if (outcome !== "sent")
    log.warn({ service, kind, status, reason }, "A push service refused a message");
  else log[kind === "test" ? "info" : "debug"]({ service, kind, status }, "Sent a push message");
  await noteOutcome(services, to, outcome);
  return { outcome, retryAfter };
}

/** Sends a claimed message, if it is still wanted, and puts it back if the service is busy. */
export async function deliver(services: Services, sender: PushSender, message: Message) {
  const { now } = services;
  const { kind, refusals } = message;
  const ttlSeconds = Math.floor((message.expires_at - now()) / SECOND);
  if (ttlSeconds <= 0 || !isStillWanted(message)) return;

  if (isQuiet(parseQuietHours(message.quiet_hours), now())) {
    // Another reminder will come, but there is only one invitation.
    if (kind === "invitation") await putBack(services, { ...message, due_at: now() + 30 * MINUTE });
    return;
  }

  const { outcome, retryAfter } = await send(services, sender, message, { kind, ttlSeconds });
  if (outcome !== "later") return;
  const due_at = retryTime(retryAfter, refusals, now());
  await putBack(services, { ...message, due_at, refusals: refusals + 1 });
}
